"""Values under headings, from a spreadsheet, a note or a JSON object: which field is each?"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from npcs.importing.games import GAMES
from npcs.importing.games.base import Game, Row, first, key_of, listed
from npcs.importing.records import Draft, Hints
from rulebook.core.figure import FATES
from rulebook.core.profile import TIERS
from rulebook.core.refusals import Refusal
from rulebook.registry import SYSTEMS

NOTES, IGNORE, SHEET = "notes", "ignore", "sheet"
SHEET_PREFIX = "sheet."
COMMON = {
    "name": "Name",
    "system": "System",
    "tier": "Tier",
    "level": "Level",
    "alias": "Alias",
    "in_party": "In the party",
    "fate": "Fate",
    "groups": "Groups",
    "tags": "Story tags",
    "public_notes": "Public notes",
    "private_notes": "Private notes",
}
_NAMES: tuple[str, ...] = (
    "name",
    "npcname",
    "charactername",
    "monstername",
    "creaturename",
    "fullname",
)
_NAMES += ("shipname", "npc", "character", "monster", "creature", "ship", "nom", "nombre", "nome")
_SPELLINGS = {key_of(title): field for field, title in COMMON.items()}
_SPELLINGS |= {
    "lvl": "level",
    "difficulty": "level",
    "npctype": "tier",
    "playernotes": "public_notes",
}
_SPELLINGS |= dict.fromkeys(
    ("group", "faction", "factions", "organization", "organisation", "organizations", "family"),
    "groups",
)
_SPELLINGS |= dict.fromkeys(("notes", "gmnotes", "description"), "private_notes")
_SPELLINGS |= dict.fromkeys(("id", "img", "image", "token", "portrait", "cssclasses"), IGNORE)
_LISTS = {"groups", "tags", "public_notes", "private_notes", NOTES, IGNORE, SHEET}
_SECRET = re.compile(r"(?i)secret|private|hidden|\bgm\b|\bdm\b")
_NOTHING = {"", "-", "--", "–", "—", "na", "n/a", "#n/a", "null", "nan"}
_AS_TYPED = {"name", "alias", "tags", "public_notes", "private_notes"}
_NEEDLESS_POINT = re.compile(r"^(-?[0-9]+)[.,]00?$")
_TIER_CLUES = {"type", "rank", "category", "class", "kind"}


def choices_for(system: str) -> dict[str, str]:
    """What a column can be taken as."""
    own = GAMES[system].fields if system in GAMES else {}
    return {NOTES: "Private notes, under its heading", IGNORE: "Leave out", **COMMON, **own}


def name_among(headings: Sequence[str]) -> int | None:
    keys = [key_of(it) for it in headings]
    return next((keys.index(name) for name in _NAMES if name in keys), None)


def game_for(headings: Sequence[str], hints: Hints) -> Game | None:
    if hints.system:
        return GAMES.get(hints.system)
    for game in sorted(GAMES.values(), key=lambda it: it.system != hints.likely):
        # Other games have an armour class and Hit Dice too, but only they a challenge rating.
        is_other = game.system == "bx" and {"cr", "challenge"} & set(map(key_of, headings))
        fields = set(map(game.field_for, headings))
        if not is_other and game.fits(fields, is_likely=game.system == hints.likely):
            return game
    return None


def guess_fields(
    headings: Sequence[str], rows: Sequence[Sequence[str]], game: Game | None
) -> list[str]:
    """A field that holds one value goes to the first column that asks for it."""
    name_at, fields = name_among(headings), list[str]()
    for at, heading in enumerate(headings):
        cells = {row[at].casefold() for row in rows[:200]} - _NOTHING
        field = "name" if at == name_at else _guess(heading, cells, game)
        is_list = field in _LISTS or (game and field in game.lists)
        is_taken = (field in fields and not is_list) or (field == "name" and at != name_at)
        fields.append(NOTES if is_taken else field)
    return fields


def _guess(heading: str, cells: set[str], game: Game | None) -> str:
    key = key_of(heading)
    if heading.lower().startswith(SHEET_PREFIX):
        return SHEET
    if key in _TIER_CLUES and cells and all(map(_tier_in, cells)):
        return "tier"
    field = _SPELLINGS.get(key, "")
    tests = {
        "system": lambda it: it in SYSTEMS,
        "tier": _tier_in,
        "fate": lambda it: it in FATES,
        "level": lambda it: game or (it.isdecimal() and len(it) < 3),
    }
    if field in tests and cells and not any(map(tests[field], cells)):
        field = ""
    if _SECRET.search(heading) and field != "private_notes":
        return NOTES
    return field or (game and game.field_for(heading)) or NOTES


def _tier_in(text: str) -> str:
    tier = text.casefold().removesuffix("npc").strip()
    return tier if tier in TIERS else ""


@dataclass
class Table:
    """Rows of cells, with each column's field settled."""

    headings: Sequence[str]
    fields: Sequence[str]
    game: Game | None
    cells: Sequence[Sequence[str]]
    hints: Hints

    def __post_init__(self) -> None:
        self.rows = [self._row(it) for it in self.cells]
        self._fill = self.game.filler(self.rows, self.hints) if self.game else None

    def _row(self, cells: Sequence[str]) -> Row:
        row: Row = {}
        for field, cell in zip(self.fields, cells, strict=True):
            if cell and field in _AS_TYPED:
                row.setdefault(field, []).append(cell)
            elif cell.casefold() not in _NOTHING:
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
        return " ".join(self.rows[at].get("name", ()))

    def draft(self, at: int) -> Draft:
        row, draft = self.rows[at], Draft(system_is_guessed=True)
        _fill_common(row, draft)
        cells = list(zip(self.headings, self.fields, self.cells[at], strict=True))
        if "system" in row:
            _fill_exported(first(row, "system"), cells, draft)
        if self._fill and "sheet" not in draft.fields:
            self._fill(row, draft)
        placed = {IGNORE, *COMMON} | ({SHEET} if "system" in row else set())
        if self.game and "sheet" in draft.fields:
            placed |= self.game.fields.keys()
        unplaced = ((heading, cell) for heading, field, cell in cells if field not in placed)
        draft.note(it for it in unplaced if it[1].casefold() not in _NOTHING)
        return draft


def _fill_common(row: Row, draft: Draft) -> None:
    fields = draft.fields
    fields |= {name: first(row, name) for name in ("level", "alias", "in_party") if name in row}
    # Retinue's own file, which has a system column, puts each on a line of its own.
    joint = "\n" if "system" in row else ""
    fields["tags"] = listed(row, "tags", joint)
    fields["public_notes"] = "\n\n".join(row.get("public_notes", ()))
    draft.notes += row.get("private_notes", ())
    draft.groups = listed(row, "groups", joint)
    if tier := first(row, "tier"):
        if not _tier_in(tier):
            raise Refusal(f"“Tier” should be minor, notable or major, not “{tier[:40]}”.")
        fields["tier"] = _tier_in(tier)
    fate = first(row, "fate")
    draft.fate = next((it for it in FATES if it == fate.casefold()), "active")
    draft.note([("Fate", "" if fate.casefold() == draft.fate else fate)])


def _fill_exported(system: str, cells: list[tuple[str, str, str]], draft: Draft) -> None:
    """Retinue's own columns: a sheet's text as it is, and anything else as JSON."""
    if system.casefold() not in SYSTEMS:
        raise Refusal(f"“System” should be one of {', '.join(SYSTEMS)}.")
    draft.system, draft.system_is_guessed = system.casefold(), False
    known = SYSTEMS[draft.system].sheet_type.model_fields
    sheet: dict[str, Any] = {}
    for heading, field, cell in cells:
        if field == SHEET and cell:
            name = heading.lower().removeprefix(SHEET_PREFIX)
            is_text = name in known and known[name].annotation is str
            sheet[name] = cell if is_text else _parsed(cell)
    if sheet:
        draft.fields["sheet"] = sheet


def _parsed(cell: str) -> object:
    try:
        return json.loads(cell)
    except ValueError:
        return cell
