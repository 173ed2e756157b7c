"""Who an NPC or a template is, apart from anything that has happened to them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rulebook.core import limits
from rulebook.core.model import Key, Label, Level, Model, Name, Note

type Tier = Literal["minor", "notable", "major"]
TIERS: dict[Tier, str] = {"minor": "Minor", "notable": "Notable", "major": "Major"}


class Sheet(Model):
    """The numbers of an NPC in one system."""


class Profile(Model):
    name: Name
    alias: Label = ""
    tier: Tier = "minor"
    level: Level = 0
    tags: list[Name] = Field(default=[], max_length=limits.ROWS)
    public_notes: Note = ""
    private_notes: Note = ""
    portrait: Key = ""
    in_party: bool = False
    sheet: Sheet | None = None

    @property
    def fighting_level(self) -> int:
        """How strong it is, for another system to match. 0 is someone who does not fight."""
        return self.level


def from_card[P: Profile](card: str, read: Callable[[str], list[P]]) -> P:
    """A built-in NPC as it is written here: a stat block, then a description after “>”."""
    stat_block, _, description = card.partition("\n> ")
    [profile] = read(stat_block)
    profile.public_notes = description
    return profile


def from_decks[P: Profile](decks: Mapping[Tier, str], read: Callable[[str], list[P]]) -> list[P]:
    """The cards of each tier, which blank lines divide."""
    return [
        from_card(card, read).model_copy(update={"tier": tier})
        for tier, deck in decks.items()
        for card in deck.split("\n\n")
    ]


@dataclass(frozen=True)
class Guideline:
    """How a sheet stands against one piece of its system's advice. It never blocks."""

    subject: str
    finding: str
    met: bool
