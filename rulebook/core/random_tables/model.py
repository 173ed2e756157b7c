"""A random table, its rows, and what it can stand in for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field

from rulebook.core import limits
from rulebook.core.formula import Formula
from rulebook.core.model import Count, Label, Level, Model, Name, Signed
from rulebook.core.state.rows import Row

type Purpose = Literal[
    "names", "manners", "wants", "rumours", "wandering", "here", "twists", "sparks"
]
PURPOSES: dict[Purpose, str] = {
    "names": "People’s names",
    "manners": "People’s manners",
    "wants": "What people want",
    "rumours": "Rumours",
    "wandering": "Wandering monsters",
    "here": "What is here?",
    "twists": "Twists",
    "sparks": "Sparks",
}

NESTED = re.compile(rf"\[\[([^\[\]\n]{{1,{limits.NAME}}})\]\]")


def name_key(name: str) -> str:
    """Two names are the same whatever their capitals, spaces and apostrophes."""
    return " ".join(name.casefold().replace("’", "'").split())


def formula_of(dice: str, modifier: int = 0) -> Formula:
    """A random table of one row has a "d1", which is no die."""
    rolled = "1" if dice == "d1" else dice
    return Formula.read(f"{rolled}{modifier:+}" if modifier else rolled)


def _wording(text: str) -> str:
    if "\0" in text:
        raise ValueError("it holds a NUL character, which cannot be stored")
    return " ".join(text.split())


class RandomRow(Model):
    """What the totals from `low` to `high` give."""

    model_config = ConfigDict(frozen=True)

    low: Signed
    high: Signed
    text: Annotated[str, Field(max_length=limits.RANDOM_ROW), AfterValidator(_wording)]

    @property
    def range(self) -> str:
        return span(self.low, self.high)


def span(low: int, high: int) -> str:
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 else f"{low}–{high}"


class RandomTable(Row):
    """`drawn` has the places of the rows that a deck has given since it was shuffled."""

    name: Name
    dice: Label
    rows: Annotated[list[RandomRow], Field(min_length=1, max_length=limits.RANDOM_ROWS)]
    is_deck: bool = False
    drawn: Annotated[list[Count], Field(max_length=limits.RANDOM_ROWS)] = []
    purpose: Purpose | Literal[""] = ""
    level: Level = 0
    """The dungeon level whose wandering monsters it holds, or 0 for any."""

    @classmethod
    def of(cls, name: str, texts: Sequence[str], **more: object) -> Self:
        """One in which each text is as likely as the next."""
        rows = [RandomRow(low=at, high=at, text=text) for at, text in enumerate(texts, 1)]
        given = {"key": "", "name": name, "dice": f"d{len(rows)}", "rows": rows}
        return cls.model_validate(given | more)

    @property
    def nested(self) -> list[str]:
        """The names that its rows hold in double brackets."""
        names = (name.strip() for row in self.rows for name in NESTED.findall(row.text))
        return list({name_key(name): name for name in names}.values())

    @property
    def undrawn(self) -> list[int]:
        drawn = set(self.drawn)
        return [at for at in range(len(self.rows)) if at not in drawn]

    @property
    def listing(self) -> RandomTableListing:
        return RandomTableListing(self.key, self.name, self.dice)

    def place_of(self, total: int) -> int | None:
        """Where rows overlap, the first counts."""
        return next((at for at, it in enumerate(self.rows) if it.low <= total <= it.high), None)


@dataclass(frozen=True)
class RandomTableListing:
    key: str
    name: str
    dice: str
