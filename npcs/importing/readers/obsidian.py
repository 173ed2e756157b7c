"""Obsidian notes: their properties and prose, with stat lines in it or just a person."""

import re
from dataclasses import dataclass
from functools import cached_property, partial

from npcs.importing.keyed import draft_from, pairs_of
from npcs.importing.mappers.base import key_of
from npcs.importing.markup import without_wiki_links
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.readers.text import read_text
from npcs.importing.records import Hints, Reading, Record, RecordDraft, record
from npcs.importing.sources import MARKDOWN
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import PERSON
from rulebook.core.yaml_text import load_loose_yaml

type Pairs = list[tuple[str, str]]

_FRONT = re.compile(
    r"\A\s*---[ \t]*\n((?:[\w\"'#][^\n]*:.*?\n)?)---[ \t]*$", re.DOTALL | re.MULTILINE
)
FENCE = re.compile(
    r"^([> \t]*)(?:```+|~~~+) ?statblock[ \t]*\n(.*?)(?:^[> \t]*(?:```+|~~~+)[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_TITLE = re.compile(r"\A\s*# +(.+)")
_NOT_A_NAME = re.compile(
    r"(?i).*[`{<]|(?:overview|description|summary|about|notes?|profile|appearance|background"
    r"|personality|history|biography|stats|stat ?block|info(?:rmation)?|details)$"
)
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
        return bool(self._front) or self.file.source.suffix in MARKDOWN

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
            properties, remarks = load_loose_yaml(self._front[1], line)
            return Node(properties), remarks
        except Refusal as refusal:
            if re.search(r"(?mi)^statblock: *true", self._front[1]):
                raise
            return Node({"Properties": self._front[1]}), [f"{refusal} It is kept as text."]

    @cached_property
    def pairs(self) -> Pairs:
        return said_in(self.properties[0])

    @property
    def name(self) -> str:
        stated = {key.lower(): text for key, text in self.pairs}
        title = _TITLE.match(self.body)
        names = (stated.get("name", ""), without_wiki_links(title[1]).strip("*_ ") if title else "")
        return next((it for it in names if it and not _NOT_A_NAME.match(it)), self.file.source.stem)

    @cached_property
    def prose(self) -> str:
        body = FENCE.sub("", self.body)
        if (title := _TITLE.match(body)) and ("`=" in title[1] or title[1].strip() == self.name):
            body = body[title.end() :]
        lines = re.sub(r"\n{3,}", "\n\n", without_wiki_links(body)).split("\n")
        said = [at for at, it in enumerate(lines) if it.strip(" \t-")]
        return "\n".join(lines[said[0] : said[-1] + 1]).strip() if said else ""


def said_in(node: Node) -> Pairs:
    return [(key, text) for key, text in pairs_of(node) if text and key_of(key) not in _DRAWING]


def read(file: File) -> Reading | None:
    note = Note(file)
    if not note.is_note:
        return None
    if reading := read_text(note.body, file.hints, note.name):
        _add_properties(note, reading.records[0])
        return reading
    if not (note.prose or note.pairs or file.source.zipped or note.name):
        return None
    return Reading(kind="Note", records=[record("line 1", note.name, partial(_draft, note))])


def _draft(note: Note) -> RecordDraft:
    draft = draft_from(note.pairs, note.file.hints)
    draft.notes.insert(0, note.prose)
    draft.remarks += note.properties[1]
    return draft


def _add_properties(note: Note, first: Record) -> None:
    if note.pairs and not first.problem:
        pairs = [it for it in note.pairs if it[1] != first.name]
        draft = RecordDraft(first.system, dict(first.profile), [first.profile["private_notes"]])
        del draft.fields["private_notes"]
        stated = draft_from(pairs, Hints(system="plain"))
        draft.fields |= {name: it for name, it in stated.fields.items() if name in PERSON}
        draft.note(pairs)
        whole = record(first.place, first.name, lambda: draft)
        first.profile, first.problem = whole.profile, whole.problem
        first.remarks += [*whole.remarks, *note.properties[1]]
        first.groups = stated.groups
