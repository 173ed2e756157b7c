"""A sheet's numbers, with those that follow from others, as formulas take them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulebook.core.formula import Formula
from rulebook.core.refusals import Refusal
from rulebook.games.definition import LEVEL, Game

IN_BRACES = re.compile(r"\{([^{}]*)\}")
"""A formula in the words that a new NPC gets."""

_NAME = re.compile(r"\b[a-z]\w*")
_FRACTIONS = str.maketrans({"½": "1/2", "¼": "1/4", "⅛": "1/8", "⅓": "1/3", ",": "."})


class SheetNumbers:
    """`given` holds what a sheet states. What it leaves empty is worked out, if it can be."""

    def __init__(self, game: Game, given: Mapping[str, Any], level: int) -> None:
        self.game = game
        self._known = {key: it for key, it in given.items() if it not in (None, "")} | {
            LEVEL: level
        }

    def __getitem__(self, key: str) -> Any:
        if key not in self._known:
            self._known[key] = None
            self._known[key] = self.derived(key)
        return self._known[key]

    def derived(self, key: str) -> int | None:
        """What its formula gives. Nothing, if a number that it needs is missing."""
        if not (key in self.game.parts and (text := self.game.parts[key].formula)):
            return None
        if text.isdecimal():
            return int(text)
        values = tuple((name, self[name]) for name in self.names_in(text))
        with suppress(Refusal):
            return None if any(it is None for _, it in values) else _given(text, values).total
        return None

    def names_in(self, text: str) -> list[str]:
        return [it for it in _names(text) if it == LEVEL or it in self.game.parts]

    def formula(self, text: str, instead: Mapping[str, int] = {}) -> Formula:
        """Ready to roll, or a `Refusal`. A missing number counts as 0."""
        values = ((name, instead.get(name, self[name] or 0)) for name in self.names_in(text))
        return _given(text, tuple(values))


@lru_cache(maxsize=1024)
def _names(text: str) -> tuple[str, ...]:
    """A name may follow the x that multiplies with no space between."""
    found = _NAME.findall(re.sub(r"(?<=[0-9)])x", " ", text.lower()))
    return tuple(dict.fromkeys([*found, *(it[1:] for it in found if it.startswith("x"))]))


@lru_cache(maxsize=2048)
def _given(text: str, values: tuple[tuple[str, int | str], ...]) -> Formula:
    known = {name: Formula.read(it) if isinstance(it, str) else it for name, it in values}
    return Formula.read(text, known).given(known)


def as_fraction(value: object) -> Fraction | None:
    """Of a rating such as "1/4", "0.25" or "3"."""
    text = str(value).translate(_FRACTIONS).replace(" ", "")
    is_one = re.fullmatch(r"[0-9]{1,9}(/[1-9][0-9]{0,3})?|[0-9]{0,9}\.[0-9]{1,9}", text)
    return Fraction(text) if is_one else None


def is_signed(game: Game, key: str) -> bool:
    """A number that is added to a roll is written as a bonus."""
    added = re.compile(rf"\+\s*{key}\b", re.IGNORECASE)
    rolls = [game.initiative, *(it.dice for it in game.rolls)]
    return getattr(game.parts.get(key), "signed", False) or any(map(added.search, rolls))
