"""The roster as players know it: made from what they have seen, never from what now is."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from campaign.keys import KEY_ALPHABET, KEY_LENGTH
from campaign.models import Campaign
from npcs.folding import fold, search_words
from npcs.models import NPC
from npcs.models.npc import fold_seen

EVERYONE = Q()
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
    """Empty for an alias, so that no query finds the real person's ties or memories by it."""
    about: str = field(default="", compare=False, repr=False)
    """The key of whoever it really is, which no page may show."""
    guises: tuple[str, ...] = field(default=("",), compare=False, repr=False)
    """Its own alias ("" for the real person), then earlier ones that players saw become it."""

    @property
    def handle(self) -> str:
        """Its page's address. An alias's looks like a key, and gives no clue to its wearer's."""
        return self.key or alias_handle(self.about, self.name)


def alias_handle(key: str, alias: str) -> str:
    digest = salted_hmac(__name__, f"{key} {alias}", algorithm="sha256").digest()
    return "".join(KEY_ALPHABET[it % len(KEY_ALPHABET)] for it in digest[:KEY_LENGTH])


def acquaintances(campaign: Campaign, search: str = "", among: Q = EVERYONE) -> list[Acquaintance]:
    """The party first, then by the name that players know."""
    words = search_words(search)
    columns = ("key", "in_party", "tags", "alias", "lasting", "folded_seen")
    rows = [
        *_seen(campaign, words).filter(among).values_list(*columns).order_by(),
        *map(_at_first_sight, _yet_to_be_seen(campaign).filter(among)),
    ]
    everyone = (it for row in rows for it in _taken_for(*row))
    found = (it for it in everyone if all(word in it.folded for word in words))
    return sorted(found, key=lambda it: (not it.in_party, fold(it.name), it.name, it.notes))


def known_groups(campaign: Campaign, among: Q = EVERYONE) -> list[Acquaintance]:
    groups = campaign.groups.filter(among, known=True).values_list("key", "name")
    return [Acquaintance(name, in_party=False, key=key, about=key) for key, name in groups]


def page_at(campaign: Campaign, handle: str) -> Acquaintance | None:
    in_disguise = Q(lasting__has_key="aliases_seen") | ~Q(alias="")
    people = acquaintances(campaign, among=Q(key=handle) | in_disguise)
    pages = (*people, *known_groups(campaign, Q(key=handle)))
    return next((it for it in pages if it.handle == handle), None)


def home_pages(campaign: Campaign, keys: Collection[str]) -> dict[tuple[str, str], Acquaintance]:
    """For each key and alias, the notebook page that shows the notes written under it."""
    among = Q(key__in=keys)
    pages = (*acquaintances(campaign, among=among), *known_groups(campaign, among)) if keys else ()
    return {(page.about, guise): page for page in pages for guise in page.guises}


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
    """The people that players take one NPC to be: one for each alias, and the real person.

    Only the one that they now go by is in the party, and only a companion's tags are shown.
    """
    seen, aliases = lasting.get("last_seen"), lasting.get("aliases_seen", [])
    is_one_person = len(aliases) + bool(seen) == 1
    mask = "" if lasting.get("unmasked") else alias
    guises = _guises([*aliases, ""] if seen else aliases, lasting.get("turned_into", {}))
    for name in aliases:
        is_companion = in_party and (is_one_person or name == mask)
        yield Acquaintance(name, is_companion, folded=fold(name), about=key, guises=guises[name])
    if seen:
        is_companion = in_party and (is_one_person or not mask)
        shown = tuple(tags) if is_companion else ()
        folded = f"{folded_seen} {fold(*shown)}" if shown else folded_seen
        yield Acquaintance(
            **seen,
            in_party=is_companion,
            tags=shown,
            folded=folded,
            key=key,
            about=key,
            guises=guises[""],
        )


def _guises(known: list[str], turned_into: dict[str, str]) -> dict[str, tuple[str, ...]]:
    """For each guise that players know, itself and the earlier ones that lead to it."""
    guises: dict[str, tuple[str, ...]] = {it: (it,) for it in known}
    for earlier in sorted(turned_into.keys() - guises):
        later = earlier
        for _ in turned_into:
            later = later if later in guises else turned_into.get(later, later)
        if later in guises:
            guises[later] += (earlier,)
    return guises
