"""The roster as players know it: built up from what they may see, never cut down."""

from dataclasses import dataclass
from typing import Any

from campaign.models import Campaign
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
    known = campaign.npcs.known_to_players().matching(search)
    columns = ("name", "in_party", "portrait__key", "tags", "public_notes")
    people = [_openly(row) for row in known.unmasked().values(*columns)]
    people += [Acquaintance(*row) for row in known.masked().values_list("alias", "in_party")]
    found = (it for it in people if not search or it.matches(search))
    return sorted(found, key=lambda it: (not it.in_party, fold(it.name), it.name))


def _openly(row: Any) -> Acquaintance:
    """As at the table, only a companion's tags are the players' to see."""
    return Acquaintance(
        name=row["name"],
        in_party=row["in_party"],
        portrait=row["portrait__key"] or "",
        tags=tuple(row["tags"]) if row["in_party"] else (),
        notes=row["public_notes"],
    )
