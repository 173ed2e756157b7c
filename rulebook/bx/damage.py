"""An attack's damage as sheets write it: 1d6+1, 2, 1d6×10, "1d8 or by weapon"."""

import re
from dataclasses import dataclass

from rulebook.core.dice import Dice
from rulebook.core.formula import Formula, Rolled
from rulebook.core.refusals import Refusal

_TERM = r"(?:[0-9]*d[0-9]+|[0-9]+)"
_WRITTEN = re.compile(rf"({_TERM}(?: ?[+−–-] ?{_TERM})*)(?: ?[×x*] ?([0-9]{{1,2}}))?(?!\w)")
_NUMBER_OF_SOMETHING = re.compile(
    r"[0-9]+ (?![+−–(-]|[×x*] ?[0-9]+\b|(?:and|damage|hit|hp|or|per|plus|points?)\b)"
)
_RANGE = re.compile(r"([0-9]{1,2})[–-]([0-9]{1,3})(?!\w)")


@dataclass(frozen=True)
class Damage:
    formula: Formula
    times: int = 1

    @classmethod
    def read(cls, text: str) -> Damage | None:
        """The roll that the text begins with, if any. Older books print 2d4 as 2-8.

        “2 dice” and “1 to 6” are no roll, and must not pass for 2 and 1.
        """
        if span := _RANGE.match(text):
            least, most = int(span[1]) or 1, int(span[2])
            even = most % least == 0 and most > 2 * least
            text = f"{least}d{most // least}" if even else f"1d{most - least + 1}+{least - 1}"
        if _NUMBER_OF_SOMETHING.match(text := text.lower()):
            return None
        match = _WRITTEN.match(text)
        try:
            return cls(Formula.read(match[1]), int(match[2] or 1)) if match else None
        except Refusal:
            return None

    def roll(self, dice: Dice) -> Rolled:
        """A hit does at least 1."""
        rolled = self.formula.roll(dice)
        total = max(rolled.total * self.times, 1)
        working = rolled.working + (f", × {self.times} = {total}" if self.times > 1 else "")
        return Rolled(total, working + (", at least 1" if rolled.total < 1 else ""))
