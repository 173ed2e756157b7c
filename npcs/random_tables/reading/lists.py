"""Lines that may be numbered or bulleted, and the rows of the editor's box."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from npcs.random_tables.reading.drafts import Draft, Item, dice_for
from npcs.random_tables.reading.ranges import RANGE, Range, range_of, run_on
from rulebook.core.random_tables.model import RandomTable

_BULLET = re.compile(r"[-*+] +(?:\[[ x]\] )?|[•◦▪‣·–—] *")
_LABEL = re.compile(
    rf"\(?{RANGE}(?:(?P<mark>[.:](?![0-9])|\.?\)| ?[|=\t]| [-–—](?= )|[-–—](?= ))\s*|\s+|$)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Line:
    """`rest` is its words without the number, and `words` are all that follows any bullet."""

    words: str
    rest: str = ""
    range: Range | None = None
    is_marked: bool = False
    """Whether its number is set off as a label, as in "3." or "3:"."""
    is_bulleted: bool = False
    indent: int = 0

    @classmethod
    def read(cls, written: str, *, bullets: bool = True) -> Line:
        words = written.strip()
        indent = len(written.expandtabs(4)) - len(written.expandtabs(4).lstrip())
        bullet = _BULLET.match(words) if bullets else None
        words = words[bullet.end() :] if bullet else words
        line = cls(words, words, is_bulleted=bool(bullet), indent=indent)
        if not (label := _LABEL.match(words)):
            return line
        return replace(
            line, rest=words[label.end() :], range=range_of(label), is_marked=bool(label["mark"])
        )

    @property
    def unnumbered(self) -> Line:
        return replace(self, rest=self.words, range=None, is_marked=False)


def with_true_numbers(lines: Sequence[Line]) -> list[Line]:
    """Tells "3 wolves" on a plain list from row 3 of a numbered one."""
    numbered = [it for it in lines if it.range]
    marked = sum(it.is_marked for it in numbered)
    if marked and 2 * marked >= len(numbered):
        return _without_strays(lines)
    ranges = [it.range for it in numbered if it.range]
    has_spans = any(it.low != it.high for it in ranges)
    is_rising = len(ranges) > 1 and all(a.low < b.low for a, b in pairwise(ranges))
    starts_low = bool(ranges) and (ranges[0].low <= 4 or len(ranges) > 4)
    is_a_list = (run_on(ranges) and starts_low) or (
        has_spans and is_rising and ranges[0].low in {1, 11}
    )
    is_enough = 3 * len(numbered) >= sum(bool(it.words) for it in lines)
    if is_a_list and is_enough and any(it.rest for it in numbered):
        return list(lines)
    return [it.unnumbered for it in lines]


def _without_strays(lines: Sequence[Line]) -> list[Line]:
    """Among marked numbers, a bare one counts only if it comes next."""
    kept, last = [], Range(0, 0)
    for line in lines:
        counts = line.range and (line.is_marked or line.range.follows(last))
        kept.append(line if counts else line.unnumbered)
        last = kept[-1].range or last
    return kept


def typed(name: str, dice: str, text: str) -> Draft:
    """One row to a line, and every character of it is kept."""
    lines = [Line.read(it, bullets=False) for it in text.splitlines() if it.strip()]
    return Draft(name, dice, [Item(it.rest, it.range) for it in with_true_numbers(lines)])


def written(random_table: RandomTable) -> tuple[str, str]:
    """Its dice and rows for the editor. What goes without saying is left out, so it can grow."""
    rows = random_table.rows
    usual = dice_for([Range(it.low, it.high) for it in rows])
    dice = "" if random_table.dice == usual else random_table.dice
    plain = "\n".join(it.text for it in rows)
    is_flat = all(it.low == it.high == at for at, it in enumerate(rows, 1))
    if is_flat and not dice and typed("", "", plain).items == [Item(it.text) for it in rows]:
        return dice, plain
    return dice, "\n".join(f"{it.range}: {it.text}" for it in rows)
