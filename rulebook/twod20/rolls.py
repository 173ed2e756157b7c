"""Rolling d20s for successes, and the exact chance of getting enough."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from rulebook.core.dice import Dice

if TYPE_CHECKING:
    from icepool import Die


@dataclass(frozen=True)
class Target:
    """What a die is rolled against."""

    attribute: int
    skill: int
    specialized: bool = False

    @property
    def number(self) -> int:
        return self.attribute + self.skill

    def successes(self, face: int) -> int:
        """One at or under the target. Two for a 1, or if specialized, at or under the skill."""
        if face == 1 or (self.specialized and face <= self.skill):
            return 2
        return int(face <= self.number)


@dataclass(frozen=True)
class Result:
    faces: tuple[int, ...]
    successes: int
    rerolled: int | None = None
    ship_face: int | None = None
    assists: tuple[Result, ...] = ()

    def complications(self, complication_range: int) -> int:
        """A 20 is one. A wider range starts at 21 less the range."""
        own = sum(face > 20 - complication_range for face in (*self.faces, self.ship_face or 0))
        return own + sum(it.complications(complication_range) for it in self.assists)

    def __str__(self) -> str:
        rerolled = f" (a {self.rerolled} rerolled)" if self.rerolled else ""
        return ", ".join(map(str, self.faces)) + rerolled


@dataclass(frozen=True)
class TaskRoll:
    """A reroll goes to the highest die, and only if that failed, so it never loses a success.

    Help, from the ship's die or from assistants, counts only if the roller scores.
    """

    target: Target
    dice: int = 2
    reroll: bool = False
    ship: Target | None = None
    help: int = 0
    assistants: tuple[TaskRoll, ...] = ()

    def throw(self, dice: Dice) -> Result:
        """Real dice are read in order: the roller's, the ship's, any reroll, the assistants'."""
        faces = [dice.roll(20) for _ in range(self.dice)]
        ship_face = dice.roll(20) if self.ship else None
        worst, rerolled = max(faces), None
        if self.reroll and not self.target.successes(worst):
            faces[faces.index(worst)], rerolled = dice.roll(20), worst
        own = sum(map(self.target.successes, faces))
        helped = self.help + (self.ship.successes(ship_face) if self.ship and ship_face else 0)
        assists = tuple(it.throw(dice) for it in self.assistants)
        helped += sum(it.successes for it in assists)
        return Result(tuple(faces), own and own + helped, rerolled, ship_face, assists)

    def chance(self, difficulty: int) -> Fraction:
        return Fraction(_successes(self).probability(">=", difficulty))


@lru_cache(maxsize=512)
def _successes(roll: TaskRoll) -> Die[int]:
    from icepool import d20

    die = d20.map(roll.target.successes)
    hands = die.pool(roll.dice).expand()
    own = hands.map(lambda it: sum(it) + (die if roll.reroll and 0 in it else 0), star=False)
    helped = roll.help + (d20.map(roll.ship.successes) if roll.ship else 0)
    helped = sum(map(_successes, roll.assistants), helped)
    return own.map(lambda scored: scored + helped if scored else 0)
