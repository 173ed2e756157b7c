"""For CSV and workbooks: a row for each NPC, under a header that may have a title above it."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import compress, zip_longest
from statistics import median_high

from campaign.workbook_size import MOST_BYTES, MOST_COLUMNS, too_large
from npcs.importing.headings import SECRET, choices_for, guess_fields, mapper_for, name_among
from npcs.importing.labelled import Grid
from npcs.importing.mappers import candidates
from npcs.importing.mappers.base import NOTES, REST
from npcs.importing.records import Column, Hints, Reading, RecordDraft, check_count, record
from rulebook.core import limits
from rulebook.core.refusals import Refusal

MOST_IN_WORKBOOK = 600
HEADER_WITHIN = 20
# Even with the header repeated above each NPC, this many rows are too many.
MOST_ROWS = 2 * limits.ROSTER + HEADER_WITHIN + 1

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}.*|[0-9]{1,2}[./-][0-9]{1,2}[./-](?:19|20)[0-9]{2}|4[0-9]{4}"
    rf"|[0-9]{{1,2}}[-. ]+{_MONTH}(?:[- ][0-9]+)?|{_MONTH}[- ][0-9]{{1,4}}",
    re.IGNORECASE,
)
_DATED = {"hd": "Hit Dice", "damage": "Damage"}

type Rows = list[tuple[str, list[str]]]
"""Each row's place, and its cells."""


@dataclass
class Worksheet:
    headings: list[str]
    rows: Rows
    name: str = ""

    @property
    def holds_npcs(self) -> bool:
        return name_among(self.headings) is not None or bool(_known(self.headings))

    @property
    def labels_size(self) -> int:
        """A cell may go to the notes with its heading before it."""
        sizes = [len(it) for it in self.headings]
        return sum(sum(compress(sizes, cells)) for _, cells in self.rows)


def worksheet_of(rows: Rows, name: str = "") -> Worksheet:
    """The header is the row that names most fields, or else the first that is nearly full."""
    rows = _upright(rows)
    top = [cells for _, cells in rows[:HEADER_WITHIN]]
    widest = max(sum(map(bool, cells)) for cells in top)
    scores = [
        (_known(cells), sum(map(bool, cells)) * 2 > widest, -at) for at, cells in enumerate(top)
    ]
    at = -max(scores)[2]
    is_record = not _known(top[at]) and any(it.isdecimal() for it in top[at])
    header = [] if is_record else top[at]
    body = [it for it in rows[at:] if it[1] != header]
    width = max(_width(cells) for cells in [header, *(cells for _, cells in body)])
    if width > MOST_COLUMNS:
        raise Refusal(f"It has {width:,} columns, and Retinue reads {MOST_COLUMNS} at most.")
    pairs = zip_longest(range(1, width + 1), header[:width], fillvalue="")
    headings = [" ".join(str(heading).split()) or f"Column {number}" for number, heading in pairs]
    return Worksheet(headings, body, name)


def _upright(rows: Rows) -> Rows:
    """Some tables have their headings down the side, and a column for each NPC."""
    labels = [cells[0] for _, cells in rows]
    across = max(_known(cells) for _, cells in rows[:HEADER_WITHIN])
    is_sideways = len(rows) <= MOST_COLUMNS and _known(labels) > across
    if not (is_sideways and _most_fields(labels) > 2):
        return rows
    check_count(max(_width(cells) for _, cells in rows) - 1)
    columns = zip_longest(*(cells for _, cells in rows if any(cells[1:])), fillvalue="")
    return [(f"column {at}", list(it)) for at, it in enumerate(columns, 1) if any(it)] or rows


def _most_fields(cells: list[str]) -> int:
    return max(sum(bool(it.field_for(cell)) for cell in cells) for it in candidates(Hints()))


def _width(cells: list[str]) -> int:
    return max((at for at, cell in enumerate(cells, 1) if cell), default=0)


def _known(cells: list[str]) -> int:
    """A lone "Monster" may be a title or a value, so it takes two to make a header."""
    cells = cells[:MOST_COLUMNS]
    known = _most_fields(cells)
    has_name = name_among(cells) is not None and sum(map(bool, cells)) > 1
    return known + 2 * has_name if known > 2 or has_name else 0


def read_worksheets(sheets: list[Worksheet], hints: Hints, kind: str) -> Reading:
    check_count(sum(len(it.rows) for it in sheets))
    if sum(it.labels_size for it in sheets) > MOST_BYTES:
        raise too_large()
    reading = Reading(kind=kind)
    for sheet in sheets:
        _read_worksheet(sheet, hints, reading)
    if len(reading.columns) > MOST_IN_WORKBOOK:
        raise Refusal(f"Its worksheets have over {MOST_IN_WORKBOOK} headings. Bring them in lots.")
    if not reading.records:
        raise Refusal("It has no rows below its header.")
    return reading


def _read_worksheet(sheet: Worksheet, hints: Hints, reading: Reading) -> None:
    """Worksheets with the same headings share their columns, and so the GM's choices."""
    width = len(sheet.headings)
    cells = [[*row, *[""] * width][:width] for _, row in sheet.rows]
    mapper = mapper_for(sheet.headings, cells, hints)
    guesses = guess_fields(sheet.headings, cells, mapper, hints)
    if "name" not in guesses:
        guesses[_wordiest(cells, guesses)] = "name"
    reading.columns_system = reading.columns_system or (mapper.system.key if mapper else "")
    offered = choices_for(mapper)
    chosen = [hints.columns.get(at) for at in _columns(sheet.headings, cells, guesses, reading)]
    fields = [
        it if it and it in offered else guess for it, guess in zip(chosen, guesses, strict=True)
    ]
    if "name" in chosen:
        fields = [
            NOTES if it == "name" and mine != "name" else it
            for it, mine in zip(fields, chosen, strict=True)
        ]
    usual = min(median_high([width, *(len(row) for _, row in sheet.rows)]), width)
    grid = Grid(sheet.headings, fields, mapper, cells, hints)
    reading.records += [
        record(place, grid.name(at), partial(_draft, grid, at, sheet, len(row) < usual))
        for at, (place, row) in enumerate(sheet.rows)
        if not grid.is_nobody(at)
    ]
    nobody = (place for at, (place, _) in enumerate(sheet.rows) if grid.is_nobody(at))
    reading.passed_over += (f"{place}, which is nobody" for place in nobody)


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
    spare = [at for at, guess in enumerate(guesses) if guess in {NOTES, REST}]
    wordy = (at for at in spare if cells and re.search(r"[^\W\d]{2}", cells[0][at]))
    return next(wordy, 0)


def _draft(grid: Grid, at: int, sheet: Worksheet, is_short: bool) -> RecordDraft:
    for field, title in _DATED.items():
        if dated := next(filter(_DATE.fullmatch, grid.rows[at].get(field, ())), None):
            raise Refusal(
                f"“{title}” is the date {dated[:20]}, which a spreadsheet makes of 1-1 or 1/2. "
                "Format that column as text and type it again."
            )
    draft = grid.draft(at)
    if SECRET.search(sheet.name):
        draft.keep_calling_private()
    if is_short and "sheet" in draft.fields:
        draft.remarks.append("Its row has too few cells. Check that each is under its heading.")
    return draft
