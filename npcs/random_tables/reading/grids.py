"""Cells from a spreadsheet or a Markdown table: its titles, headings and columns of numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from campaign.workbook_size import MOST_COLUMNS
from npcs.random_tables.reading.columns import Column, Columns, drafts_of
from npcs.random_tables.reading.drafts import Draft
from npcs.random_tables.reading.ranges import DICE, in_cell, run_on, split_dice
from rulebook.core.refusals import Refusal

type Row = list[str]

_OVER_NUMBERS = re.compile(
    r"(?i)(?:die |dice )?rolls?|dice|die|range|#|no\.?|number|%|from|min|low"
)
_OVER_WORDS = re.compile(r"(?i)(?:result|name|text|entry|item|description|encounter|outcome)s?")
_UPPER_END = re.compile(r"(?i)to|max|high")
_WEIGHT = re.compile(r"(?i)weight|frequency|chance|%")
_COMMENT = re.compile(r"#[^:]*: ")
_NOTHING = {"", "-", "–", "—"}


@dataclass
class _Block:
    titles: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)


def read(
    rows: Sequence[Row], title: tuple[str, str], columns: Columns, *, is_one: bool = False
) -> list[Draft]:
    """`title` is the name and dice to fall back on. If it `is_one` table, that has headings."""
    if max(map(len, rows), default=0) > MOST_COLUMNS:
        raise Refusal(f"A row has more than {MOST_COLUMNS} columns.")
    drafts = []
    for block in [_Block(rows=[it for it in rows if any(it)])] if is_one else _blocks(rows):
        own = [split_dice(it.lstrip("# ")) for it in block.titles if not _COMMENT.match(it)]
        name = next((it for it, _ in own if it), title[0])
        dice = next((it for _, it in own if it), title[1])
        if block.rows and (block.rows[1:] or not _is_a_stray(block.rows[0])):
            drafts += drafts_of(_columns(block.rows, is_headed=is_one), name, dice, columns)
    return drafts


def _is_a_stray(row: Row) -> bool:
    """Headings with nothing under them, or a number left in a far cell."""
    return _has_headings(row) or (sum(map(bool, row)) == 1 and _number_in(row) is not None)


def _blocks(rows: Sequence[Row]) -> Iterator[_Block]:
    """Random tables one below another. A blank row among the rows of one parts nothing."""
    is_wide = sum(sum(map(bool, it)) > 1 for it in rows) > 1
    block = _Block()
    filled = [(at, row) for at, row in enumerate(rows) if any(row)]
    for place, (at, row) in enumerate(filled):
        after_a_blank = at > 0 and not any(rows[at - 1])
        following = [it for _, it in filled[place + 1 : place + 3]]
        is_title = is_wide and _is_a_title(row, following, block, after_a_blank=after_a_blank)
        if block.rows and (is_title or _begins_another(row, block, after_a_blank=after_a_blank)):
            yield block
            block = _Block()
        if is_title:
            block.titles.append(next(filter(None, row)))
        elif not (is_wide and block.rows and row == block.rows[0] and _has_headings(row)):
            block.rows.append(row)
    yield block


def _is_a_title(row: Row, following: list[Row], block: _Block, *, after_a_blank: bool) -> bool:
    if sum(map(bool, row)) > 1 or _number_in(row) is not None:
        return False
    if not block.rows:
        return True
    is_above_a_start = any(_has_headings(it) or _number_in(it) == 1 for it in following)
    return is_above_a_start and (after_a_blank or _number_in(block.rows[-1]) is not None)


def _begins_another(row: Row, block: _Block, *, after_a_blank: bool) -> bool:
    own, last = _number_in(row), _number_in(block.rows[-1])
    if own is None:
        is_new = after_a_blank or row != block.rows[0]
        return is_new and _has_headings(row) and (last is not None or after_a_blank)
    return after_a_blank and last is not None and 0 < own < min(last, 4)


def _number_in(row: Row) -> int | None:
    found = in_cell(next(filter(None, row)))
    return found.low if found else None


def _has_headings(row: Row) -> bool:
    return _is_over_numbers(next(filter(None, row))) and not any(map(in_cell, row))


def _is_over_numbers(heading: str) -> bool:
    name, dice = split_dice(heading)
    return bool(_OVER_NUMBERS.fullmatch(name) or (dice and (not name or "(" in heading)))


def _columns(rows: Sequence[Row], *, is_headed: bool) -> list[Column]:
    every = [list(it) for it in zip_longest(*rows, fillvalue="") if any(it)]
    if _runs_across(every):
        every = [list(it) for it in zip(*every, strict=True)]
    is_headed = len(rows) > 1 and _is_headed(every, is_likely=is_headed)
    columns = [Column(it[0], it[1:]) if is_headed else Column("", it) for it in every]
    columns = _with_ends_joined(_with_weights_counted(columns))
    is_marked = any(DICE.search(it.heading) for it in columns)
    for at, column in enumerate(columns):
        is_a_count = is_marked and column.is_count and not _counts_up(column)
        column.is_numbers = (
            len(columns) > 1 and not is_a_count and _is_numbers(column, columns[:at])
        )
    return columns


def _runs_across(columns: Sequence[list[str]]) -> bool:
    """Whether its numbers are along the top, as a reaction table's often are."""
    top = [found for it in columns if (found := in_cell(it[0]))]
    is_numbered_down = any(in_cell(it) for it in columns[0][1:])
    return len(top) >= max(len(columns) - 1, 3) and run_on(top) and not is_numbered_down


def _is_headed(columns: Sequence[list[str]], *, is_likely: bool) -> bool:
    first, *rest = columns[0]
    if sum(bool(in_cell(it)) for it in rest) * 2 > len(rest):
        return not in_cell(first) and (len(columns) > 1 or is_likely)
    is_named = _OVER_WORDS.fullmatch(first) or DICE.fullmatch(first)
    return bool(is_likely or is_named or len(columns) > 1)


def _counts_up(column: Column) -> bool:
    ranges = [found for it in column.cells if (found := in_cell(it))]
    return len(ranges) == len(column.cells) and run_on(ranges)


def _is_numbers(column: Column, before: Sequence[Column]) -> bool:
    """A later column of numbers may be counts or prices, unless it is headed like the first."""
    cells = [it for it in column.cells if it not in _NOTHING]
    ranges = [found for it in cells if (found := in_cell(it))]
    if not ranges or 2 * len(ranges) <= len(cells):
        return False
    first = next((it for it in before if it.is_numbers), None)
    if first is None:
        return not before or _is_over_numbers(column.heading) or run_on(ranges)
    is_alike = column.heading in {"", first.heading} or DICE.search(column.heading)
    return bool(is_alike or before[-1].is_numbers) and (run_on(ranges) or len(ranges) == 1)


def _with_ends_joined(columns: list[Column]) -> list[Column]:
    """Columns headed "From" and "To" are one column of ranges."""
    for at, (low, high) in enumerate(pairwise(columns)):
        if _OVER_NUMBERS.fullmatch(low.heading) and _UPPER_END.fullmatch(high.heading):
            cells = [
                f"{a}-{b}" if a and b else a for a, b in zip(low.cells, high.cells, strict=True)
            ]
            return [*columns[:at], Column("Roll", cells), *columns[at + 2 :]]
    return columns


def _with_weights_counted(columns: list[Column]) -> list[Column]:
    """Where nothing else numbers the rows, one of weight 3 takes three numbers."""
    weights = next((it for it in columns if _WEIGHT.fullmatch(it.heading)), None)
    if not weights or not all(re.fullmatch("[1-9][0-9]{0,2}%?", it) for it in weights.cells):
        return columns
    shares = [int(it.removesuffix("%")) for it in weights.cells]
    is_alone = len(columns) == 2 and weights.heading != "%" and not in_cell(columns[0].cells[0])
    if not (is_alone or (weights is columns[0] and (weights.heading != "%" or sum(shares) == 100))):
        return columns
    cells, reached = [], 0
    for weight in shares:
        cells.append(f"{reached + 1}-{reached + weight}")
        reached += weight
    return [Column("Roll", cells), *(it for it in columns if it is not weights)]
