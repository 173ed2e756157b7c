"""XLSX workbooks: every worksheet that has a column of names, or else the first."""

import datetime
import io
import re
import zipfile
from collections.abc import Sequence

from npcs.importing.formulas import unguarded
from npcs.importing.headings import name_among
from npcs.importing.readers.base import File
from npcs.importing.readers.rows import Rows, read_worksheets, worksheet_of
from npcs.importing.records import Reading
from npcs.importing.sources import MOST_BYTES, ZIP_ERRORS, extracted, too_large
from rulebook.core.refusals import Refusal

# A workbook's XML is several times the size of what it says.
GROWTH = 5
LAST_ROW = 50_000
# The 200th, as its length and its letters.
LAST_COLUMN = (2, b"GR")

_FILLED_CELL = re.compile(rb"<(?:\w+:)?c\s[^<>]*?\br=.([A-Za-z]+)([0-9]{1,12})[^<>]*(?<!/)>")


def read(file: File) -> Reading | None:
    if not file.source.is_workbook:
        return None
    sheets = [worksheet_of(rows) for rows in _worksheets(file.source.data) if rows]
    named = [it for it in sheets if name_among(it.headings) is not None]
    return read_worksheets(named or sheets[:1], file.hints, "Workbook")


def _worksheets(data: bytes) -> list[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        is_one = len(book.sheet_names) == 1
        return [
            _rows(it.to_python(skip_empty_area=False), "" if is_one else f"{it.name}, ")
            for it in sheets
        ]
    except (CalamineError, *ZIP_ERRORS):
        raise Refusal("The workbook is damaged, or has a password. Save it again.") from None


def _check_size(data: bytes) -> None:
    """A worksheet is read as one full grid, so a stray cell far away would fill the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [it for it in archive.infolist() if "/media/" not in it.filename]
        if sum(it.file_size for it in parts) > GROWTH * MOST_BYTES:
            raise too_large()
        for cell in (
            it for part in parts for it in _FILLED_CELL.finditer(extracted(archive, part))
        ):
            if int(cell[2]) > LAST_ROW or (len(cell[1]), cell[1].upper()) > LAST_COLUMN:
                where = (cell[1][:3] + cell[2]).decode()
                raise Refusal(f"Cell {where} is far outside any list of NPCs. Clear it.")


def _rows(rows: Sequence[Sequence[object]], prefix: str) -> Rows:
    filled = ((at, row) for at, row in enumerate(rows, 1) if any(row))
    texts = ((f"{prefix}row {at}", [_text(it) for it in row]) for at, row in filled)
    return [it for it in texts if any(it[1])]


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.date):
        return cell.isoformat().removesuffix("T00:00:00")
    return unguarded(str(cell))
