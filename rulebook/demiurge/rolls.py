"""The Demiurge's ways of rolling a d6."""

from collections.abc import Container
from dataclasses import dataclass, field
from math import ceil

from rulebook.core.dice import Dice

LOW, PLAIN, HIGH = -1, 0, 1
FACES = range(1, 7)


@dataclass
class Roller:
    """Dice, and a record of all that they showed."""

    dice: Dice
    notes: list[str] = field(default_factory=list)

    @property
    def working(self) -> str:
        return " · ".join(self.notes)

    def roll(
        self, purpose: str, lean: int = PLAIN, *, among: Container[int] = FACES, fixed: int = 0
    ) -> int:
        """Low keeps the lower of two d6, and high the higher. A face not `among` is rerolled."""
        if fixed:
            self.notes.append(f"{purpose}: {fixed}, by hand")
            return fixed
        while (face := self._throw(purpose, lean)) not in among:
            self.notes[-1] += ", rerolled"
        return face

    def attempt(self, chance: int, lean: int = PLAIN) -> bool:
        """A chance of n in 6 succeeds on 7 - n or more. 0 and 6 are not rolled."""
        if chance in {0, 6}:
            self.notes.append(f"{chance} in 6: not rolled")
            return chance == 6
        return self.roll(f"{chance} in 6 ({7 - chance} or more)", lean) >= 7 - chance

    def _throw(self, purpose: str, lean: int) -> int:
        if lean == PLAIN:
            face = self.dice.roll(6)
            self.notes.append(f"{purpose}: {face}")
            return face
        first, second = self.dice.roll(6), self.dice.roll(6)
        face, kept = (max(first, second), "higher") if lean > 0 else (min(first, second), "lower")
        self.notes.append(f"{purpose}: {face} ({kept} of {first} and {second})")
        return face


def margin(roll: int, target: int, sides: int) -> int:
    """The gap between roll and target as a share of the die, rounded up to a whole percent."""
    return ceil(100 * abs(roll - target) / sides)


def degree_by_margin(percent: int) -> int:
    """One row for each 20%. 0 is in the first, and over 100% in the last."""
    return min(max(ceil(percent / 20), 1), 5)


def degree_by_die(face: int) -> int:
    return min(face, 5)
