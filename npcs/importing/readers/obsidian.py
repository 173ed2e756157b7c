"""Obsidian notes: their properties and prose, with stat lines in it or just a person."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cached_property, partial

from npcs.importing.headings import SECRET, says_private
from npcs.importing.keyed import Pairs, draft_from, mapper_among, pairs_of
from npcs.importing.mappers.base import key_of
from npcs.importing.markup import as_our_links, without_wiki_links
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.readers.headed import NOT_A_NAME, of_a_person, people_under_headings
from npcs.importing.readers.text import read_text
from npcs.importing.records import Reading, Record, RecordDraft, note_id, record
from npcs.importing.sources import MARKDOWN
from rulebook.core import limits
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import PERSON
from rulebook.core.yaml_text import load_loose_yaml

_FRONT = re.compile(
    r"\A\s*(?:---[ \t]*\n((?:[\w\"'#][^\n]*:.*?\n)?)---|\+\+\+[ \t]*\n(.*?)\+\+\+)[ \t]*$",
    re.DOTALL | re.MULTILINE,
)
FENCE = re.compile(
    r"^([> \t]*)(?:```+|~~~+) ?statblock[ \t]*\n(.*?)(?:^[> \t]*(?:```+|~~~+)[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_INLINE = re.compile(r"(?m)^[-*>% ]{0,6}([\w ]{1,40})\**:: *\**(\S.*)")
_TITLE = re.compile(r"\A\s*# +(.+)")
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
        if self._front[1] is None:
            return _toml(self._front[2])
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
        return [*said_in(self.properties[0]), *_INLINE.findall(self.body[: limits.NOTE])]

    @property
    def name(self) -> str:
        stated = {key.lower(): text for key, text in self.pairs}
        title = _TITLE.match(self.body)
        said = (stated.get("name", ""), title[1] if title else "", stated.get("title", ""))
        names = (without_wiki_links(it).strip("*_ ") for it in said)
        return next((it for it in names if it and not NOT_A_NAME.match(it)), self.file.source.stem)

    @property
    def id(self) -> str:
        """Other notes link to it by its file's name. A paste has none."""
        return note_id(self.file.source.stem) if self.file.source.stem else ""

    @property
    def is_private(self) -> bool:
        """By its folder, a tag or a property."""
        tags = ("tags", " ".join(re.findall(r"(?<!\S)#([\w/-]+)", self.body)))
        folders = self.file.source.name.split("/")[:-1]
        return says_private([*self.pairs, tags]) or any(map(SECRET.search, folders))

    @cached_property
    def asides(self) -> str:
        """Its comments, and whatever is in a callout or under a heading such as "GM secrets"."""
        body = self.body[: limits.NOTE]
        parts = re.split(r"(?m)^(?=#{1,6} |> ?\[!)", body)
        secret = (it for it in parts if it[:1] in "#>" and SECRET.search(it.partition("\n")[0]))
        return "\n".join([*body.split("%%")[1::2], *secret])

    def add_to(self, draft: RecordDraft, *, with_prose: bool) -> None:
        if with_prose:
            draft.notes.insert(0, self.prose)
            draft.life.id = self.id
        calling = draft.fields.get("calling", "")
        if self.is_private or any(calling in it for _, it in _INLINE.findall(self.asides)):
            draft.keep_calling_private()
        draft.remarks += self.properties[1]

    @cached_property
    def prose(self) -> str:
        body = FENCE.sub("", self.body)
        if (title := _TITLE.match(body)) and ("`=" in title[1] or title[1].strip() == self.name):
            body = body[title.end() :]
        lines = re.sub(r"\n{3,}", "\n\n", as_our_links(body)).split("\n")
        said = [at for at, it in enumerate(lines) if it.strip(" \t-")]
        return "\n".join(lines[said[0] : said[-1] + 1]).strip() if said else ""


def _toml(text: str) -> tuple[Node, list[str]]:
    try:
        return Node(tomllib.loads(text)), []
    except tomllib.TOMLDecodeError as error:
        return Node({"Properties": text}), [
            f"Its front matter is not TOML ({error}). It is kept as text."
        ]


def said_in(node: Node) -> Pairs:
    return [(key, text) for key, text in pairs_of(node) if text and key_of(key) not in _DRAWING]


def read(file: File) -> Reading | None:
    note = Note(file)
    if not note.is_note:
        return None
    if reading := read_text(note.body, file.hints, note.name):
        _add_properties(note, reading.records[0])
        return reading
    if not of_a_person(said_in(note.properties[0]), file.hints) and (
        reading := people_under_headings(note.body, file.hints, is_private=note.is_private)
    ):
        return reading
    if not (note.prose or note.pairs or file.source.zipped or note.name):
        return None
    return Reading(kind="Note", records=[record("line 1", note.name, partial(_draft, note))])


def _draft(note: Note) -> RecordDraft:
    hints, pairs = note.file.hints, [it for it in note.pairs if it != ("title", note.name)]
    draft = draft_from(pairs, mapper_among([pairs], hints), hints)
    note.add_to(draft, with_prose=True)
    return draft


def _add_properties(note: Note, first: Record) -> None:
    """They say who the first in the note is. Its numbers come from its stat block."""
    if first.problem:
        return
    hints, pairs = note.file.hints, [it for it in note.pairs if it[1] != first.name]
    stated = draft_from(pairs, None, replace(hints, likely=""))
    fields = first.profile | {name: it for name, it in stated.fields.items() if name in PERSON}
    draft = RecordDraft(
        hints.systems.get(first.system), fields, [fields.pop("private_notes")], life=stated.life
    )
    draft.note((label, as_our_links(text)) for label, text in pairs)
    note.add_to(draft, with_prose=False)
    draft.life.id = note.id
    whole = record(first.place, first.name, lambda: draft)
    first.profile, first.problem, first.life = whole.profile, whole.problem, whole.life
    first.remarks += whole.remarks
