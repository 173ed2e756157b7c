"""CSV, TSV and workbooks: a row for each NPC, under a header that may have a title above it."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from npcs.importing.games import GAMES
from npcs.importing.labelled import NOTES, Table, choices_for, game_for, guess_fields, name_among
from npcs.importing.readers.base import File
from npcs.importing.records import Column, Draft, Hints, Reading, check_count, record
from npcs.importing.sources import MOST_BYTES, ZIP_ERRORS, Source, too_large
from rulebook.bx.reading.labels import fact_called
from rulebook.core.refusals import Refusal

MOST_COLUMNS = 200
HEADER_WITHIN = 20
DELIMITERS = [",", ";", "\t", "|"]
# A workbook's XML is several times the size of what it says.
WORKBOOK_GROWTH = 5

# What keeps a spreadsheet from running a cell as a formula.
_GUARD = re.compile(r"^'(?=['=+\-@\t\r])")
_DATE = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}|(?i:[0-9]{1,2}-(?:jan|feb|mar|apr|may|jun|jul|aug))"
)

type Rows = list[tuple[str, list[str]]]
"""Each row's place, and its cells."""


@dataclass
class Sheet:
    headings: list[str]
    rows: Rows


def read_workbook(file: File) -> Reading | None:
    if not file.source.is_workbook:
        return None
    sheets = [_sheet(rows) for rows in _worksheets(file.source) if rows]
    named = [it for it in sheets if name_among(it.headings) is not None]
    return _read(named or sheets[:1], file.hints, "Workbook")


def read_delimited(file: File) -> Reading | None:
    """Under another name, or pasted, it must look like a spreadsheet near the top."""
    text, is_declared = file.source.text, file.source.suffix in {".csv", ".tsv", ".tab"}
    delimiter = _delimiter(text, is_declared=is_declared)
    if not delimiter or (file.source.suffix in {".md", ".markdown"}):
        return None
    rows = [it for it in _rows(text, delimiter) if any(it[1])]
    return _read([_sheet(rows)] if rows else [], file.hints, "Spreadsheet")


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
        if not (line == 1 and re.match("sep=.?$", delimiter.join(cells))):
            yield f"line {line}", [_GUARD.sub("", it.strip()) for it in cells]
        line = reader.line_num + 1


def _worksheets(source: Source) -> list[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if source.data.startswith(b"PK"):
            members = zipfile.ZipFile(io.BytesIO(source.data)).infolist()
            if sum(it.file_size for it in members) > WORKBOOK_GROWTH * MOST_BYTES:
                raise too_large()
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        return [
            _worksheet(
                book.get_sheet_by_name(name).to_python(skip_empty_area=False),
                f"{name}, " * (len(book.sheet_names) > 1),
            )
            for name in book.sheet_names
        ]
    except (CalamineError, *ZIP_ERRORS):
        raise Refusal("The workbook is damaged, or has a password. Save it again.") from None


def _worksheet(rows: Sequence[Sequence[object]], prefix: str) -> Rows:
    texts = ((f"{prefix}row {at}", [_text(it) for it in row]) for at, row in enumerate(rows, 1))
    return [it for it in texts if any(it[1])]


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.date):
        return cell.isoformat().removesuffix("T00:00:00")
    return _GUARD.sub("", str(cell).strip())


def _sheet(rows: Rows) -> Sheet:
    """The header is the row that names most fields, or else the first that is nearly full."""
    top = [cells for _, cells in rows[:HEADER_WITHIN]]
    widest = max(sum(map(bool, cells)) for cells in top)
    scores = [
        (_known(cells), sum(map(bool, cells)) * 2 > widest, -at) for at, cells in enumerate(top)
    ]
    at = -max(scores)[2]
    body = [it for it in rows[at + 1 :] if it[1] != top[at]]
    width = max(_width(cells) for cells in [top[at], *(cells for _, cells in body)])
    if width > MOST_COLUMNS:
        raise Refusal(f"It has {width:,} columns, and Retinue reads {MOST_COLUMNS} at most.")
    pairs = zip_longest(range(1, width + 1), top[at][:width], fillvalue="")
    headings = [" ".join(str(heading).split()) or f"Column {number}" for number, heading in pairs]
    return Sheet(headings, body)


def _width(cells: list[str]) -> int:
    return max((at for at, cell in enumerate(cells, 1) if cell), default=0)


def _known(cells: list[str]) -> int:
    """A lone "Monster" may be a title or a value, so it takes two to make a header."""
    cells = cells[:MOST_COLUMNS]
    known = max(sum(bool(game.field_for(it)) for it in cells) for game in GAMES.values())
    has_name = name_among(cells) is not None and sum(map(bool, cells)) > 1
    return known + 2 * has_name if known > 2 or has_name else 0


def _read(sheets: list[Sheet], hints: Hints, kind: str) -> Reading:
    check_count(sum(len(it.rows) for it in sheets))
    reading = Reading(kind=kind)
    for sheet in sheets:
        _read_sheet(sheet, hints, reading)
    if not reading.records:
        raise Refusal("It has no rows below its header.")
    return reading


def _read_sheet(sheet: Sheet, hints: Hints, reading: Reading) -> None:
    """Worksheets with the same headings share their columns, and so the GM's choices."""
    width = len(sheet.headings)
    cells = [[*row, *[""] * width][:width] for _, row in sheet.rows]
    game = game_for(sheet.headings, hints)
    guesses = guess_fields(sheet.headings, cells, game)
    if "name" not in guesses:
        guesses[_wordiest(cells, guesses)] = "name"
    reading.columns_system = reading.columns_system or (game.system if game else "")
    offered = choices_for(game.system if game else "")
    chosen = [hints.columns.get(at) for at in _columns(sheet.headings, cells, guesses, reading)]
    fields = [
        it if it and it in offered else guess for it, guess in zip(chosen, guesses, strict=True)
    ]
    if "name" in chosen:
        fields = [
            NOTES if it == "name" and mine != "name" else it
            for it, mine in zip(fields, chosen, strict=True)
        ]
    table = Table(sheet.headings, fields, game, cells, hints)
    reading.records += [
        record(place, table.name(at), partial(_draft, table, at))
        for at, (place, _) in enumerate(sheet.rows)
        if not table.is_blank(at)
    ]


def _columns(
    headings: list[str], cells: list[list[str]], guesses: list[str], reading: Reading
) -> list[int]:
    known = {(it.heading, it.guess): at for at, it in enumerate(reading.columns)}
    places = []
    for at, (heading, guess) in enumerate(zip(headings, guesses, strict=True)):
        places.append(known.get((heading, guess), len(reading.columns)))
        if places[-1] == len(reading.columns):
            sample = next((row[at] for row in cells if row[at]), "")
            reading.columns.append(Column(heading, sample[:60], guess))
    return places


def _wordiest(cells: list[list[str]], guesses: list[str]) -> int:
    """With no heading to say so, names are in the first spare column that holds words."""
    spare = [at for at, guess in enumerate(guesses) if guess == NOTES]
    wordy = (at for at in spare if cells and re.search(r"[^\W\d]{2}", cells[0][at]))
    return next(wordy, 0)


def _draft(table: Table, at: int) -> Draft:
    if dated := next(filter(_DATE.fullmatch, table.rows[at].get("hd", ())), None):
        raise Refusal(
            f"“Hit Dice” is the date {dated}, which a spreadsheet makes of 1-1 or 1/2. "
            "Format that column as text and type it again."
        )
    return table.draft(at)
