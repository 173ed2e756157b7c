"""Text for a system's own `read`, a passage at a time, so that a fault stays with one NPC."""

import re
from collections.abc import Iterator
from functools import partial

from npcs.importing.records import Record, RecordDraft, check_count, record
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile

_OPENING = 3


def read_passages(system: AnySystem, text: str, *, is_expected: bool) -> list[Record]:
    """A line such as "Difficulty 3" turns up in any note, so it must open one not expected."""
    paragraphs = list(_paragraphs(text))
    if not (is_expected or any(_has_block(system, it) for _, it in paragraphs[:_OPENING])):
        return []
    passages: list[tuple[int, list[str]]] = []
    for line, paragraph in paragraphs:
        if _has_block(system, paragraph):
            passages.append((line, []))
            check_count(len(passages))
        if passages:
            passages[-1][1].append(paragraph)
    joined = [(line, "\n\n".join(it)) for line, it in passages] or [(1, text)]
    return [it for line, passage in joined for it in _passage(system, line, passage)]


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    line = 1
    for at, part in enumerate(re.split(r"(\n\s*\n)", text)):
        if at % 2 == 0 and part.strip():
            yield line, part
        line += part.count("\n")


def _has_block(system: AnySystem, text: str) -> bool:
    try:
        return bool(system.read(text))
    except Refusal:
        return True


def _passage(system: AnySystem, line: int, text: str) -> list[Record]:
    try:
        profiles: list[Profile] = system.read(text)
    except Refusal as refusal:
        name = text.strip().partition("\n")[0].strip()
        return [record(f"line {line}", name, partial(_refuse, str(refusal), name))]
    drafts = ((it, RecordDraft(system_is_guessed=True)) for it in profiles)
    return [
        record(f"line {line}", it.name, partial(draft.take, system, it)) for it, draft in drafts
    ]


def _refuse(message: str, name: str) -> RecordDraft:
    raise Refusal(message.removeprefix(f"{name}: "))
