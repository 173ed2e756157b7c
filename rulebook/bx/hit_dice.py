"""Hit Dice as stat blocks write them: 2, 1-1, 3+1**, ½, 1d4."""

import re
from dataclasses import dataclass

from rulebook.core.dice import Dice

_WRITTEN = re.compile(
    r"(?:(?P<half>½|1/2)|(?P<count>[1-9][0-9]?)(?:d(?P<die>4|8))?)"
    r"(?P<early>\**)(?P<modifier>[+-][0-9]{1,2})?(?P<late>\**)"
)


@dataclass(frozen=True)
class HitDice:
    count: int
    die: int = 8
    modifier: int = 0
    asterisks: int = 0

    @classmethod
    def read(cls, text: str) -> HitDice | None:
        """None for anything else, such as "1hp" or the range "3-7"."""
        match = _WRITTEN.fullmatch(re.sub("[−–]", "-", "".join(text.lower().split())))
        if not match or re.search(r"[0-9]\s+[0-9]", text):
            return None
        count, modifier = int(match["count"] or 1), int(match["modifier"] or 0)
        if -modifier > count:
            return None
        die = 4 if match["half"] else int(match["die"] or 8)
        return cls(count, die, modifier, len(match["early"] + match["late"]))

    def __str__(self) -> str:
        dice = str(self.count) if self.die == 8 else "½" if self.count == 1 else f"{self.count}d4"
        return dice + (f"{self.modifier:+}" if self.modifier else "") + "*" * self.asterisks

    @property
    def level(self) -> int:
        """Whole Hit Dice. ½ and 1-1 are under one."""
        return 0 if self.count == 1 and (self.die < 8 or self.modifier < 0) else self.count

    @property
    def average(self) -> int:
        return max(self.count * (self.die + 1) // 2 + self.modifier, 1)

    def roll(self, dice: Dice) -> int:
        return max(sum(dice.roll(self.die) for _ in range(self.count)) + self.modifier, 1)
