"""Turning a parsed formula into parts, and refusing one that makes no sense or is too large."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lark import Token, Tree

from rulebook.core import limits
from rulebook.core.formula import grammar
from rulebook.core.formula.parts import (
    NOTHING,
    Keep,
    Number,
    Operation,
    Part,
    Pool,
    Sides,
    Sign,
    Target,
    Unknown,
)
from rulebook.core.refusals import Refusal

_SIGNS: dict[str, Sign] = {"SIGN": "−", "TIMES": "×", "OVER": "/"}


@dataclass
class Builder:
    """`fields` are the names that may be used, each with its value if that is known yet.

    What is written is held to strictly. What a sheet gives is not: with a `tier` of 0,
    `(tier)d6kh1` rolls no dice and keeps none.
    """

    text: str
    fields: Mapping[str, Part | None]
    used: set[str] = field(default_factory=set)

    def build(self) -> Part | Unknown:
        return self._part(grammar.parse(self.text))

    def _part(self, node: Any) -> Part | Unknown:
        match node:
            case Token("NUMBER"):
                return self._within_limits(node, Number(int(node.replace(",", ""))))
            case Token("NAME"):
                return self._field(node)
            case Tree("group", [_, inside, _]) | Tree("signed", ["+", inside]):
                return self._part(inside)
            case Tree("signed", [Token() as sign, right]):
                return self._operation(NOTHING, sign, self._part(right))
            case Tree("operation", [left, Token() as sign, right]):
                return self._operation(self._part(left), sign, self._part(right))
        return self._pool(*node.children)

    def _field(self, token: Token) -> Part | Unknown:
        if (name := token.lower()) in self.fields:
            self.used.add(name)
            return self._within_limits(token, self.fields[name] or Unknown())
        if name == "d":
            raise self._fault(token, grammar.NO_SIDES)
        if self.fields:
            raise self._fault(token, f"No field is called “{token}”.")
        raise self._fault(token, f"“{token}” is not a number or a die. Try 2d6+1.")

    def _operation(
        self, left: Part | Unknown, token: Token, right: Part | Unknown
    ) -> Part | Unknown:
        sign: Sign = "+" if token.value == "+" else _SIGNS[token.type]
        if sign == "/" and not isinstance(right, Unknown) and right.lowest <= 0 <= right.highest:
            raise self._fault(token, f"It {'could divide' if right.dice else 'divides'} by 0.")
        if isinstance(left, Unknown) or isinstance(right, Unknown):
            return self._within_limits(token, Unknown(left.dice + right.dice))
        return self._within_limits(token, Operation(left, sign, right))

    def _pool(
        self, how_many: Any, die: Token, explodes: Token | None, keep: Any, target: Any
    ) -> Part | Unknown:
        sides = self._sides(die)
        if explodes and not isinstance(sides, int):
            raise self._fault(explodes, f"A {die} cannot explode.")
        if explodes and keep and target:
            raise self._fault(explodes, "Dice that explode can be kept or counted, but not both.")
        count = self._count(die, how_many)
        kept = keep and self._keep(count, *keep.children)
        needed = target and self._target(*target.children)
        if count is None or (keep and not kept) or (target and not needed):
            return self._within_limits(die, Unknown(1 if count is None else count))
        return self._within_limits(die, Pool(count, sides, bool(explodes), kept, needed))

    def _sides(self, die: Token) -> Sides:
        """Only 66 itself means tens and units, so d066 is a die with 66 sides."""
        written = die[1:].strip().lower()
        if written in {"f", "66"}:
            return "f" if written == "f" else "66"
        if not 2 <= (sides := 100 if written == "%" else int(written)) <= limits.SIDES:
            raise self._fault(die, f"A die has from 2 to {limits.SIDES:,} sides.")
        return sides

    def _keep(self, count: int | None, token: Token, how_many: Any) -> Keep | None:
        if (number := self._count(token, how_many)) is None or count is None:
            return None
        keeps = token.lower().startswith("k")
        kept = number if keeps else count - number
        if self._is_as_written and not 1 <= kept <= count:
            verb = "keep" if keeps else "drop"
            raise self._fault(token, f"It cannot {verb} {number} of {count} dice.")
        return Keep(max(min(kept, count), 0), highest=token.lower() in {"kh", "dl"})

    def _target(self, token: Token, amount: Any) -> Target | None:
        if (number := self._fixed(token, amount, "The number to succeed")) is None:
            return None
        return Target(number + {">": 1, "<": -1}.get(token, 0), above=token[0] in ">≥")

    def _count(self, token: Token, node: Any) -> int | None:
        if (count := 1 if node is None else self._fixed(token, node, "A number of dice")) is None:
            return None
        if count < 0 and self._is_as_written:
            raise self._fault(token, "A number of dice cannot be below 0.")
        return max(count, 0)

    def _fixed(self, token: Token, node: Any, what: str) -> int | None:
        part = self._part(node)
        if part.dice:
            raise self._fault(token, f"{what} cannot itself be rolled.")
        return None if isinstance(part, Unknown) else part.lowest

    @property
    def _is_as_written(self) -> bool:
        return not any(self.fields.values())

    def _within_limits(self, token: Token, part: Part | Unknown) -> Part | Unknown:
        if part.dice > limits.DICE:
            raise self._fault(token, f"A roll can have {limits.DICE} dice at most.")
        if not isinstance(part, Unknown) and max(-part.lowest, part.highest) > limits.TOTAL:
            raise self._fault(token, f"No part of a roll can come to over {limits.TOTAL:,}.")
        return part

    def _fault(self, token: Token, cause: str) -> Refusal:
        return grammar.fault(self.text, grammar.place(token), cause)
