"""CSV and TSV, as a file or as rows copied from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from campaign.workbook_size import MOST_COLUMNS
from npcs.importing.formulas import unguarded
from npcs.importing.headings import name_among
from npcs.importing.readers.base import File
from npcs.importing.readers.rows import (
    HEADER_WITHIN,
    MOST_ROWS,
    read_worksheets,
    worksheet_of,
)
from npcs.importing.records import Reading, check_count
from npcs.importing.sources import MARKDOWN
from npcs.spreadsheets import delimited_rows
from rulebook.bx.reading.labels import fact_called

_COMMENTS = re.compile(r"(?:\s*\"?(?:#+|//) [^\W\d].*\n){1,50}")
DELIMITERS = [",", ";", "\t", "|"]


def read(file: File) -> Reading | None:
    """Under another name, or pasted, it must have a header near the top."""
    text, suffix = file.source.text, file.source.suffix
    if suffix in MARKDOWN:
        return None
    comments = _COMMENTS.match(text)
    passed_over = (
        [f"the comment “{it[:60]}”" for it in comments[0].splitlines() if it.strip()]
        if comments
        else []
    )
    text = "\n" * comments[0].count("\n") + text[comments.end() :] if comments else text
    top = [it for it in text[:100_000].split("\n") if it.strip()][:HEADER_WITHIN]
    if suffix in {".csv", ".tsv", ".tab"}:
        delimiter = next((it for it, _ in _headers(top)), "") or _likeliest(top)
    else:
        delimiter = next((it for it, cells in _headers(top) if _is_sure(cells, it, top)), "")
    if not delimiter:
        return None
    rows = list(islice((it for it in _rows(text, delimiter) if any(it[1])), MOST_ROWS))
    if len(rows) == MOST_ROWS:
        check_count(len(rows))
    reading = read_worksheets([worksheet_of(rows)] if rows else [], file.hints, "Spreadsheet")
    reading.passed_over += passed_over
    return reading


def _headers(top: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each way to part a line so that one of its cells heads the names, and those cells."""
    for line in top:
        for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
            cells = [it.strip(' "') for it in line.split(delimiter)]
            if len(cells) > 1 and name_among(cells) is not None:
                yield delimiter, cells


def _likeliest(top: list[str]) -> str:
    """Below a lone "Name" there is one column, and a comma is part of a name."""
    if top and name_among([top[0].strip('"')]) is not None:
        return "\t"
    return max(DELIMITERS, key=lambda it: _evenness(top, it))


def _evenness(top: list[str], delimiter: str) -> tuple[int, int]:
    """The most rows that it parts into one number of cells, and that number."""
    widths = Counter(map(len, csv.reader(top, delimiter=delimiter, skipinitialspace=True)))
    return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))


def _is_sure(cells: list[str], delimiter: str, top: list[str]) -> bool:
    """Not a stat line that begins "Monster, AC 5", a label on each line, or a Markdown table."""
    is_labels = sum(bool(fact_called(it.partition(delimiter)[0])) for it in top) > 1
    has_numbers = any(re.search(r"(?i)\b(?:ac|hd|hp) ?[0-9]", it) for it in cells)
    is_prose = any(len(it.split()) > 5 for it in cells)
    has_rows = delimiter != "|" and sum(delimiter in it for it in top) > 1
    return has_rows and not (is_labels or has_numbers or is_prose)


def _rows(text: str, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    for line, cells in delimited_rows(text, delimiter):
        if not any(islice(cells, MOST_COLUMNS, None)):
            del cells[MOST_COLUMNS:]
        if any(cells) and not re.fullmatch(r"```\w*", delimiter.join(cells)):
            yield f"line {line}", [unguarded(it) for it in cells]
