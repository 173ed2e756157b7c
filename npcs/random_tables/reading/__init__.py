"""Reading random tables from what a GM pastes or drops. It needs no database."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from campaign.decoding import text_of
from npcs.random_tables.reading import documents, grids, objects, spreadsheets
from npcs.random_tables.reading.columns import Columns
from npcs.random_tables.reading.drafts import Draft
from npcs.random_tables.reading.ranges import split_dice
from rulebook.core import limits
from rulebook.core.random_tables.checking import faults
from rulebook.core.random_tables.model import RandomTable, free_name, name_key, nestable
from rulebook.core.refusals import Refusal
from rulebook.core.words import capitalized, counted

MOST_MB = 5
MOST_BYTES = MOST_MB * 2**20
MOST_ROWS = 50_000
UNNAMED = "Random table"

_DOUBTFUL = "A short list with no die, among prose. It is left out unless you tick it."
_FENCED = re.compile(r"(?s)```(\w*)\n(.*)\n```")
_SAYS_NOTHING = {"", "result", "results", "text", "entry", "description", "outcome"}
_INVISIBLE = str.maketrans("\xa0\u202f\u2009", "   ", "\ufeff\u200b\xad")
_COPY_THE_TEXT = "Retinue does not read this kind of file. Copy the text and paste it."
_ADVICE = dict.fromkeys((".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"), _COPY_THE_TEXT)
_ADVICE |= dict.fromkeys((".xls", ".ods", ".numbers"), "Save this workbook as XLSX or CSV.")
_ADVICE |= dict.fromkeys(
    (".ldb", ".yml", ".yaml"), "Use Foundry’s “Export Data”, which gives JSON."
)
_ADVICE[".zip"] = "Unpack the ZIP, and choose the files in it."


@dataclass(frozen=True)
class Source:
    """A file, or with no name a paste."""

    name: str
    data: bytes | str


@dataclass
class Found:
    """A random table, or else the `problem` with it."""

    name: str
    random_table: RandomTable | None = None
    problem: str = ""
    remarks: list[str] = field(default_factory=list)
    is_named: bool = True
    is_wanted: bool = True

    @cached_property
    def nested(self) -> list[str]:
        return self.random_table.nested if self.random_table else []


@dataclass
class Reading:
    found: list[Found] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def read(sources: Sequence[Source], columns: Columns = "") -> Reading:
    """A file that cannot be read is named among the `problems`, and the rest are still read."""
    if sum(len(it.data) for it in sources) > MOST_BYTES:
        raise Refusal(f"One import takes {MOST_MB} MB at most. Bring them in several lots.")
    reading, drafts = Reading(), list[Draft]()
    for source in sources:
        about = f"{source.name}: " if source.name else ""
        try:
            own, remarks = _drafts(source, columns)
        except Refusal as refusal:
            reading.problems.append(f"{about}{refusal}")
            continue
        if not own:
            reading.problems.append(f"{about}No list or table was found.")
        reading.remarks += [f"{about}{it}" for it in remarks]
        drafts += own
        _require_few(len(drafts), sum(len(it.items) for it in drafts))
    taken: set[str] = set()
    reading.found = [_settled(it, taken) for it in drafts]
    return reading


def _require_few(random_tables: int, rows: int) -> None:
    if random_tables > limits.RANDOM_TABLES or rows > MOST_ROWS:
        raise Refusal(
            f"One import takes {limits.RANDOM_TABLES} random tables and {MOST_ROWS:,} rows at "
            "most. Bring them in several lots."
        )


def _drafts(source: Source, columns: Columns) -> tuple[list[Draft], list[str]]:
    """The file's random tables, and remarks on what was left out of them."""
    path, data = PurePosixPath(unicodedata.normalize("NFC", source.name)), source.data
    suffix = path.suffix.lower()
    if suffix in _ADVICE:
        raise Refusal(_ADVICE[suffix])
    title = capitalized(split_dice(path.stem.replace("_", " "))[0])
    if isinstance(data, bytes) and data.startswith(b"PK\3\4"):
        sheets, passed_over = spreadsheets.worksheets(data)
        remarks = [f"Retinue passed over {it}." for it in passed_over]
        _require_few(0, sum(len(rows) for _, rows in sheets) // 2)
        drafts = [
            it for sheet, rows in sheets for it in grids.read(rows, split_dice(sheet), columns)
        ]
    else:
        drafts, prose = _from_text(
            data if isinstance(data, str) else text_of(data), suffix, columns
        )
        remarks = [_about_prose(prose)] if drafts and prose else []
    for draft in drafts:
        if title and draft.name.casefold() in _SAYS_NOTHING:
            draft.name = title
    return drafts, remarks


def _about_prose(lines: list[str]) -> str:
    return f"Left out as prose: {counted(len(lines), 'line')}, beginning “{lines[0][:60]}”."


def _from_text(text: str, suffix: str, columns: Columns) -> tuple[list[Draft], list[str]]:
    text = unicodedata.normalize("NFC", "\n".join(text.splitlines())).translate(_INVISIBLE)
    if text.count("```") == 2 and (fenced := _FENCED.fullmatch(text.strip())):
        text, suffix = fenced[2], f".{fenced[1]}" if fenced[1] else suffix
    if suffix == ".json" or objects.is_json(text):
        return objects.read(text), []
    _require_few(0, text.count("\n") // 2)
    is_markdown, is_csv = suffix in {".md", ".markdown"}, suffix in {".csv", ".tsv"}
    if not is_markdown and (delimiter := spreadsheets.delimiter_of(text, is_csv=is_csv)):
        return grids.read(spreadsheets.delimited(text, delimiter), ("", ""), columns), []
    return documents.read(text, columns)


def _settled(draft: Draft, taken: set[str]) -> Found:
    is_named = draft.name.strip().casefold() not in _SAYS_NOTHING
    draft.name = free_name(nestable(draft.name) if is_named else UNNAMED, taken)
    taken.add(name_key(draft.name))
    try:
        random_table = draft.settled()
    except Refusal as refusal:
        return Found(draft.name, problem=str(refusal))
    remarks = [*draft.remarks[:10], *faults(random_table)]
    remarks += [_DOUBTFUL] if draft.is_doubtful else []
    return Found(draft.name, random_table, "", remarks, is_named, not draft.is_doubtful)
