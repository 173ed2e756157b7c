"""XLSX workbooks: every worksheet that has names or stats, or else the first."""

from npcs.importing.formulas import unguarded
from npcs.importing.readers.base import File
from npcs.importing.readers.rows import Rows, read_worksheets, worksheet_of
from npcs.importing.records import Reading
from npcs.spreadsheets import Cells, worksheets
from rulebook.core.refusals import Refusal
from rulebook.core.words import listed


def read(file: File) -> Reading | None:
    if not file.source.is_workbook:
        return None
    every, passed_over = worksheets(file.source.data, "any list of NPCs")
    has_several = len(every) + len(passed_over) > 1
    sheets = {
        name: worksheet_of(rows, name)
        for name, cells in every.items()
        if (rows := _filled_rows(cells, f"{name}, " if has_several else ""))
    }
    wanted = [name for name, it in sheets.items() if it.holds_npcs] or list(sheets)[:1]
    others = (name for name in sheets if name not in wanted)
    passed_over += (f"the worksheet “{it}”, which has no column of names or stats" for it in others)
    if passed_over and not wanted:
        raise Refusal(f"Retinue passed over {listed(passed_over)}.")
    reading = read_worksheets([sheets[it] for it in wanted], file.hints, "Workbook")
    reading.passed_over += passed_over
    return reading


def _filled_rows(cells: Cells, prefix: str) -> Rows:
    rows = ((f"{prefix}row {at}", [unguarded(it) for it in row]) for at, row in enumerate(cells, 1))
    return [(place, row) for place, row in rows if any(row)]
