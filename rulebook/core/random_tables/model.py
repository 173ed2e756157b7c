"""A random table, its rows, and what it can stand in for."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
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

_ROLL = r"(?:/[a-z]+ )?"
_DICE = r"[0-9]{0,4}[dD][0-9%F](?:[-+*x×0-9d! ]|[kd][hl]){0,40}"
INLINE_DICE = re.compile(rf"\[\[{_ROLL}({_DICE})\]\]")
"""As Roll20 and Foundry write dice: [[1d4]], or [[/r 1d4]]."""
NESTED = re.compile(rf"\[\[(?!{_ROLL}{_DICE}\]\])([^\[\]\n]{{1,{limits.NAME}}})\]\]")


def name_key(name: str) -> str:
    """Two names are the same whatever their capitals, spaces and apostrophes."""
    return " ".join(name.casefold().replace("’", "'").split())


def nestable(name: str) -> str:
    """A name that can be written between double brackets."""
    return " ".join(name.replace("[", "(").replace("]", ")").split())[: limits.NAME].strip()


def free_name(name: str, taken: Collection[str]) -> str:
    """It, with a number if it is among these name keys."""
    names = (f"{name[: limits.NAME - 5]} {it}" if it > 1 else name for it in count(1))
    return next(it for it in names if name_key(it) not in taken)


def formula_of(dice: str, modifier: int = 0) -> Formula:
    """A random table of one row has a "d1", which is no die."""
    rolled = "1" if dice == "d1" else dice
    return Formula.read(f"{rolled}{modifier:+}" if modifier else rolled)


def _wording(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("it holds a character that cannot be stored")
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
    def left(self) -> int | None:
        return len(self.undrawn) if self.is_deck else None

    @property
    def listing(self) -> RandomTableListing:
        return RandomTableListing(self.key, self.name, self.dice, self.purpose, self.left)

    @property
    def content(self) -> tuple[object, ...]:
        return self.name, self.dice, self.rows, self.is_deck

    def nesting_instead(self, was: str, name: str) -> Self:
        def renamed(found: re.Match[str]) -> str:
            return f"[[{name}]]" if name_key(found[1]) == name_key(was) else found[0]

        rows = [dict(it) | {"text": NESTED.sub(renamed, it.text)} for it in self.rows]
        return self.model_validate(dict(self) | {"rows": rows})

    def place_of(self, total: int) -> int | None:
        """Where rows overlap, the first counts."""
        return next((at for at, it in enumerate(self.rows) if it.low <= total <= it.high), None)


@dataclass(frozen=True)
class RandomTableListing:
    key: str
    name: str
    dice: str
    purpose: str = ""
    left: int | None = None
    """How many rows a deck has yet to give."""

    @property
    def about(self) -> str:
        if self.left is not None:
            return f"{self.left} left"
        return "" if self.dice == "d1" else self.dice
