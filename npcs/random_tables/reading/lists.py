"""Lines that may be numbered or bulleted, and the rows of the editor's box."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from npcs.random_tables.reading.drafts import Draft, Item, dice_for
from npcs.random_tables.reading.ranges import RANGE, Range, in_cell, range_of, run_on
from rulebook.core.random_tables.model import RandomTable

_BULLET = re.compile(r"[-*+] +(?:\[[ x]\] )?|[•◦▪‣·–—] *")
_LABEL_END = r"(?:(?P<mark>[.:](?![0-9])|\.?\)| ?[|=\t]| [-–—](?= )|[-–—](?= ))\s*|\s+|$)"
_LABEL = re.compile(rf"\(?{RANGE}{_LABEL_END}", re.IGNORECASE)
_LISTED = re.compile(rf"(?P<faces>[0-9]{{1,3}}(?:, ?[0-9]{{1,3}})+){_LABEL_END}")
_TOO_SHORT_TO_WRAP = 40


@dataclass(frozen=True)
class ListLine:
    """`rest` is its words without the number, and `words` are all that follows any bullet."""

    words: str
    rest: str = ""
    range: Range | None = None
    is_marked: bool = False
    """Whether its number is set off as a label, as in "3." or "3:"."""
    is_bulleted: bool = False
    indent: int = 0

    @classmethod
    def read(cls, written: str, *, bullets: bool = True) -> ListLine:
        words = written.strip()
        indent = len(written.expandtabs(4)) - len(written.expandtabs(4).lstrip())
        bullet = _BULLET.match(words) if bullets else None
        words = words[bullet.end() :] if bullet else words
        line = cls(words, words, is_bulleted=bool(bullet), indent=indent)
        if label := _LABEL.match(words):
            own: Range | None = range_of(label)
        else:
            label = _LISTED.match(words)
            own = in_cell(label["faces"]) if label else None
        if not (label and own):
            return line
        return replace(line, rest=words[label.end() :], range=own, is_marked=bool(label["mark"]))

    @property
    def unnumbered(self) -> ListLine:
        return replace(self, rest=self.words, range=None, is_marked=False)


def with_true_numbers(lines: Sequence[ListLine]) -> list[ListLine]:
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
    if is_a_list and is_enough and any(it.rest for it in numbered) and not _are_counts(lines):
        return list(lines)
    return [it.unnumbered for it in lines]


def _are_counts(lines: Sequence[ListLine]) -> bool:
    """In "1 troll", "2 ogres", "A child", the last is a row, so the numbers are no labels."""
    numbered = [it for it in lines if it.range]
    if not all(it.range and it.range.low == it.range.high for it in numbered):
        return False
    read_as_counts = sum(it.rest[:1].islower() for it in numbered)
    return 2 * read_as_counts > len(numbered) and _has_a_row_with_no_number(lines)


def _has_a_row_with_no_number(lines: Sequence[ListLine]) -> bool:
    """It is neither the end of a wrapped line, nor the title of the next list."""
    for at, (above, line) in enumerate(pairwise(lines), 1):
        is_apart = len(above.words) < _TOO_SHORT_TO_WRAP and line.indent <= above.indent
        if above.range and not line.range and line.words[:1].isupper() and is_apart:
            later = (lines[it].range for it in range(at, len(lines)))
            following = next(filter(None, later), None)
            if following is None or following.low > above.range.low:
                return True
    return False


def has_ranges_as_labels(lines: Sequence[ListLine]) -> bool:
    """Whether every line begins with the numbers that come next, and some with several."""
    ranges = [it.range for it in lines if it.range and it.rest]
    is_unbroken = all(later.follows(earlier) for earlier, later in pairwise(ranges))
    return 1 < len(ranges) == len(lines) and is_unbroken and any(it.low < it.high for it in ranges)


def _without_strays(lines: Sequence[ListLine]) -> list[ListLine]:
    """Among marked numbers, a bare one counts only if it comes next."""
    kept, last = [], Range(0, 0)
    for line in lines:
        counts = line.range and (line.is_marked or line.range.follows(last))
        kept.append(line if counts else line.unnumbered)
        last = kept[-1].range or last
    return kept


def typed(name: str, dice: str, text: str) -> Draft:
    """One row to a line. A bare number is part of its row, so adding one never changes another."""
    lines = [ListLine.read(it, bullets=False) for it in text.splitlines() if it.strip()]
    if not has_ranges_as_labels(lines) or any(it.is_marked for it in lines):
        lines = [it if it.is_marked else it.unnumbered for it in lines]
    return Draft(name, dice, [Item(it.rest, it.range) for it in lines])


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
