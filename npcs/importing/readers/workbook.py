"""XLSX workbooks: every worksheet that has names or stats, or else the first."""

import datetime
import io
from collections.abc import Iterator, Sequence

from campaign.workbook_size import check_size
from npcs.importing.formulas import unguarded
from npcs.importing.readers.base import File
from npcs.importing.readers.rows import Rows, read_worksheets, worksheet_of
from npcs.importing.records import Reading
from npcs.importing.sources import ZIP_ERRORS
from rulebook.core.refusals import Refusal
from rulebook.core.words import listed


def read(file: File) -> Reading | None:
    if not file.source.is_workbook:
        return None
    passed_over: list[str] = []
    sheets = {
        name: worksheet_of(rows, name) for name, rows in _worksheets(file.source.data, passed_over)
    }
    wanted = [name for name, it in sheets.items() if it.holds_npcs] or list(sheets)[:1]
    others = (name for name in sheets if name not in wanted)
    passed_over += (f"the worksheet “{it}”, which has no column of names or stats" for it in others)
    if passed_over and not wanted:
        raise Refusal(f"Retinue passed over {listed(passed_over)}.")
    reading = read_worksheets([sheets[it] for it in wanted], file.hints, "Workbook")
    reading.passed_over += passed_over
    return reading


def _worksheets(data: bytes, passed_over: list[str]) -> Iterator[tuple[str, Rows]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            name, prefix = sheet.name, f"{sheet.name}, " * (len(book.sheet_names) > 1)
            if sheet.visible != SheetVisibleEnum.Visible:
                passed_over.append(f"the worksheet “{name}”, which is hidden")
                continue
            try:
                cells = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            except OverflowError:
                passed_over.append(
                    f"the worksheet “{name}”, where a cell’s date or duration is too large. "
                    "Format it as a number"
                )
                continue
            if rows := _rows(cells, prefix):
                yield name, rows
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
