"""The cells of a CSV file, of rows copied from a spreadsheet, and of a workbook."""

import csv
import re
from collections import Counter

from npcs import spreadsheets
from npcs.random_tables.reading.grids import Row
from npcs.random_tables.reading.lists import ListLine, has_ranges_as_labels
from npcs.random_tables.reading.ranges import in_cell

_TOP = 40
_DEFAULT_NAME = re.compile(r"(?i)^(?:sheet|tabelle|feuil|hoja) ?[0-9]*$")


def delimiter_of(text: str, *, is_csv: bool) -> str:
    """Nothing, if it is not in columns. A comma in a plain list is only a comma."""
    top = [it for it in text[:100_000].split("\n") if it.strip()][:_TOP]
    if top and (declared := re.fullmatch(r"sep=(.)", top[0])):
        return declared[1]
    if 2 * sum("\t" in it.strip() and not re.match(r"\s*[•*|-]\s", it) for it in top) > len(top):
        return "\t"
    if _lists_faces(top):
        return ""
    parted = {
        it: list(csv.reader(top, delimiter=it, skipinitialspace=True)) for it in ",;|"[: 2 + is_csv]
    }
    for delimiter, rows in parted.items():
        numbered = sum(
            len(it) > 1 and bool(in_cell(next(filter(None, it), "").strip())) for it in rows
        )
        if 2 * numbered >= len(rows) > 1:
            return delimiter
    if not is_csv:
        return ""
    best = max(parted, key=lambda it: _even_rows(parted[it]))
    return best if 3 * _even_rows(parted[best]) >= 2 * len(top) else "\t"


def _lists_faces(top: list[str]) -> bool:
    """In "1,2 Rain" above "3,4 Snow", the commas part faces of a die and not columns."""
    numbered = [it.strip() for it in top if re.match(r"\s*[0-9]+[-–,.:) ]", it)]
    has_commas = any(re.match(r"[0-9]+,", it) for it in numbered)
    return has_commas and has_ranges_as_labels([ListLine.read(it) for it in numbered])


def _even_rows(rows: list[Row]) -> int:
    return max(Counter(len(it) for it in rows if len(it) > 1).values(), default=0)


def delimited(text: str, delimiter: str) -> list[Row]:
    return [_on_one_line(cells) for _, cells in spreadsheets.delimited_rows(text, delimiter)]


def worksheets(data: bytes) -> tuple[list[tuple[str, list[Row]]], list[str]]:
    """Each with its name, unless the spreadsheet gave it that, and those that are passed over."""
    sheets, passed_over = spreadsheets.worksheets(data, "any random table")
    named = [
        (_DEFAULT_NAME.sub("", name), [_on_one_line(it) for it in rows])
        for name, rows in sheets.items()
    ]
    return named, passed_over


def _on_one_line(cells: Row) -> Row:
    return [" ".join(it.split()) for it in cells]
