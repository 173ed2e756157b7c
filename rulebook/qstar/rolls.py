"""One exploding die, its exact odds, and the damage that a hit does."""

from dataclasses import dataclass
from fractions import Fraction

from rulebook.core.dice import Dice
from rulebook.core.words import percent, plus

TARGET = 4
INCAPACITATES_ABOVE = 12
DICE_HINT = "Each throw in order: another after a top face or a first 1. Empty rolls here."


@dataclass(frozen=True)
class Result:
    faces: tuple[int, ...]
    bonus: int
    critical: bool = False

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    def meets(self, target: int) -> bool:
        return self.total >= target and not self.critical

    def __str__(self) -> str:
        if self.critical:
            return "1, then 1 again"
        dice = " + ".join(map(str, self.faces)) + " (exploded)" * (len(self.faces) > 1)
        return f"{dice}{plus(self.bonus)} = {self.total}" if self.bonus or self.faces[1:] else dice


@dataclass(frozen=True)
class AbilityRoll:
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.bonus:+}" if self.bonus else f"d{self.sides}"

    def throw(self, dice: Dice) -> Result:
        """The top face explodes, as often as it recurs.

        A 1 is rolled again: a second 1 is a critical failure, and otherwise the 1 stands.
        """
        faces = dice.exploded(dice.roll(self.sides), self.sides)
        return Result(tuple(faces), self.bonus, faces == [1] and dice.roll(self.sides) == 1)

    def chance(self, target: int) -> Fraction:
        """So many explosions, then a high enough face. Only a critical failure misses a 1.

        icepool agrees, but takes seconds over the highest targets that a player can type.
        """
        needed = target - self.bonus
        if needed <= 1:
            return 1 - Fraction(1, self.sides**2)
        explosions, too_low = divmod(needed - 1, self.sides)
        return Fraction(self.sides - too_low, self.sides ** (explosions + 1))


def odds(chance: Fraction) -> str:
    """To a tenth of a percent, since five faces of a d8 are 62.5%."""
    if not Fraction(1, 100) <= chance <= Fraction(99, 100):
        return percent(chance)
    return f"{float(round(chance * 100, 1)):g}%"


def extra_damage(total: int) -> int:
    """1 for each full 4 of the attack's total beyond the first 4."""
    return max(total - TARGET, 0) // 4


def total_to_incapacitate(damage: int, reduction: int) -> int:
    """The least total at which a hit does more than 12, or 0 if any hit does."""
    extra = INCAPACITATES_ABOVE + 1 + reduction - damage
    return TARGET + 4 * extra if extra > 0 else 0
