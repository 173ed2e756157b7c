"""Creatures of Obsidian's Fantasy Statblocks plugin, in a fence or in front matter."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from npcs.folding import fold
from npcs.importing.keyed import Pairs, draft_from, flattened, mapper_among
from npcs.importing.markup import without_wiki_links
from npcs.importing.nodes import Node
from npcs.importing.readers.base import Batch, File
from npcs.importing.readers.obsidian import FENCE, Note, said_in
from npcs.importing.records import Hints, Reading, Record, RecordDraft, check_count, record
from npcs.importing.sources import MARKDOWN, Source
from rulebook.core import limits
from rulebook.core.refusals import Refusal
from rulebook.core.yaml_text import load_loose_yaml

type Creature = dict[str, Any]

_BASES = ("extends", "monster", "creature")
DEEPEST = 5


def read(file: File) -> Reading | None:
    note = Note(file)
    fences = list(_fences(note))
    check_count(len(fences))
    records = [
        _creature(note, text, line, is_first=not at) for at, (line, text) in enumerate(fences)
    ]
    if not fences and _has_stats_in_front(note):
        records = [record("line 1", note.name, partial(_draft, note, {}, [], with_note=True))]
    return Reading(kind="Fantasy Statblocks", records=records) if records else None


def _fences(note: Note) -> Iterator[tuple[int, str]]:
    line, at = 1, 0
    for fence in FENCE.finditer(note.body):
        line, at = line + note.body.count("\n", at, fence.start(2)), fence.start(2)
        yield line, re.sub(rf"(?m)^{re.escape(fence[1])}", "", fence[2])


def _has_stats_in_front(note: Note) -> bool:
    """A lone number there gives way to a stat block in the note."""
    if note.properties[0]["statblock"].text.lower() == "true":
        return True
    mapper = mapper_among([note.pairs], replace(note.file.hints, system=""))
    return bool(mapper and sum(bool(mapper.field_for(key)) for key, _ in note.pairs) > 1)


def _keys(node: Node) -> Creature:
    return {key: it.value for key, it in node.pairs}


def _creature(note: Note, text: str, line: int, *, is_first: bool) -> Record:
    """The note's own words go with its first creature."""
    try:
        block, remarks = load_loose_yaml(text, line)
    except Refusal as refusal:
        name = re.search(r"(?m)^name: *(.+)", text)
        shown = (name[1] if name else note.name)[: limits.NAME]
        return Record(f"line {line}", shown, problem=str(refusal))
    named = {key.lower(): without_wiki_links(it.words) for key, it in Node(block).pairs}
    name_in_block = named.get("name") or named.get("monster") or named.get("creature")
    draft = partial(_draft, note, _keys(Node(block)), remarks, with_note=is_first)
    return record(f"line {line}", name_in_block or note.name, draft)


def _creatures(sources: Sequence[Source]) -> dict[str, Creature]:
    """By name, all in the batch that another could build on."""
    found: dict[str, Creature] = {}
    for source in (it for it in sources if it.suffix in MARKDOWN or not it.suffix):
        with suppress(Refusal):
            note = Note(File(source, Hints(), Batch([])))
            blocks = [Node(load_loose_yaml(text, line)[0]) for line, text in _fences(note)]
            for block in (it for it in [*blocks, note.properties[0]] if len(it.pairs) > 2):
                found.setdefault(fold(block["name"].text or note.name), _keys(block))
    return found


def _with_bases(note: Note, own: Creature, missing: list[str], depth: int = 0) -> Creature:
    """`actions+` adds to what it builds on, and any other key replaces it."""
    whole: Creature = {}
    for key in (it for it in _BASES if it in own and depth < DEEPEST):
        for name in (
            without_wiki_links(it.words) for it in list(Node(own[key])) or [Node(own[key])]
        ):
            base = note.file.batch.once(_creatures).get(fold(name))
            if base and base != own:
                whole |= _with_bases(note, base, missing, depth + 1)
            else:
                missing.append(name)
    for key, value in own.items():
        earlier = whole.get(key.rstrip("+-"))
        if key.endswith("+") and isinstance(value, list):
            whole[key[:-1]] = [*(earlier if isinstance(earlier, list) else ()), *value]
        elif key.endswith("-") and isinstance(earlier, list):
            gone = {it["name"].text or it.text for it in Node(value)}
            whole[key[:-1]] = [it for it in earlier if Node(it)["name"].text not in gone]
        elif key not in _BASES:
            whole[key] = value
    return whole


def _without_repeats(pairs: Pairs) -> Pairs:
    """B/X layouts say some things twice, to fill a table in the block."""
    said = dict(pairs)
    others = {text for key, text in pairs if key != "stats"}
    is_repeat = "hit_dice" in said and all(it in others for it in said.get("stats", "").split(", "))
    return [it for it in pairs if it != ("modifier", "0") and not (is_repeat and it[0] == "stats")]


def _draft(note: Note, own: Creature, remarks: list[str], *, with_note: bool) -> RecordDraft:
    missing: list[str] = []
    taken = {key.lower() for key in own}
    front = {key: it for key, it in _keys(note.properties[0]).items() if key.lower() not in taken}
    whole = _with_bases(note, own | (front if with_note else {}), missing)
    pairs, hints = _without_repeats(said_in(flattened(Node(whole)))), _hints_for(note)
    mapper = mapper_among([pairs], hints)
    draft = draft_from(mapper.completed(pairs) if mapper else pairs, mapper, hints)
    note.add_to(draft, with_prose=with_note)
    draft.remarks += remarks
    draft.remarks += [
        f"It builds on “{it}”, which is not among these files, so only its own changes are here."
        for it in missing
    ]
    if not (missing or "sheet" in draft.fields):
        draft.remarks.append("No game here knows its numbers, so they are in the notes.")
    return draft


def _hints_for(note: Note) -> Hints:
    """A lone armour class under Basic Fantasy's layout is on its scale."""
    hints = note.file.hints
    is_fantasy = re.search(
        r"(?mi)^\W*layout:\W*(?:bfrpg|basic fantasy)", note.file.source.text[:2000]
    )
    return replace(hints, armour=hints.armour or "basic_fantasy") if is_fantasy else hints
