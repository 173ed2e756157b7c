"""Values under headings whose fields are settled, as drafts."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from npcs.importing.headings import (
    COMMON,
    NOTHING,
    SHEET_PREFIX,
    fate_in,
    says_dead,
    says_private,
    tier_in,
)
from npcs.importing.mappers.base import IGNORE, REST, SHEET, Row, SheetMapper, first, items_in
from npcs.importing.markup import as_our_links, from_html, without_wiki_links
from npcs.importing.records import Hints, RecordDraft
from rulebook.core.engine.system import AnySystem
from rulebook.core.state.figure import FATES
from rulebook.core.state.profile import PERSON, PROSE, Profile

_AS_TYPED = {"name", "alias", "tags", "public_notes", "private_notes"}
_AS_EXPORTED = {*_AS_TYPED, *PERSON}
_NO_GROUP = {"none", "unknown", "unaffiliated", "no faction", "?", "tbd"}
_NEEDLESS_POINT = re.compile(r"^(-?[0-9]+)[.,]00?$")


@dataclass
class Grid:
    """Rows of cells, with each column's field settled."""

    headings: Sequence[str]
    fields: Sequence[str]
    mapper: SheetMapper | None
    cells: Sequence[Sequence[str]]
    hints: Hints

    def __post_init__(self) -> None:
        if "system" not in self.fields:
            self.cells = [[_without_html(it) for it in row] for row in self.cells]
        self.rows = [self._row(it) for it in self.cells]
        self._fill = self.mapper.filler(self.rows, self.hints) if self.mapper else None

    def _row(self, cells: Sequence[str]) -> Row:
        row: Row = {}
        as_typed = _AS_EXPORTED if "system" in self.fields else _AS_TYPED
        for heading, field, written in zip(self.headings, self.fields, cells, strict=True):
            cell = (
                _with_links(field, written)
                if "[[" in written and "system" not in self.fields
                else written
            )
            if field == REST and cell.casefold() not in NOTHING:
                row.setdefault(field, []).append(f"{heading}: {cell}")
            elif cell and field in as_typed:
                row.setdefault(field, []).append(cell)
            elif cell.casefold() not in NOTHING:
                row.setdefault(field, []).append(_NEEDLESS_POINT.sub(r"\1", cell))
        return row

    def is_nobody(self, at: int) -> bool:
        """A row with nothing that would be kept, or the totals at the foot."""
        is_foot = at == len(self.rows) - 1 and "system" not in self.rows[at]
        is_total = is_foot and any(
            it.casefold() in {"total", "totals"} for it in self.cells[at][:2]
        )
        return is_total or self.rows[at].keys() <= {IGNORE}

    def name(self, at: int) -> str:
        first_part, *others = self.rows[at].get("name") or [""]
        rest = (
            it for it in others if it.casefold() not in NOTHING and it not in first_part.split()
        )
        return " ".join([first_part, *rest])

    def draft(self, at: int) -> RecordDraft:
        row, draft = self.rows[at], RecordDraft(system_is_guessed=True)
        _fill_common(row, draft)
        cells = list(zip(self.headings, self.fields, self.cells[at], strict=True))
        said = [(heading, cell) for heading, _, cell in cells]
        if says_dead(said):
            draft.life.fate = "dead"
        if "system" not in row and says_private(said):
            draft.keep_calling_private()
        if "system" in row:
            _fill_exported(self.hints.system_called(first(row, "system")), cells, draft)
        if self._fill and "sheet" not in draft.fields:
            self._fill(row, draft)
        placed = {IGNORE, *COMMON} | ({SHEET} if "system" in row else set())
        if self.mapper and "sheet" in draft.fields:
            placed |= self.mapper.fields.keys()
        unplaced = (
            (heading, as_our_links(cell)) for heading, field, cell in cells if field not in placed
        )
        draft.note(it for it in unplaced if it[1].casefold() not in NOTHING)
        return draft


def _without_html(cell: str) -> str:
    return from_html(cell) if cell.startswith(("<p>", "<p ", "<div", "<ul>")) else cell


def _with_links(field: str, cell: str) -> str:
    return (as_our_links if field in PROSE else without_wiki_links)(cell)


def _fill_common(row: Row, draft: RecordDraft) -> None:
    fields = draft.fields
    fields |= {name: first(row, name) for name in ("alias", "in_party") if name in row}
    # Retinue's own file, which has a system column, puts each on a line of its own.
    joint = "\n" if "system" in row else ""
    fields["tags"] = items_in(row, "tags", joint)
    fields["public_notes"] = "\n\n".join(row.get("public_notes", ()))
    draft.notes += row.get("private_notes", ())
    groups = items_in(row, "groups", joint)
    draft.join(*(it for it in groups if joint or it.casefold() not in _NO_GROUP))
    draft.note([*_fill_person(row, draft), *_fill_status(row, draft)])


def _fill_person(row: Row, draft: RecordDraft) -> Iterator[tuple[str, str]]:
    """What is too long for its field, or is no attitude, is given back for the notes."""
    for name in filter(row.get, PERSON):
        text = "; ".join(row[name])
        value = text.casefold() if name == "attitude" else text
        try:
            Profile.model_validate({"name": "Anyone", name: value})
        except ValidationError:
            yield COMMON[name], text
        else:
            draft.fields[name] = value


def _fill_status(row: Row, draft: RecordDraft) -> Iterator[tuple[str, str]]:
    """A GM's own word for a level, tier or fate, such as "Boss", is given back for the notes."""
    level, tier, fate = (first(row, name) for name in ("level", "tier", "fate"))
    if number := re.fullmatch(r"(-?[0-9]+)(?:st|nd|rd|th)?", level):
        draft.fields["level"] = number[1]
    else:
        yield "Level", level
    if tier_in(tier):
        draft.fields["tier"] = tier_in(tier)
    else:
        yield "Tier", tier
    draft.life.fate = next((it for it in FATES if it == fate_in(fate)), "active")
    yield "Fate", "" if fate_in(fate) else fate


def _fill_exported(
    system: AnySystem, cells: list[tuple[str, str, str]], draft: RecordDraft
) -> None:
    """Retinue's own columns: a sheet's text as it is, and anything else as JSON."""
    draft.system, draft.system_is_guessed = system, False
    known = system.sheet_type.model_fields
    sheet: dict[str, Any] = {}
    for heading, field, cell in cells:
        if field == SHEET and cell:
            name = heading.lower().removeprefix(SHEET_PREFIX)
            is_text = name in known and known[name].annotation is str
            sheet[name] = cell if is_text else _parsed(cell)
    if sheet:
        draft.fields["sheet"] = {name: it for name, it in sheet.items() if name}


def _parsed(cell: str) -> object:
    try:
        return json.loads(cell)
    except ValueError:
        return cell
