"""Plain text and Markdown: lists and tables under headings, with any prose between them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from npcs.random_tables.reading import grids
from npcs.random_tables.reading.columns import Columns
from npcs.random_tables.reading.drafts import Draft
from npcs.random_tables.reading.lists import ListLine, with_true_numbers
from npcs.random_tables.reading.markup import from_markdown
from npcs.random_tables.reading.ranges import in_cell, split_dice
from npcs.random_tables.reading.runs import Titles, bulleted, numbered, plain

_FEW = 8
_FRONT_MATTER = re.compile(r"\A\s*---\n(?:\w[^\n]*:[^\n]*\n)(?:[^\n]*\n){0,100}?---\n")
_HEADING = re.compile(r"#{1,6} +(.*)|(?:\*\*|__)([^*_]+)(?:\*\*|__):?")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_NO_WORDS = re.compile(r"[-*_= ]{3,}|(?:```|~~~).*|\^[\w-]+|<!--.*-->|\{[:.#].*\}")
_RULED = re.compile(r"[-:|+= ]+")
_PIPE = re.compile(r"(?<!\\)\|(?![^\[\]]{0,200}\]\])")


@dataclass
class _Section:
    heading: str
    lines: list[str] = field(default_factory=list)


def read(text: str, columns: Columns) -> tuple[list[Draft], list[str]]:
    """The random tables, and the lines that are in none of them."""
    sections, left_out = _without_a_title_line(_sections(text))
    parts = [part for section in sections for part in _parts(section)]
    has_marks = any(
        is_grid or _is_bulleted(lines) or any(it.range for it in lines)
        for _, is_grid, lines in parts
    )
    drafts: list[Draft] = []
    for titles, is_grid, lines in parts:
        if is_grid:
            found = grids.read(_cells(lines), titles.take(), columns, is_one=True)
        elif any(it.range for it in lines):
            found = numbered(lines, titles)
        elif _is_bulleted(lines):
            found = bulleted(lines, titles)
        else:
            found = plain(lines, titles, among_prose=has_marks)
        for draft in found:
            draft.is_doubtful = not (is_grid or draft.dice) and len(draft.items) < _FEW
        drafts += found
    for titles in {id(it): it for it, _, _ in parts}.values():
        left_out += titles.unused
    is_an_article = len(left_out) >= _FEW and not all(it.is_doubtful for it in drafts)
    for draft in drafts:
        draft.is_doubtful &= is_an_article
    return drafts, left_out


def _is_bulleted(lines: Sequence[ListLine]) -> bool:
    """One dash among many plain lines is only a dash."""
    bullets = sum(it.is_bulleted for it in lines)
    return bullets > 1 or (bullets == 1 and sum(bool(it.words) for it in lines) < 3)


def _sections(text: str) -> list[_Section]:
    sections = [_Section("")]
    lines = [it.removeprefix("> ").rstrip() for it in _FRONT_MATTER.sub("", text).split("\n")]
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        heading, is_first = _HEADING.fullmatch(line), not before.strip()
        words = heading[1] or heading[2] if heading else line.strip()
        if heading and (heading[1] or not ListLine.read(words).range):
            sections.append(_Section(from_markdown(words.rstrip("# "))))
        elif words and is_first and "|" not in line and _UNDERLINE.fullmatch(after):
            sections.append(_Section(from_markdown(words)))
        else:
            sections[-1].lines.append("" if _NO_WORDS.fullmatch(line.strip()) else line)
    return sections


def _without_a_title_line(sections: list[_Section]) -> tuple[list[_Section], list[str]]:
    """One line above the first heading is no list. With a die, it names the list below.

    Returns what is left out, too.
    """
    opening = [from_markdown(it.strip()) for it in sections[0].lines if it.strip()]
    if len(opening) != 1 or len(sections) == 1 or opening[0].count(",") > 2:
        return sections, []
    _, first, *rest = sections
    if all(split_dice(opening[0])) and not (rest or split_dice(first.heading)[1]):
        return [_Section(opening[0], first.lines)], [first.heading]
    return [first, *rest], opening


def _parts(section: _Section) -> Iterator[tuple[Titles, bool, list[ListLine]]]:
    """Its tables, and the runs of other lines between them."""
    titles, others = Titles(section.heading), list[str]()
    for has_pipes, group in groupby(section.lines, lambda it: bool(_PIPE.search(it))):
        run = list(group)
        if has_pipes and len(run) > 1 and _is_a_grid(run):
            yield titles, False, _lines(others)
            yield titles, True, [ListLine(it.strip()) for it in run]
            others = []
        else:
            others += run
    yield titles, False, _lines(others)


def _is_a_grid(run: Sequence[str]) -> bool:
    is_drawn = any(_RULED.fullmatch(it) for it in run) or run[0].lstrip().startswith("|")
    return is_drawn or all(in_cell(_PIPE.split(it)[0].strip()) for it in run[1:])


def _lines(written: Sequence[str]) -> list[ListLine]:
    return with_true_numbers([_line(it) for it in written])


def _line(written: str) -> ListLine:
    words = written.lstrip()
    return ListLine.read(written.removesuffix(words) + from_markdown(words) if words else "")


def _cells(lines: Sequence[ListLine]) -> list[grids.Row]:
    rows = []
    for line in lines:
        if not (_RULED.fullmatch(line.words) and "-" in line.words):
            cells = _PIPE.split(line.words.removeprefix("|"))
            rows.append([from_markdown(it.strip().replace("\\|", "|")).strip() for it in cells])
    return rows
