"""Who an NPC or a template is, apart from anything that has happened to them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, Self

from pydantic import Field

from rulebook.core import limits
from rulebook.core.model import Key, Label, Level, Model, Name, Note, Sentence
from rulebook.core.state import wants

type Tier = Literal["minor", "notable", "major"]
TIERS: dict[Tier, str] = {"minor": "Minor", "notable": "Notable", "major": "Major"}

type Attitude = Literal["hostile", "wary", "neutral", "friendly", "loyal"]
ATTITUDES: dict[Attitude, str] = {
    "hostile": "Hostile",
    "wary": "Wary",
    "neutral": "Neutral",
    "friendly": "Friendly",
    "loyal": "Loyal",
}

PERSON = ("calling", "manner", "want", "secret", "attitude")
"""The fields that make a profile a person. Players learn only the calling, once they have met."""
PROSE = ("manner", "want", "secret", "public_notes", "private_notes")
"""The fields that may hold links."""


class Sheet(Model):
    """The numbers of an NPC in one system."""


class Profile(Model):
    name: Name
    alias: Label = ""
    calling: Label = ""
    manner: Sentence = ""
    want: Sentence = ""
    secret: Sentence = ""
    attitude: Attitude = "neutral"
    tier: Tier = "minor"
    level: Level = 0
    tags: list[Name] = Field(default=[], max_length=limits.ROWS)
    public_notes: Note = ""
    private_notes: Note = ""
    portrait: Key = ""
    in_party: bool = False
    sheet: Sheet | None = None

    @property
    def want_in_brief(self) -> str:
        """Until they have a want, the first line of their private notes stands in."""
        return wants.as_sentence(self.want) or self.private_notes.partition("\n")[0][: limits.LINE]

    def reworded(self, change: Callable[[str], str]) -> Self:
        return self.model_copy(update={name: change(getattr(self, name)) for name in PROSE})

    @property
    def fighting_level(self) -> int:
        """How strong it is, for another system to match. 0 is someone who does not fight."""
        return self.level


def person_from(lines: Iterable[str]) -> dict[str, str]:
    """The fields in a built-in card's lines, such as “Wants: to leave early”."""
    fields = {"Calling": "calling", "Manner": "manner", "Wants": "want"}
    return {fields[label]: text for label, text in (line.split(": ", 1) for line in lines)}


def from_card[P: Profile](card: str, read: Callable[[str], list[P]]) -> P:
    """A built-in NPC as it is written here: a stat block, a description after “>”, the person."""
    stat_block, _, words = card.partition("\n> ")
    description, *person = words.splitlines()
    [profile] = read(stat_block)
    return profile.model_copy(update={"public_notes": description, **person_from(person)})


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
