"""The dice language: 2d6+1, 2d20kh1 + dex, 6d10>=8. docs/dice.md describes it.

`grammar` parses the text, `building` checks it and makes `parts`, and `rolling` and `odds` walk
those. lark and icepool are large, so the modules that need them are imported on first use.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from rulebook.core.dice import Dice
from rulebook.core.formula import rolling
from rulebook.core.formula.parts import Number, Operation, Part, Pool, Unknown
from rulebook.core.formula.rolling import Rolled
from rulebook.core.refusals import Refusal

__all__ = ["Formula", "Rolled"]


@dataclass(frozen=True)
class Formula:
    text: str
    names: frozenset[str]
    """The fields that it uses. It cannot be rolled until it is `given` their values."""
    _root: Part | Unknown = field(repr=False)

    @classmethod
    def read(cls, text: str, names: Collection[str] = ()) -> Formula:
        """A formula that may use these fields, or a `Refusal` that gives the place and cause."""
        from rulebook.core.formula.building import Builder

        builder = Builder(text.strip(), dict.fromkeys(names))
        root = builder.build()
        return cls(builder.text, frozenset(builder.used), root)

    def given(self, values: Mapping[str, int | Formula]) -> Formula:
        """With a sheet's fields filled in. A field may hold dice."""
        from rulebook.core.formula.building import Builder

        if missing := self.names.difference(values):
            raise self._needs(missing)
        parts = {name: _field(name, values[name]) for name in self.names}
        return Formula(self.text, self.names, Builder(self.text, parts).build())

    def __str__(self) -> str:
        return self.text

    @property
    def has_dice(self) -> bool:
        return self._root.dice > 0

    @property
    def lowest(self) -> int:
        return self._whole.lowest

    @property
    def highest(self) -> int:
        return self._whole.highest

    @property
    def total(self) -> int:
        """What a formula with no dice comes to."""
        if self.has_dice:
            raise Refusal(f"“{self.text}” has dice in it, and a fixed number is needed here.")
        return self.lowest

    @property
    def average(self) -> Fraction:
        """Exact. With division, or special dice, it takes the odds, which may be `TooCostly`."""
        if (average := _plain_average(self._whole)) is not None:
            return average
        return sum((total * chance for total, chance in self.odds().items()), Fraction())

    def roll(self, dice: Dice) -> Rolled:
        return rolling.roll(self._whole, dice)

    def odds(self) -> dict[int, Fraction]:
        """The chance of each total, from the lowest up, or `TooCostly`."""
        from rulebook.core.formula import odds

        return odds.chances(self._whole)

    @property
    def _whole(self) -> Part:
        if isinstance(self._root, Unknown):
            raise self._needs(self.names)
        return self._root

    def _needs(self, names: Collection[str]) -> Refusal:
        return Refusal(f"“{self.text}” needs a value for “{min(names)}”.")


def _field(name: str, value: int | Formula) -> Part:
    if isinstance(value, int):
        return Number(value, name)
    return value._whole if value.has_dice else Number(value.total, name)


def _plain_average(part: Part) -> Fraction | None:
    """Hit points and damage are averaged often, and need no odds."""
    match part:
        case Number() | Pool(explodes=False, keep=None, target=None):
            return Fraction(part.lowest + part.highest, 2)
        case Operation(sign="+" | "−" | "×"):
            left, right = _plain_average(part.left), _plain_average(part.right)
            return None if left is None or right is None else part.apply(left, right)
    return None
