"""Finding formulas among words. The grammar says where each one ends."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from rulebook.core import limits
from rulebook.core.formula import Formula
from rulebook.core.refusals import Refusal

_LONGEST_IN_TEXT = 60
_MOST_IN_TEXT = 200

_START = re.compile(
    r"""
    (?P<dice>
        (?: (?<![\w.,+−–/-]) [0-9]{1,4} [ ]?\+[ ]? )?         # 5 + 1d6
        (?: (?<!\w) (?<![0-9][.,]) | (?<=[0-9]x) )
        (?: [0-9]*d[0-9%] | [0-9]+df | (?-i:dF) )
        (?! [0-9]?,?[ ]W[0-9] )                               # B/X's saves: D12 W13
    )
    | (?<![\w)\]+−–-]) [+−–-] (?: [0-9]{1,2} (?![\w%]|[.,][0-9]) | [ ][0-9]{1,2} (?=[ ]to[ ]hit) )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Among words, a stroke parts one attack from the next, or means "per".
_BREAK = re.compile(r"[/\n]| [+−–-][0-9]+ to hit|$")
_WORD_END_OR_UNIT = r"(?i)(?:[cseghxp]p|ft)?(?!\w)"
_BEFORE_AN_ATTACK = re.compile(r"(?i)\b(?:attacks?(?: roll| bonus)?|atk|to hit):?\s*\(?$")
_AFTER_AN_ATTACK = re.compile(r"(?i)\s*(?:to hit|melee|ranged|\([0-9]*d[0-9])")


@dataclass(frozen=True)
class Found:
    """A "bonus" is a bare signed number, and an "attack" is one that the text says is to hit."""

    start: int
    end: int
    kind: Literal["dice", "attack", "bonus"]
    formula: Formula

    def roll(self, base: str = "d20") -> str:
        """The formula to roll. A bare number is added to `base`."""
        return self.formula.text if self.kind == "dice" else f"{base}{self.formula.total:+}"


def leading(text: str, followed_by: str = r"(?!\w)") -> tuple[Formula, str] | None:
    """The longest formula that the text begins with, and the rest. One past a limit is refused."""
    end = _end(text, 2 * limits.FORMULA, followed_by)
    return (Formula.read(text[:end]), text[end:]) if end else None


def find_rolls(text: str) -> list[Found]:
    """The dice and bare bonuses in a run of stat text, in order."""
    found, read_to = list[Found](), 0
    unread = (it for it in _START.finditer(text) if it.start() >= read_to)
    for match in islice(unread, _MOST_IN_TEXT):
        start = match.start()
        if not match["dice"]:
            found.append(Found(start, match.end(), _kind(match), Formula.read(match[0])))
        elif length := _length(text[start : start + 2 * _LONGEST_IN_TEXT]):
            read_to = start + length
            with suppress(Refusal):
                found.append(Found(start, read_to, "dice", Formula.read(text[start:read_to])))
    return found


def _length(text: str) -> int:
    room = next(_BREAK.finditer(text)).start()
    return _end(text, min(room, _LONGEST_IN_TEXT), _WORD_END_OR_UNIT)


def _end(text: str, room: int, followed_by: str) -> int:
    from rulebook.core.formula import grammar

    after = re.compile(followed_by)
    return max((end for end in grammar.ends(text[:room]) if after.match(text, end)), default=0)


def _kind(bonus: re.Match[str]) -> Literal["attack", "bonus"]:
    text, (start, end) = bonus.string, bonus.span()
    before = _BEFORE_AN_ATTACK.search(text, max(start - 20, 0), start)
    return "attack" if before or _AFTER_AN_ATTACK.match(text, end) else "bonus"
