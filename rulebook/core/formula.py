"""Dice formulas as people write them: 2d6+1, d20 - 2, 3d6!"""

import re
from dataclasses import dataclass

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.refusals import Refusal

_TERM = re.compile(r"([+-])(?:([0-9]{0,4})d([0-9]{1,4}|%)(!?)|([0-9]{1,4}))")


@dataclass(frozen=True)
class Term:
    """So many dice, or with no sides a plain number."""

    sign: int
    count: int
    sides: int = 0
    explodes: bool = False

    def roll(self, dice: Dice) -> list[int]:
        if not self.sides:
            return [self.count]
        return [face for _ in range(self.count) for face in self._one_die(dice)]

    def _one_die(self, dice: Dice) -> list[int]:
        first = dice.roll(self.sides)
        return dice.exploded(first, self.sides) if self.explodes else [first]


@dataclass(frozen=True)
class Rolled:
    total: int
    working: str


@dataclass(frozen=True)
class Formula:
    terms: tuple[Term, ...]

    @classmethod
    def read(cls, text: str) -> Formula:
        signed = re.sub(r"\s*([+d-])\s*", r"\1", re.sub("[−–]", "-", text.strip().lower()))
        signed = signed if signed.startswith(("+", "-")) else f"+{signed}"
        if _TERM.sub("", signed):
            raise Refusal(f"“{text}” is not a roll. Try 2d6+1, d20, or d6! to explode.")
        terms = tuple(_term(*match.groups()) for match in _TERM.finditer(signed))
        if sum(term.count for term in terms if term.sides) > limits.DICE:
            raise Refusal(f"A roll can have {limits.DICE} dice at most.")
        return cls(terms)

    @property
    def highest(self) -> int:
        """The most that it can come to, if no die explodes."""
        return sum(it.count * (it.sides or 1) if it.sign > 0 else -it.count for it in self.terms)

    def roll(self, dice: Dice) -> Rolled:
        parts = [(term.sign, face) for term in self.terms for face in term.roll(dice)]
        total = sum(sign * face for sign, face in parts)
        sums = " ".join(f"{'+' if sign > 0 else '−'} {face}" for sign, face in parts)
        return Rolled(total, f"{sums.removeprefix('+ ')} = {total}" if parts[1:] else str(total))


def _term(sign: str, count: str, sides: str | None, explodes: str, number: str) -> Term:
    direction = 1 if sign == "+" else -1
    if sides is None:
        return Term(direction, int(number))
    faces = 100 if sides == "%" else int(sides)
    if not 2 <= faces <= limits.SIDES:
        raise Refusal(f"A die has from 2 to {limits.SIDES:,} sides.")
    return Term(direction, int(count or 1), faces, bool(explodes))
