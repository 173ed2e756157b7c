"""The cells of a CSV file or a workbook, for the importers of NPCs and of random tables."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence

from campaign.workbook_size import MOST_BYTES, check_size
from rulebook.core.refusals import Refusal

type Cells = list[list[str]]

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, NotImplementedError)


def delimited_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on, but for Excel's "sep=;"."""
    csv.field_size_limit(MOST_BYTES)
    text = text.removesuffix("\n") + "\n"
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        if cells and cells[-1].endswith("\n") and text.endswith(cells[-1]):
            raise Refusal(f"A quotation mark on line {line} is never closed.")
        if not re.fullmatch(r"sep=.?", delimiter.join(cells)):
            yield line, cells
        line = reader.line_num + 1


def worksheets(data: bytes, holding: str) -> tuple[dict[str, Cells], list[str]]:
    """Each worksheet's cells by its name, and those that were passed over, with the reason.

    `holding` says what the workbook should hold, for when it is far too large.
    """
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    sheets, passed_over = {}, []
    try:
        check_size(data, holding)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                passed_over.append(f"the worksheet “{sheet.name}”, which is hidden")
                continue
            try:
                rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            except OverflowError:
                passed_over.append(
                    f"the worksheet “{sheet.name}”, where a cell’s date or duration is too large. "
                    "Format it as a number"
                )
            else:
                sheets[sheet.name] = [_texts(row) for row in rows]
    except (CalamineError, *ZIP_ERRORS):
        raise Refusal("The workbook is damaged, or has a password. Save it again.") from None
    return sheets, passed_over


def _texts(row: Sequence[object]) -> list[str]:
    return [_text(it) for it in row] if any(it != "" for it in row) else []


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.date):
        return cell.isoformat().removesuffix("T00:00:00")
    return str(cell)
