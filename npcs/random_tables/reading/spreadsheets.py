"""The cells of a CSV file, of rows copied from a spreadsheet, and of a workbook."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections import Counter

from campaign.workbook_size import check_size
from npcs.random_tables.reading.grids import Row
from npcs.random_tables.reading.lists import Line, has_ranges_as_labels
from npcs.random_tables.reading.ranges import in_cell
from rulebook.core.refusals import Refusal

_TOP = 40
_DAMAGED = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, NotImplementedError)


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
    return has_commas and has_ranges_as_labels([Line.read(it) for it in numbered])


def _even_rows(rows: list[Row]) -> int:
    return max(Counter(len(it) for it in rows if len(it) > 1).values(), default=0)


def delimited(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(f"{text}\n"), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n") and f"{text}\n".endswith(cells[-1]):
                raise Refusal(f"A quotation mark on line {line} is never closed.")
            if not re.fullmatch(r"sep=.?", delimiter.join(cells)):
                rows.append([" ".join(it.split()) for it in cells])
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(f"A cell on line {line} is too long. Is a quotation mark open?") from None
    return rows


def worksheets(data: bytes) -> list[tuple[str, list[Row]]]:
    """Each with its name, unless that is the one that the spreadsheet gave it."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        check_size(data, "any random table")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [(it, book.get_sheet_by_name(it).to_python()) for it in book.sheet_names]
    except (CalamineError, *_DAMAGED):
        raise Refusal("The workbook is damaged, or has a password. Save it again.") from None
    return [
        (
            re.sub(r"(?i)^(?:sheet|tabelle|feuil|hoja) ?[0-9]*$", "", name),
            [[*map(_text, it)] for it in rows],
        )
        for name, rows in sheets
    ]


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.date):
        return cell.isoformat().removesuffix("T00:00:00")
    return " ".join(str(cell).split())
