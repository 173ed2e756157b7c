"""The roster as players know it: built up from what they may see, never cut down."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from campaign.models import Campaign, Portrait
from npcs.folding import fold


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
    """The party first, then by the name that players know.

    The GM's search, which is quick, narrows them down. Only what players know decides.
    """
    npcs = campaign.npcs.matching(search)
    columns = ("name", "in_party", "portrait__key", "tags", "public_notes")
    masked = npcs.known_to_players().masked().values_list("alias", "in_party")
    people = [
        *map(_openly, npcs.known_as_they_are().values(*columns)),
        *(Acquaintance(*row) for row in masked),
        *_remembered(campaign),
    ]
    found = (it for it in people if not search or it.matches(search))
    return sorted(found, key=lambda it: (not it.in_party, fold(it.name), it.name))


def known_faces(campaign: Campaign) -> QuerySet[Portrait]:
    current = campaign.npcs.known_as_they_are().values("portrait")
    former = [it.portrait for it in _remembered(campaign)]
    return campaign.portraits.filter(Q(pk__in=current) | Q(key__in=former))


def _remembered(campaign: Campaign) -> list[Acquaintance]:
    rows = campaign.npcs.remembered().values_list("in_party", "alias", "tags", "lasting__last_seen")
    return [
        Acquaintance(in_party=in_party, tags=tuple(tags) if in_party and not alias else (), **seen)
        for in_party, alias, tags, seen in rows
    ]


def _openly(row: Any) -> Acquaintance:
    """As at the table, only a companion's tags are the players' to see."""
    return Acquaintance(
        name=row["name"],
        in_party=row["in_party"],
        portrait=row["portrait__key"] or "",
        tags=tuple(row["tags"]) if row["in_party"] else (),
        notes=row["public_notes"],
    )
