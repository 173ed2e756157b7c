"""What an attack roll comes to."""

import re
from dataclasses import dataclass, replace
from string.templatelib import Template

from rulebook.bx import odds
from rulebook.bx.damage import Damage
from rulebook.bx.scene import Figure, Move
from rulebook.bx.sheet import NORMAL_HUMAN, Attack, Sheet
from rulebook.core.commands.health import lose_hp, meet_fate
from rulebook.core.dice import Dice
from rulebook.core.formula import Rolled
from rulebook.core.state.events import Event, Numbers, Public, Who
from rulebook.core.words import plus

_NO_ROLL = re.compile(
    r"\b(aura|breath|gaze|lightning bolt|magic|song|spell|spores|swarm)$", re.IGNORECASE
)


class Attacked(Event, kind="bx.attacked"):
    who: Who
    target: Who | None = None
    hits: Public[int]
    swings: Public[int]
    damage: Public[int]
    rolls: Numbers = Numbers()
    needed: Numbers = Numbers()

    def words(self) -> Template:
        target = t" {self.target}" if self.target else t""
        if not self.hits:
            return t"{self.who} misses{target}"
        often = f" with {self.hits} of {self.swings} attacks" if self.swings > 1 else ""
        return t"{self.who} hits{target}{often}{f': {self.damage} damage' if self.damage else ''}"

    def detail(self) -> str:
        return ". ".join(str(it) for it in (self.rolls, self.needed) if it)


def is_rolled(attack: Attack) -> bool:
    """Breath, a gaze and the like make no attack roll, so they are left to the GM."""
    return not _NO_ROLL.search(attack.name)


def rolled_routines(sheet: Sheet) -> list[list[Attack]]:
    routines = ([it for it in each if is_rolled(it)] for each in sheet.routines)
    return [routine for routine in routines if routine]


def choices(sheet: Sheet) -> list[list[Attack]]:
    """Each whole routine, and then each of its attacks alone, to share them between targets."""
    routines = rolled_routines(sheet) or NORMAL_HUMAN.routines
    singles = [[it.model_copy(update={"count": 1})] for routine in routines for it in routine]
    return [*routines, *(it for it in singles if it not in routines)]


@dataclass
class AttackRoll:
    """One attack's d20. Against something with no armour class, nothing is needed."""

    attack: Attack
    face: int
    bonus: int
    needed: int | None
    weary: bool = False
    """The attacker has gone without rest. The `bonus` has already lost its 1."""
    rolled: Rolled | None = None

    @property
    def hits(self) -> bool:
        return odds.hits(self.face, self.needed, self.bonus)

    @property
    def damage(self) -> int:
        return self.rolled.total if self.rolled and self.hits else 0

    @property
    def unrolled(self) -> str:
        """The damage of a hit, where the sheet gives it in words."""
        return self.attack.damage if self.hits and not self.rolled else ""

    def roll_damage(self, dice: Dice) -> None:
        if damage := Damage.read(self.attack.damage):
            rolled = damage.roll(dice)
            self.rolled = _less_one(rolled) if self.weary else rolled

    def __str__(self) -> str:
        attack, total = self.attack, f"{plus(self.bonus)} = {self.face + self.bonus}"
        roll = f"{attack.name} {self.face}{total if self.bonus else ''}"
        if not self.hits:
            return f"{roll}, a miss"
        harm = f"{attack.damage}: {self.rolled.working}" if self.rolled else attack.damage
        result = " + ".join(filter(None, [harm, attack.effect]))
        return f"{roll}, a hit{result and f' ({result})'}"


def _less_one(rolled: Rolled) -> Rolled:
    total = max(rolled.total - 1, 1)
    return replace(rolled, total=total, working=f"{rolled.working}, weary, so {total}")


def wound(move: Move, figure: Figure, amount: int) -> None:
    """An NPC at 0 is dead, even one who was already asleep or bound."""
    lose_hp(move, figure, amount, at_zero="dead")
    if figure.hp == 0 and not figure.is_character:
        meet_fate(move, figure, "dead")
