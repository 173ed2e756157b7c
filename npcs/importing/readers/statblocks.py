"""Creatures of Obsidian's Fantasy Statblocks plugin, in a fence or in front matter."""

import re
from dataclasses import replace
from functools import partial

from npcs.importing.headings import mapper_for
from npcs.importing.keyed import draft_from
from npcs.importing.mappers.bx import counted
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.readers.obsidian import FENCE, Note, Pairs, said_in
from npcs.importing.records import Hints, Reading, Record, RecordDraft, check_count, record
from rulebook.bx.reading.attacks import DICE, roll_at
from rulebook.core import limits
from rulebook.core.refusals import Refusal
from rulebook.core.yaml_text import load_loose_yaml


def read(file: File) -> Reading | None:
    note = Note(file)
    fences = list(FENCE.finditer(note.body))
    check_count(len(fences))
    records: list[Record] = []
    line, at = 1, 0
    for fence in fences:
        line, at = line + note.body.count("\n", at, fence.start(2)), fence.start(2)
        text = re.sub(rf"(?m)^{re.escape(fence[1])}", "", fence[2])
        records.append(_creature(note, text, line, is_first=not records))
    if not fences and _has_stats_in_front(note):
        records = [record("line 1", note.name, partial(_draft, note, [], [], with_note=True))]
    return Reading(kind="Fantasy Statblocks", records=records) if records else None


def _has_stats_in_front(note: Note) -> bool:
    is_declared = note.properties[0]["statblock"].text.lower() == "true"
    return is_declared or bool(
        mapper_for([key for key, _ in note.pairs], replace(note.file.hints, system=""))
    )


def _creature(note: Note, text: str, line: int, *, is_first: bool) -> Record:
    """The note's own words go with its first creature."""
    try:
        block, remarks = load_loose_yaml(text, line)
    except Refusal as refusal:
        name = re.search(r"(?m)^name: *(.+)", text)
        shown = (name[1] if name else note.name)[: limits.NAME]
        return Record(f"line {line}", shown, problem=str(refusal))
    pairs = _without_repeats(said_in(Node(block)))
    named = {key.lower(): text for key, text in pairs}
    name_in_block = named.get("name") or named.get("monster") or named.get("creature")
    draft = partial(_draft, note, pairs, remarks, with_note=is_first)
    return record(f"line {line}", name_in_block or note.name, draft)


def _without_repeats(pairs: Pairs) -> Pairs:
    """B/X layouts say some things twice, to fill a table in the block."""
    said = dict(pairs)
    others = {text for key, text in pairs if key != "stats"}
    is_repeat = "hit_dice" in said and all(it in others for it in said.get("stats", "").split(", "))
    return [it for it in pairs if it != ("modifier", "0") and not (is_repeat and it[0] == "stats")]


def _draft(note: Note, pairs: Pairs, remarks: list[str], *, with_note: bool) -> RecordDraft:
    own = {key.lower() for key, _ in pairs}
    front = [it for it in note.pairs if it[0].lower() not in own] if with_note else []
    pairs = _actions_as_attacks([*pairs, *front])
    draft = draft_from(pairs, _hints_for(note))
    draft.notes.insert(0, note.prose if with_note else "")
    draft.remarks += [*remarks, *note.properties[1]]
    return draft


def _hints_for(note: Note) -> Hints:
    """A lone armour class under Basic Fantasy's layout is on its scale."""
    hints = note.file.hints
    is_fantasy = re.search(
        r"(?mi)^\W*layout:\W*(?:bfrpg|basic fantasy)", note.file.source.text[:2000]
    )
    return replace(hints, armour=hints.armour or "basic_fantasy") if is_fantasy else hints


def _actions_as_attacks(pairs: Pairs) -> Pairs:
    """Where nothing else gives its attacks, a B/X creature's actions do."""
    keys = [key for key, _ in pairs]
    mapper = mapper_for(keys, Hints())
    if not (mapper and mapper.system == "bx") or "attacks" in map(mapper.field_for, keys):
        return pairs
    actions = [it.partition(": ") for it in dict(pairs).get("actions", "").splitlines()]
    attacks = "".join(_attack(name, text) for name, _, text in actions if name)
    return [*pairs, ("attacks", attacks.removeprefix(",").removeprefix(" or").strip())]


def _attack(name: str, text: str) -> str:
    """With its joint: "or 2x claws" is used instead of what is above it."""
    instead, count, name = counted(name)
    dice = re.search(rf"\b{DICE}.*", re.sub(r"(?i)\b1?d20\b", "", text))
    damage = f" ({roll})" if dice and (roll := roll_at(dice[0])) else ""
    return f"{' or' if instead else ','} {count} × {name.replace(',', '')}{damage}"
