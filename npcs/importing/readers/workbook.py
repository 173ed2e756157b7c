"""XLSX workbooks: every worksheet that has a column of names, or else the first."""

import datetime
import io
from collections.abc import Sequence

from campaign.workbook_size import check_size
from npcs.importing.formulas import unguarded
from npcs.importing.headings import name_among
from npcs.importing.readers.base import File
from npcs.importing.readers.rows import Rows, read_worksheets, worksheet_of
from npcs.importing.records import Reading
from npcs.importing.sources import ZIP_ERRORS
from rulebook.core.refusals import Refusal


def read(file: File) -> Reading | None:
    if not file.source.is_workbook:
        return None
    sheets = [worksheet_of(rows) for rows in _worksheets(file.source.data) if rows]
    named = [it for it in sheets if name_among(it.headings) is not None]
    return read_worksheets(named or sheets[:1], file.hints, "Workbook")


def _worksheets(data: bytes) -> list[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        is_one = len(book.sheet_names) == 1
        return [
            _rows(it.to_python(skip_empty_area=False), "" if is_one else f"{it.name}, ")
            for it in sheets
        ]
    except (CalamineError, *ZIP_ERRORS):
        raise Refusal("The workbook is damaged, or has a password. Save it again.") from None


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
