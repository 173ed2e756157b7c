"""An attack's damage as sheets write it: 1d6+1, 2, 2-8, 1d6×10, "1d8 or by weapon"."""

import re
from dataclasses import dataclass, replace

from rulebook.core.dice import Dice
from rulebook.core.formula import Formula, Rolled
from rulebook.core.formula.finding import leading
from rulebook.core.refusals import Refusal

_RANGE = re.compile(
    r"([0-9]{1,2})[–-]([0-9]{1,3})(?!\w)"
    r"(?: ?(\+|plus|[−–-]) ?([0-9]{1,2})(?![\w%–-]| (?:round|turn|hp|point|per)))?"
)
_NO_DAMAGE = re.compile(
    r"[+−–-]|[0-9]+[×x*] ?[0-9]*d"
    r"|[0-9]+ (?![+−–(-]|[×x*] ?[0-9]+\b|(?:and|damage|hit|hp|or|per|plus|points?)\b)"
)
_SUM_THEN_TIMES = re.compile(r"([^()×x*]+[+−–-][^()×x*]+)([×x*] ?[0-9]+)")


@dataclass(frozen=True)
class Damage:
    formula: Formula

    @classmethod
    def read(cls, text: str) -> Damage | None:
        """The roll that the text begins with, if any.

        “2 dice”, “1 to 6” and “+1” are no roll, and must not pass for 2 and 1. As in the books,
        a stroke parts two attacks, and 1d6+1×10 multiplies the whole roll.
        """
        text = _range_as_dice(text.lower()).partition("/")[0]
        try:
            if _NO_DAMAGE.match(text) or not (found := leading(text)):
                return None
            whole = _SUM_THEN_TIMES.fullmatch(found[0].text)
            return cls(Formula.read(f"({whole[1]}){whole[2]}") if whole else found[0])
        except Refusal:
            return None

    def roll(self, dice: Dice) -> Rolled:
        """A hit does at least 1."""
        rolled = self.formula.roll(dice)
        if rolled.total < 1:
            return replace(rolled, total=1, working=f"{rolled.working}, at least 1")
        return rolled


def _range_as_dice(text: str) -> str:
    """Older books print 2d4 as 2-8. The 0 keeps 1-66 from becoming the two dice of a d66."""
    if not (span := _RANGE.match(text)):
        return text
    least, most = int(span[1]) or 1, int(span[2])
    bonus = f"{'+' if span[3] in {'+', 'plus'} else '-'}{span[4]}" if span[3] else ""
    if most % least == 0 and most > 2 * least:
        return f"{least}d0{most // least}{bonus}"
    return f"1d0{max(most - least + 1, 0)}+{least - 1}{bonus}"
