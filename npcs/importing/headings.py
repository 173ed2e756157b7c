"""Which field a heading names, in a spreadsheet, a note or a JSON object."""

import re
from collections.abc import Iterable, Sequence

from npcs.importing.mappers import best, mapper_of
from npcs.importing.mappers.base import IGNORE, NOTES, SHEET, SheetMapper, key_of
from npcs.importing.records import Hints
from rulebook.core.state.figure import FATES
from rulebook.core.state.profile import ATTITUDES, TIERS

SHEET_PREFIX = "sheet."
COMMON = {
    "name": "Name",
    "calling": "Calling",
    "manner": "Manner",
    "want": "Wants",
    "secret": "Secret",
    "attitude": "Attitude",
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
# The surest come first.
_NAMES = (
    *("name", "npcname", "charactername", "monstername", "creaturename", "fullname", "shipname"),
    *("npc", "character", "monster", "creature", "ship", "nom", "nombre", "nome"),
    *("firstname", "givenname", "who"),
)
_SURNAMES = {"lastname", "surname", "familyname"}
_SPELLINGS = {key_of(title): field for field, title in COMMON.items()}
_SPELLINGS |= {
    "lvl": "level",
    "status": "fate",
    "npctype": "tier",
    "playernotes": "public_notes",
    "secrets": "secret",
    "disposition": "attitude",
}
_SPELLINGS |= dict.fromkeys(
    (
        "group",
        "faction",
        "factions",
        "organization",
        "organisation",
        "organizations",
        "organisations",
        "family",
        "affiliation",
        "affiliations",
    ),
    "groups",
)
_SPELLINGS |= dict.fromkeys(
    ("mannerism", "mannerisms", "demeanour", "demeanor", "voice", "personality", "quirk", "quirks"),
    "manner",
)
_SPELLINGS |= dict.fromkeys(("occupation", "profession", "job", "trade"), "calling")
_SPELLINGS |= dict.fromkeys(
    ("want", "motive", "motives", "motivation", "motivations", "goal", "goals", "desire"), "want"
)
_SPELLINGS |= dict.fromkeys(("notes", "gmnotes", "description"), "private_notes")
_SPELLINGS |= dict.fromkeys(("id", "img", "image", "token", "portrait", "cssclasses"), IGNORE)
_LISTS = {
    "groups",
    "tags",
    "public_notes",
    "private_notes",
    "manner",
    "want",
    "secret",
    NOTES,
    IGNORE,
    SHEET,
}
SECRET = re.compile(r"(?i)secret|private|hidden|\btrue\b|\breal\b|\bgm\b|\bdm\b")
NOTHING = {"", "-", "--", "–", "—", "na", "n/a", "#n/a", "null", "nan"}
_YES, _NO = {"true", "yes", "y", "x", "1", "✓"}, {"false", "no", "n", "0"}
_DEAD_IF = {"dead": _YES, "deceased": _YES, "alive": _NO}
_FATES = {"alive": "active", "living": "active"} | dict.fromkeys(
    ("deceased", "killed", "slain"), "dead"
)
_TIER_CLUES = {"type", "rank", "category", "class", "kind"}


def choices_for(mapper: SheetMapper | None) -> dict[str, str]:
    """What a column can be taken as."""
    own = mapper.fields if mapper else {}
    return {NOTES: "Private notes, under its heading", IGNORE: "Leave out", **COMMON, **own}


def name_among(headings: Sequence[str]) -> int | None:
    keys = ["" if SECRET.search(it) else key_of(it) for it in headings]
    return next((keys.index(name) for name in _NAMES if name in keys), None)


def mapper_for(
    headings: Sequence[str], rows: Sequence[Sequence[str]], hints: Hints
) -> SheetMapper | None:
    if hints.system:
        return mapper_of(hints.systems[hints.system])
    return best(hints, lambda it: it.explained(headings, rows, hints))


def guess_fields(
    headings: Sequence[str], rows: Sequence[Sequence[str]], mapper: SheetMapper | None, hints: Hints
) -> list[str]:
    """A field that holds one value goes to the first column that asks for it."""
    name_at, fields = name_among(headings), list[str]()
    spare = mapper.spare_field(headings) if mapper else NOTES
    for at, heading in enumerate(headings):
        cells = {row[at].casefold() for row in rows[:200]} - NOTHING
        field = "name" if at == name_at else _guess(heading, cells, mapper, hints) or spare
        is_list = field in _LISTS or (mapper and field in mapper.lists)
        is_taken = (field in fields and not is_list) or (field == "name" and at != name_at)
        is_surname = key_of(heading) in _SURNAMES and "name" in fields
        fields.append("name" if is_surname else NOTES if is_taken else field)
    return fields


def _guess(heading: str, cells: set[str], mapper: SheetMapper | None, hints: Hints) -> str:
    key, system = key_of(heading), mapper.system if mapper else hints.systems.get(hints.likely)
    if heading.lower().startswith(SHEET_PREFIX):
        return SHEET
    if key in _TIER_CLUES and cells and sum(bool(tier_in(it)) for it in cells) * 2 >= len(cells):
        return "tier"
    if mapper and mapper.labels_come_first and (own := mapper.field_for(heading)):
        return own
    field = "level" if system and key == key_of(system.levels.name) else _SPELLINGS.get(key, "")
    tests = {
        "system": lambda it: it in hints.systems,
        "tier": tier_in,
        "attitude": lambda it: it in ATTITUDES,
        "fate": fate_in,
        "level": lambda it: mapper or (it.isdecimal() and len(it) < 3),
    }
    if field in tests and cells and not any(map(tests[field], cells)):
        field = ""
    if SECRET.search(heading) and field not in {"private_notes", "secret"}:
        return NOTES
    return field or (mapper.field_of_column(heading, cells) if mapper else "")


def fate_in(text: str) -> str:
    fate = _FATES.get(text.casefold(), text.casefold())
    return fate if fate in FATES else ""


def says_dead(pairs: Iterable[tuple[str, str]]) -> bool:
    """By a column that is ticked, or not."""
    return any(
        text.casefold() in _DEAD_IF.get(key_of(key).removeprefix("is"), ()) for key, text in pairs
    )


def says_private(pairs: Iterable[tuple[str, str]]) -> bool:
    """By a tag, or by something such as `private: true` or `publish: false`."""
    said = {(key.casefold(), text.casefold()) for key, text in pairs}
    marks = [key for key, text in said if text in _YES]
    marks += [text for key, text in said if key in {"tags", "visibility", "access"}]
    is_withheld = any(key.endswith(("publish", "public")) and it in _NO for key, it in said)
    return is_withheld or any(SECRET.search(it.replace("_", " ")) for it in marks)


def tier_in(text: str) -> str:
    tier = text.casefold().removesuffix("npc").strip()
    return tier if tier in TIERS else ""
