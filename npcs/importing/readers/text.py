"""Stat blocks in text: OSR+ shorthand, B/X stat lines, and whatever else a system prints."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from npcs.importing.mappers.bx import take_sheet, ways_for
from npcs.importing.markup import from_html
from npcs.importing.readers.base import File
from npcs.importing.records import Hints, Reading, Record, RecordDraft, check_count, record
from rulebook.bx.reading.armour_class import Ways
from rulebook.bx.reading.blocks import Block, blocks_in
from rulebook.bx.reading.profiles import notes_of, read_block
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile
from rulebook.osrplus.reader import NpcLines, cards
from rulebook.registry import SYSTEMS, find_system

_SHORTHAND = re.compile(
    r"(?i)\b(?:D|Deft)\W{1,5}[0-9].{0,20}\b(?:S|Smart)\W{1,5}[0-9]|\(L\W{0,3}[0-9]"
)
_CHALLENGE = re.compile(r"(?:Challenge|CR)\b:? ?[0-9]")
_OPENING = 3


def read(file: File) -> Reading | None:
    text = file.source.text
    if file.source.suffix in {".html", ".htm"}:
        text = from_html(text)
    return read_text(text, file.hints, file.source.stem)


def read_text(text: str, hints: Hints, name: str) -> Reading | None:
    """`name` is for a lone block that has none of its own."""
    first = hints.system or hints.likely
    for key in sorted(SYSTEMS, key=lambda it: (it != first, it not in _OWN_READERS)):
        is_expected = key == first
        if key in _OWN_READERS:
            records = _OWN_READERS[key](text, hints, name)
        else:
            records = _usual_text(find_system(key), text, is_expected=is_expected)
        if records:
            return Reading(kind=f"{find_system(key).name} stat blocks", records=records)
    return None


def _shorthand(text: str, hints: Hints, name: str) -> list[Record]:
    """Another game's "Ranger (Level 3)" above its hit points would pass for a card too."""
    is_told = hints.system == "osrplus" or (hints.likely == "osrplus" and "AC" not in text)
    found = cards(text) if is_told or _SHORTHAND.search(text) else []
    check_count(len(found))
    return [record(f"line {it.line}", _card_name(it), partial(_card, it)) for it in found]


def _card_name(card: NpcLines) -> str:
    return card.lines[0].lstrip("# ")


def _card(card: NpcLines) -> RecordDraft:
    try:
        return RecordDraft(system_is_guessed=True).take("osrplus", card.profile())
    except Refusal as refusal:
        raise Refusal(re.sub("^Line .*?: (?=“)", "", str(refusal))) from None


def _stat_lines(text: str, hints: Hints, name: str) -> list[Record]:
    blocks = blocks_in(text)
    ways = ways_for([it.facts for it in blocks], hints)
    fallback = name if len(blocks) == 1 else ""
    return [
        record(f"line {it.line}", it.name or fallback, partial(_stat_line, it, ways, hints))
        for it in blocks
    ]


def _stat_line(block: Block, ways: Ways, hints: Hints) -> RecordDraft:
    draft = RecordDraft(system_is_guessed=True)
    if "nothing" in block.facts:
        draft.system = "bx"
    elif hints.system != "bx" and _is_another_game(block):
        draft.notes.append(notes_of([*block.above, block.written, *block.below]))
        draft.remarks.append("Its numbers are another game’s, so they are kept as text.")
    else:
        take_sheet(read_block(block, ways), draft)
    return draft


def _is_another_game(block: Block) -> bool:
    is_old = block.facts.keys() & {"thac0", "morale"}
    return not is_old and any(map(_CHALLENGE.search, [block.written, *block.below[:30]]))


_OWN_READERS: dict[str, Callable[[str, Hints, str], list[Record]]] = {
    "osrplus": _shorthand,
    "bx": _stat_lines,
}


def _usual_text(system: AnySystem, text: str, *, is_expected: bool) -> list[Record]:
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
        record(f"line {line}", it.name, partial(draft.take, system.key, it)) for it, draft in drafts
    ]


def _refuse(message: str, name: str) -> RecordDraft:
    raise Refusal(message.removeprefix(f"{name}: "))
