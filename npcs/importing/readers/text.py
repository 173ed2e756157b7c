"""Stat blocks in text, read by whichever system explains most of it."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise

from npcs.importing.headings import mapper_for
from npcs.importing.keyed import draft_from
from npcs.importing.mappers import best
from npcs.importing.mappers.base import Attempt, SheetMapper
from npcs.importing.markup import from_html
from npcs.importing.readers.base import File
from npcs.importing.records import Hints, Reading, RecordDraft, record
from rulebook.core import limits
from rulebook.games.reading.lines import unmarked

SAMPLE = 12_000
"""The systems are compared on so many characters, from the first that hold a stat block."""
_TABLE_OF_NAMES = re.compile(r"(?im)^\|? ?(?:name|npc) ?\|")
_A_NUMBER = re.compile(r"[0-9]")


def read(file: File) -> Reading | None:
    text = file.source.text
    if file.source.suffix in {".html", ".htm"}:
        text = from_html(text)
    return read_text(text, file.hints, file.source.stem)


def read_text(text: str, hints: Hints, name: str) -> Reading | None:
    """`name` is for a lone block that has none of its own."""

    @cache
    def attempt(sample: str, mapper: SheetMapper) -> Attempt:
        return mapper.read_text(sample, hints, name)

    for sample in (text[:SAMPLE], text):
        if mapper := best(hints, lambda it: attempt(sample, it).explained):  # noqa: B023
            break
    sheet = None if mapper and not mapper.labels_come_first else _as_one_sheet(text, hints, name)
    if sheet and not (mapper and attempt(text, mapper).explained >= sheet[1].explained):
        mapper, records = sheet[0], sheet[1].records
    else:
        records = attempt(text, mapper).records if mapper else []
    for it in records:
        if _TABLE_OF_NAMES.search(it.profile.get("private_notes", "")):
            it.remarks.append(
                "A table of names is in its notes. Paste it by itself to import them."
            )
    return Reading(kind=f"{mapper.system.name} stat blocks", records=records) if mapper else None


def _as_one_sheet(text: str, hints: Hints, name: str) -> tuple[SheetMapper, Attempt] | None:
    """A character sheet as a page: small tables of ratings, and lists under headings."""
    if len(text) > limits.NOTE or not _A_NUMBER.search(text):
        return None
    pairs = list(_pairs(unmarked(text)))
    headings, cells = [it for it, _ in pairs], [[it for _, it in pairs]]
    mapper = mapper_for(headings, cells, hints)
    if not mapper or mapper.labels_come_first:
        return None
    if not (explained := mapper.explained(headings, cells, hints)):
        return None
    known = [it for it in pairs if mapper.field_for(it[0])]
    fields = [
        mapper.field_for(label) for label, _ in known if mapper.field_for(label) not in mapper.lists
    ]
    if len(fields) > len(set(fields)):
        return None
    title = re.search(r"(?m)^#+ +(.+)|\A\s*+([^\n|:#][^\n|:]*)$", text)
    name = unmarked(title[1] or title[2]) if title else name
    draft = partial(_with_page, known, mapper, hints, text)
    return mapper, Attempt([record("line 1", name, draft)], len(fields) if explained > 5 else 0.5)


def _with_page(
    pairs: list[tuple[str, str]], mapper: SheetMapper, hints: Hints, text: str
) -> RecordDraft:
    draft = draft_from(pairs, mapper, hints)
    draft.notes.append(text)
    return draft


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    heading, above = "", list[str]()
    for line in map(str.strip, text.splitlines()):
        cells = [it.strip(" :") for it in line.strip("|").split("|")]
        if line.startswith("#"):
            heading = line.strip("# ")
        elif len(cells) > 1 and all(it.isdecimal() for it in cells):
            yield from zip(above, cells, strict=False)
        elif len(cells) > 1:
            above = cells if re.search(r"\w", line) else above
            yield from (it for it in pairwise(cells) if it[1][:1].isdecimal())
        elif ratings := re.findall(
            r"([^\W\d][^\d:,;]{1,20}):? ([0-9]{1,2})(?:[,; ]+|$)", line.lstrip("-* ")
        ):
            yield from ratings
        elif line[:2] in {"- ", "* "}:
            yield heading, line[2:]
        elif ": " in line:
            label, _, value = line.partition(": ")
            yield label, value
