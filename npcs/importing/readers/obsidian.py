"""Obsidian notes: creatures of the Fantasy Statblocks plugin, stat lines, or just a person."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, partial

from npcs.importing.games.base import key_of
from npcs.importing.headings import game_for
from npcs.importing.markup import without_wiki_links
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.readers.objects import draft_from, pairs_of
from npcs.importing.readers.text import read_text
from npcs.importing.records import Draft, Hints, Reading, Record, check_count, record
from npcs.importing.yaml_text import load_loose_yaml
from rulebook.core import limits
from rulebook.core.refusals import Refusal

type Pairs = list[tuple[str, str]]

_FRONT = re.compile(
    r"\A\s*---[ \t]*\n((?:[\w\"'#][^\n]*:.*?\n)?)---[ \t]*$", re.DOTALL | re.MULTILINE
)
_FENCE = re.compile(
    r"^([> \t]*)(?:```+|~~~+) ?statblock[ \t]*\n(.*?)(?:^[> \t]*(?:```+|~~~+)[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_TITLE = re.compile(r"\A\s*# +(.+)")
_NOT_A_NAME = re.compile(
    r"(?i).*[`{<]|(?:overview|description|summary|about|notes?|profile|appearance|background"
    r"|personality|history|biography|stats|stat ?block|info(?:rmation)?|details)$"
)
_ROLL = re.compile(r"[0-9]+d[0-9]+(?: ?[+-] ?[0-9]+)?")
# These only tell Obsidian and the plugin how to draw the note.
_DRAWING = {"statblock", "layout", "obsidianuimode", "columns", "forcecolumns", "columnwidth"}
_DRAWING |= {"columnheight", "dice", "render", "bestiary", "rolljds", "rollmoral", "cssclass"}


@dataclass
class Note:
    file: File

    @cached_property
    def _front(self) -> re.Match[str] | None:
        return _FRONT.match(self.file.source.text)

    @property
    def is_note(self) -> bool:
        return bool(self._front) or self.file.source.suffix in {".md", ".markdown"}

    @cached_property
    def body(self) -> str:
        """With empty lines for the front matter, so that lines keep their numbers."""
        text, end = self.file.source.text, self._front.end() if self._front else 0
        return "\n" * text.count("\n", 0, end) + text[end:]

    @cached_property
    def properties(self) -> tuple[Node, list[str]]:
        """Front matter that cannot be read is still the GM's words, and is kept as they are."""
        if not self._front:
            return Node(None), []
        line = self.file.source.text.count("\n", 0, self._front.start(1)) + 1
        try:
            return load_loose_yaml(self._front[1], line)
        except Refusal as refusal:
            if re.search(r"(?mi)^statblock: *true", self._front[1]):
                raise
            return Node({"Properties": self._front[1]}), [f"{refusal} It is kept as text."]

    @cached_property
    def pairs(self) -> Pairs:
        return _said(self.properties[0])

    @property
    def name(self) -> str:
        stated = {key.lower(): text for key, text in self.pairs}
        title = _TITLE.match(self.body)
        names = (stated.get("name", ""), without_wiki_links(title[1]).strip("*_ ") if title else "")
        return next((it for it in names if it and not _NOT_A_NAME.match(it)), self.file.source.stem)

    @cached_property
    def prose(self) -> str:
        body = _FENCE.sub("", self.body)
        if (title := _TITLE.match(body)) and ("`=" in title[1] or title[1].strip() == self.name):
            body = body[title.end() :]
        lines = re.sub(r"\n{3,}", "\n\n", without_wiki_links(body)).split("\n")
        said = [at for at, it in enumerate(lines) if it.strip(" \t-")]
        return "\n".join(lines[said[0] : said[-1] + 1]).strip() if said else ""


def _said(node: Node) -> Pairs:
    return [(key, text) for key, text in pairs_of(node) if text and key_of(key) not in _DRAWING]


def read_creatures(file: File) -> Reading | None:
    note = Note(file)
    fences = list(_FENCE.finditer(note.body))
    check_count(len(fences))
    records: list[Record] = []
    line, at = 1, 0
    for fence in fences:
        line, at = line + note.body.count("\n", at, fence.start(2)), fence.start(2)
        text = re.sub(rf"(?m)^{re.escape(fence[1])}", "", fence[2])
        records.append(_creature(note, text, line, is_first=not records))
    if not fences and _has_stats_in_front(note):
        records = [record("line 1", note.name, partial(_draft, note, []))]
    return Reading(kind="Fantasy Statblocks", records=records) if records else None


def _has_stats_in_front(note: Note) -> bool:
    is_declared = note.properties[0]["statblock"].text.lower() == "true"
    return is_declared or bool(
        game_for([key for key, _ in note.pairs], replace(note.file.hints, system=""))
    )


def _creature(note: Note, text: str, line: int, *, is_first: bool) -> Record:
    """The note's own words go with its first creature."""
    try:
        block, remarks = load_loose_yaml(text, line)
    except Refusal as refusal:
        name = re.search(r"(?m)^name: *(.+)", text)
        shown = (name[1] if name else note.name)[: limits.NAME]
        return Record(f"line {line}", shown, problem=str(refusal))
    pairs = _without_repeats(_said(block))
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


def _draft(
    note: Note, pairs: Pairs, remarks: list[str] | None = None, *, with_note: bool = True
) -> Draft:
    own = {key.lower() for key, _ in pairs}
    front = [it for it in note.pairs if it[0].lower() not in own] if with_note else []
    pairs = _actions_as_attacks([*pairs, *front])
    draft = draft_from(pairs, _hints_for(note))
    draft.notes.insert(0, note.prose if with_note else "")
    draft.remarks += [*(remarks or ()), *note.properties[1]]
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
    game = game_for(keys, Hints())
    if not (game and game.system == "bx") or "attacks" in map(game.field_for, keys):
        return pairs
    actions = [it.partition(": ") for it in dict(pairs).get("actions", "").splitlines()]
    attacks = "".join(_attack(name, text) for name, _, text in actions if name)
    return [*pairs, ("attacks", attacks.removeprefix(",").removeprefix(" or").strip())]


def _attack(name: str, text: str) -> str:
    """With its joint: "or 2x claws" is used instead of what is above it."""
    instead, count, name = re.findall(r"(?i)(o[ru] )?(?:([0-9]{1,2}) ?[×x]? )?(.*)", name)[0]
    roll = _ROLL.search(re.sub(r"(?i)\b1d20\b", "", text))
    damage = f" ({roll[0]})" if roll else ""
    return f"{' or' if instead else ','} {count or 1} × {name.replace(',', '')}{damage}"


def read_note(file: File) -> Reading | None:
    note = Note(file)
    if not note.is_note:
        return None
    if reading := read_text(note.body, file.hints, note.name):
        _add_properties(note, reading.records[0])
        return reading
    if not (note.prose or note.pairs or file.source.zipped or note.name):
        return None
    return Reading(kind="Note", records=[record("line 1", note.name, partial(_draft, note, []))])


def _add_properties(note: Note, first: Record) -> None:
    if note.pairs and not first.problem:
        pairs = [it for it in note.pairs if it[1] != first.name]
        draft = Draft(first.system, dict(first.profile), [first.profile["private_notes"]])
        del draft.fields["private_notes"]
        draft.note(pairs)
        whole = record(first.place, first.name, lambda: draft)
        first.profile, first.problem = whole.profile, whole.problem
        first.remarks += [*whole.remarks, *note.properties[1]]
        first.groups = draft_from(pairs, Hints(system="plain")).groups
