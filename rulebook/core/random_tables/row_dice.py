"""Which dice in a row are rolled with it, and the dice that a range such as 2–8 stands for."""

import re

from rulebook.core.formula import Formula
from rulebook.core.formula.finding import Found, find_rolls

_SIDES = {3, 4, 6, 8, 10, 12, 20}
_MOST_DICE = 10
_BEFORE_AN_INSTRUCTION = re.compile(
    r"(?i)(?:\b(?:(?:re-?)?roll|throw)(?: again)?(?: on| with)?:?(?: an?| another)?"
    r"|[0-9]\+? (?:on|in)|\b(?:on|with) an?) \(?$"
)
_AFTER_AN_INSTRUCTION = re.compile(
    r"(?i)\)?: ?[0-9]+(?:[-–][0-9]|[.:)=,]| =| [a-z].*[,;] [0-9])| (?:roll|table)\b"
)


def dice_to_roll(text: str) -> list[Found]:
    """All but those that the GM is told to roll, as in "Roll d6: 1-3 rain" or "1 on a d6"."""
    return [
        it
        for it in find_rolls(text)
        if it.kind == "dice"
        and not _BEFORE_AN_INSTRUCTION.search(text, max(it.start - 30, 0), it.start)
        and not _AFTER_AN_INSTRUCTION.match(text, it.end)
    ]


def dice_for_range(low: int, high: int) -> Formula:
    """As the old books meant it: 2–8 is 2d4, and 2–7 is d6+1."""
    if low <= _MOST_DICE and high % low == 0 and high // low in _SIDES:
        return Formula.read(f"{low}d{high // low}")
    return Formula.read(f"d{high - low + 1}{f'+{low - 1}' if low > 1 else ''}")
