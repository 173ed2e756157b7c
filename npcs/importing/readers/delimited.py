"""CSV and TSV, as a file or as rows copied from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator

from npcs.importing.headings import name_among
from npcs.importing.readers.base import File
from npcs.importing.readers.rows import HEADER_WITHIN, read_sheets, sheet_of, unguarded
from npcs.importing.records import Reading
from npcs.importing.sources import MOST_BYTES
from rulebook.bx.reading.labels import fact_called
from rulebook.core.refusals import Refusal

DELIMITERS = [",", ";", "\t", "|"]


def read(file: File) -> Reading | None:
    """Under another name, or pasted, it must look like a spreadsheet near the top."""
    text, suffix = file.source.text, file.source.suffix
    delimiter = _delimiter(text, is_declared=suffix in {".csv", ".tsv", ".tab"})
    if not delimiter or suffix in {".md", ".markdown"}:
        return None
    rows = [it for it in _rows(text, delimiter) if any(it[1])]
    return read_sheets([sheet_of(rows)] if rows else [], file.hints, "Spreadsheet")


def _delimiter(text: str, *, is_declared: bool) -> str:
    """The one that makes a header of some line. Failing that, what CleverCSV sees."""
    top = [it for it in text[:100_000].split("\n") if it.strip()][:HEADER_WITHIN]
    for line in top:
        for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
            cells = [it.strip(' "') for it in line.split(delimiter)]
            is_header = len(cells) > 1 and name_among(cells) is not None
            is_sure = is_declared or (delimiter != "|" and _is_header_alone(cells, delimiter, top))
            if is_header and is_sure:
                return delimiter
    if not is_declared:
        return ""
    if top and name_among([top[0].strip('"')]) is not None:
        return ","
    import clevercsv

    dialect = clevercsv.Detector().detect("\n".join(top)[:10_000], delimiters=DELIMITERS)
    return (dialect and dialect.delimiter) or ","


def _is_header_alone(cells: list[str], delimiter: str, top: list[str]) -> bool:
    """Not a stat line that begins "Monster, AC 5", nor a block with a label on each line."""
    is_labels = sum(bool(fact_called(it.partition(delimiter)[0])) for it in top) > 1
    has_numbers = any(re.search(r"(?i)\b(?:ac|hd|hp) ?[0-9]", it) for it in cells)
    is_prose = any(len(it.split()) > 5 for it in cells)
    return not (is_labels or has_numbers or is_prose) and sum(delimiter in it for it in top) > 1


def _rows(text: str, delimiter: str) -> Iterator[tuple[str, list[str]]]:
    csv.field_size_limit(MOST_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        if cells and cells[-1].endswith("\n") and text.endswith(cells[-1]):
            raise Refusal(f"A quotation mark on line {line} is never closed.")
        if not re.fullmatch(r"sep=.?|```\w*", delimiter.join(cells)):
            yield f"line {line}", [unguarded(it) for it in cells]
        line = reader.line_num + 1
