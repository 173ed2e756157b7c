"""What a formula is made of. Each part knows its dice, and its lowest and highest values."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from rulebook.core import limits

type Part = Number | Operation | Pool
type Sign = Literal["+", "−", "×", "/"]
type Sides = int | Literal["f", "66"]

_OPERATORS: dict[Sign, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
_SPECIAL_FACES: dict[Sides, Sequence[int]] = {
    "f": (-1, 0, 1),
    "66": [10 * tens + units for tens in range(1, 7) for units in range(1, 7)],
}


@dataclass(frozen=True)
class Unknown:
    """Stands for any part that waits on the value of a field."""

    dice: int = 0


@dataclass(frozen=True)
class Number:
    """`name` is the field that it came from, if any."""

    value: int
    name: str = ""

    dice = 0

    @property
    def lowest(self) -> int:
        return self.value

    @property
    def highest(self) -> int:
        return self.value


NOTHING = Number(0, "nothing")
"""What a leading minus takes its number from."""


@dataclass(frozen=True)
class Operation:
    left: Part
    sign: Sign
    right: Part

    def apply[T](self, left: T, right: T) -> T:
        """To numbers, or to whole distributions."""
        result: T = _OPERATORS[self.sign](left, right)
        return result

    @cached_property
    def dice(self) -> int:
        return self.left.dice + self.right.dice

    @cached_property
    def lowest(self) -> int:
        return min(self._corners())

    @cached_property
    def highest(self) -> int:
        return max(self._corners())

    def _corners(self) -> list[int]:
        """The sides share no dice and no divisor crosses 0, so the extremes are among these."""
        lefts, rights = ((it.lowest, it.highest) for it in (self.left, self.right))
        return [self.apply(left, right) for left in lefts for right in rights]


@dataclass(frozen=True)
class Keep:
    count: int
    highest: bool


@dataclass(frozen=True)
class Target:
    """A throw succeeds at this number and above, or else at it and below."""

    number: int
    above: bool


@dataclass(frozen=True)
class Pool:
    """So many dice of one kind. Those that are kept are added up or, with a `target`, counted."""

    count: int
    sides: Sides
    explodes: bool = False
    keep: Keep | None = None
    target: Target | None = None

    @property
    def dice(self) -> int:
        return self.count * (2 if self.sides == "66" else 1)

    @property
    def faces(self) -> Sequence[int]:
        sides = self.sides
        return range(1, sides + 1) if isinstance(sides, int) else _SPECIAL_FACES[sides]

    @property
    def kept(self) -> int:
        return self.keep.count if self.keep else self.count

    @property
    def most_explosions(self) -> int:
        return limits.EXPLOSIONS if self.explodes else 0

    def worth(self, face: int) -> int:
        """What one throw adds to the total."""
        if not (target := self.target):
            return face
        return int(face >= target.number if target.above else face <= target.number)

    @property
    def lowest(self) -> int:
        return self.kept * min(self._extremes())

    @property
    def highest(self) -> int:
        return self.kept * max(self._extremes())

    def _extremes(self) -> tuple[int, int]:
        """The worth of a die that shows its bottom face, and of one that always shows its top."""
        return self.worth(self.faces[0]), self.worth(self.faces[-1]) * (1 + self.most_explosions)
