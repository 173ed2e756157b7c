"""The roster as players know it: made from what they have seen, never from what now is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q, QuerySet

from campaign.models import Campaign
from npcs.folding import fold, search_words
from npcs.models import NPC
from npcs.models.npc import fold_seen

SIGHTINGS = ["last_seen", "aliases_seen"]


@dataclass(frozen=True)
class Acquaintance:
    name: str
    in_party: bool
    calling: str = ""
    portrait: str = ""
    tags: tuple[str, ...] = ()
    notes: str = ""
    folded: str = field(default="", compare=False, repr=False)
    """All of that, as it is searched."""
    key: str = field(default="", compare=False, repr=False)
    """An alias has none, so nothing of its wearer's can be found for it."""


def acquaintances(campaign: Campaign, search: str = "") -> list[Acquaintance]:
    """The party first, then by the name that players know."""
    words = search_words(search)
    columns = ("key", "in_party", "tags", "alias", "lasting", "folded_seen")
    rows = [
        *_seen(campaign, words).values_list(*columns).order_by(),
        *map(_at_first_sight, _yet_to_be_seen(campaign)),
    ]
    everyone = (it for row in rows for it in _taken_for(*row))
    found = (it for it in everyone if all(word in it.folded for word in words))
    return sorted(found, key=lambda it: (not it.in_party, fold(it.name), it.name, it.notes))


def is_known_face(campaign: Campaign, portrait_key: str) -> bool:
    seen = campaign.npcs.known_to_players().filter(lasting__last_seen__portrait=portrait_key)
    others = _yet_to_be_seen(campaign).filter(portrait__key=portrait_key)
    return seen.exists() or any(not it.figure.masked for it in others)


def _seen(campaign: Campaign, words: list[str]) -> QuerySet[NPC]:
    """Those who may match. Aliases and companions' tags are short, and not in `folded_seen`."""
    seen = campaign.npcs.known_to_players().filter(lasting__has_any_keys=SIGHTINGS)
    has_more = Q(in_party=True) | Q(lasting__has_key="aliases_seen")
    return seen.filter(*(Q(folded_seen__contains=word) | has_more for word in words))


def _yet_to_be_seen(campaign: Campaign) -> QuerySet[NPC]:
    """Such as a companion who was made in the party, until the next move at the table."""
    npcs = campaign.npcs.known_to_players().exclude(lasting__has_any_keys=SIGHTINGS)
    return npcs.prefetch_related("portrait")


def _at_first_sight(npc: NPC) -> tuple[str, bool, list[str], str, dict[str, Any], str]:
    figure = npc.figure
    figure.be_seen()
    lasting = figure.lasting.model_dump()
    return npc.key, npc.in_party, npc.tags, npc.alias, lasting, fold_seen(lasting)


def _taken_for(
    key: str, in_party: bool, tags: list[str], alias: str, lasting: dict[str, Any], folded_seen: str
) -> Iterator[Acquaintance]:
    """Of several, only the one they go by is in the party. Only a companion's tags are shown."""
    seen, aliases = lasting.get("last_seen"), lasting.get("aliases_seen", [])
    is_one_person = len(aliases) + bool(seen) == 1
    mask = "" if lasting.get("unmasked") else alias
    for name in aliases:
        yield Acquaintance(name, in_party and (is_one_person or name == mask), folded=fold(name))
    if seen:
        is_companion = in_party and (is_one_person or not mask)
        shown = tuple(tags) if is_companion else ()
        folded = f"{folded_seen} {fold(*shown)}" if shown else folded_seen
        yield Acquaintance(in_party=is_companion, tags=shown, folded=folded, key=key, **seen)
