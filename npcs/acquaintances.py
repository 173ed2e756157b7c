"""The roster as players know it: made from what they have seen, never from what now is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaign.models import Campaign
from npcs.folding import fold
from npcs.models import NPC

SIGHTINGS = ["last_seen", "aliases_seen"]


@dataclass(frozen=True)
class Acquaintance:
    name: str
    in_party: bool
    portrait: str = ""
    tags: tuple[str, ...] = ()
    notes: str = ""

    def matches(self, text: str) -> bool:
        known = fold(" ".join([self.name, *self.tags, self.notes]))
        return all(word in known for word in fold(text).split())


def acquaintances(campaign: Campaign, search: str = "") -> list[Acquaintance]:
    """The party first, then by the name that players know."""
    seen = campaign.npcs.known_to_players().filter(lasting__has_any_keys=SIGHTINGS)
    unseen = _yet_to_be_seen(campaign)
    rows = [
        *seen.values_list("in_party", "tags", "alias", "lasting").order_by(),
        *((it.in_party, it.tags, it.alias, _at_first_sight(it)) for it in unseen),
    ]
    found = (it for row in rows for it in _taken_for(*row) if not search or it.matches(search))
    return sorted(found, key=lambda it: (not it.in_party, fold(it.name), it.name, it.notes))


def is_known_face(campaign: Campaign, portrait_key: str) -> bool:
    seen = campaign.npcs.known_to_players().filter(lasting__last_seen__portrait=portrait_key)
    others = _yet_to_be_seen(campaign).filter(portrait__key=portrait_key)
    return seen.exists() or any(not it.figure.masked for it in others)


def _yet_to_be_seen(campaign: Campaign) -> QuerySet[NPC]:
    """Such as a companion who was made in the party, until the next move at the table."""
    npcs = campaign.npcs.known_to_players().exclude(lasting__has_any_keys=SIGHTINGS)
    return npcs.prefetch_related("portrait")


def _at_first_sight(npc: NPC) -> dict[str, Any]:
    figure = npc.figure
    figure.be_seen()
    return figure.lasting.model_dump()


def _taken_for(
    in_party: bool, tags: list[str], alias: str, lasting: dict[str, Any]
) -> Iterator[Acquaintance]:
    """Of several, only the one they go by is in the party. Only a companion's tags are shown."""
    seen, aliases = lasting.get("last_seen"), lasting.get("aliases_seen", [])
    is_one_person = len(aliases) + bool(seen) == 1
    mask = "" if lasting.get("unmasked") else alias
    for name in aliases:
        yield Acquaintance(name, in_party and (is_one_person or name == mask))
    if seen:
        is_companion = in_party and (is_one_person or not mask)
        yield Acquaintance(in_party=is_companion, tags=tuple(tags) if is_companion else (), **seen)
