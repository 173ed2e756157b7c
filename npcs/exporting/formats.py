"""Retinue's NPC file, CSV, and each system's usual text."""

import csv
import io
import json
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from npcs import npc_file
from npcs.importing.formulas import guarded
from npcs.importing.headings import COMMON, SHEET_PREFIX
from npcs.npc_file import NpcEntry, Web
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal


@dataclass(frozen=True)
class Download:
    suffix: str
    content_type: str
    content: bytes


def as_npc_file(npcs: Sequence[NpcEntry], web: Web) -> Download:
    text = npc_file.write(npcs, web)
    return Download("json", "application/json", text.encode())


def as_csv(npcs: Sequence[NpcEntry], web: Web) -> Download:
    """With a byte order mark, without which Excel does not take it for UTF-8."""
    rows = [_row(it) for it in npcs]
    headings = dict.fromkeys([*COMMON.values(), *(heading for row in rows for heading in row)])
    text = io.StringIO()
    writer = csv.DictWriter(text, headings, quoting=csv.QUOTE_STRINGS, restval=None)
    writer.writeheader()
    writer.writerows(rows)
    return Download("csv", "text/csv; charset=utf-8", text.getvalue().encode("utf-8-sig"))


def _row(npc: NpcEntry) -> dict[str, object]:
    fields = npc.profile.model_dump(mode="json")
    fields |= {
        "system": npc.system.key,
        "fate": npc.life.fate,
        "groups": "\n".join(npc.life.groups),
    }
    fields["tags"] = "\n".join(npc.profile.tags)
    common = {title: _cell(fields[name]) for name, title in COMMON.items()}
    return common | _sheet_cells(npc.system, fields["sheet"] or {})


def _sheet_cells(system: AnySystem, sheet: dict[str, object]) -> dict[str, object]:
    """What is unset is an empty cell, unless that would read as a default, or as no sheet."""
    if sheet and all(it == "" for it in sheet.values()):
        return {SHEET_PREFIX: "empty"}
    known = system.sheet_type.model_fields
    unset = {name for name, it in sheet.items() if it is None and known[name].default is None}
    left_out = unset if any(sheet.values()) else set()
    return {SHEET_PREFIX + name: _cell(it) for name, it in sheet.items() if name not in left_out}


def _cell(value: object) -> object:
    if isinstance(value, str):
        return guarded(value)
    return value if type(value) is int else json.dumps(value, ensure_ascii=False)


def as_text(npcs: Sequence[NpcEntry], web: Web) -> Download:
    """A text is read as one system, so several come as a ZIP with a text for each."""
    by_system = groupby(sorted(npcs, key=lambda it: it.system.key), lambda it: it.system.key)
    texts = {
        key: "".join(f"{it.system.stat_block(it.profile)}\n\n" for it in own).encode()
        for key, own in by_system
    }
    if len(texts) < 2:
        return Download("txt", "text/plain; charset=utf-8", b"".join(texts.values()))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for key, text in texts.items():
            archive.writestr(f"{key}.txt", text)
    return Download("zip", "application/zip", packed.getvalue())


@dataclass(frozen=True)
class Format:
    title: str
    carries: str
    leaves_out: str
    write: Callable[[Sequence[NpcEntry], Web], Download]


FORMATS = {
    "json": Format(
        "Retinue NPC file",
        "Everything about them, for another Retinue: sheets, notes, portraits, groups, ties, "
        "memories, goals, wounds, fates, and what players know of them.",
        "only what belongs to the campaign: its log, threads, rumours and players’ notes",
        as_npc_file,
    ),
    "csv": Format(
        "Spreadsheet (CSV)",
        "Who they are, their sheets, tags, notes, fates and the names of their groups.",
        "portraits, ties, memories, goals, wounds, who has been met, and all else about groups",
        as_csv,
    ),
    "text": Format(
        "Stat blocks",
        "Each one’s name and sheet, in their system’s usual text.",
        "everything else, such as who they are, their notes, portraits, groups, ties and fates",
        as_text,
    ),
}


def unlike_when_read_back(npcs: Sequence[NpcEntry]) -> list[str]:
    """The names of those whose stat block would not be imported as the sheet that it is from."""
    return [it.profile.name for it in npcs if it.profile.sheet and not _reads_back(it)]


def _reads_back(npc: NpcEntry) -> bool:
    try:
        back = npc.system.read(npc.system.stat_block(npc.profile))
    except Refusal:
        return False
    return [(it.name, it.sheet) for it in back] == [(npc.profile.name, npc.profile.sheet)]
