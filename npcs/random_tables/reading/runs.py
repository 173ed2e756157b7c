"""Where one list ends and the next begins, and which line is its title."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from npcs.random_tables.reading.drafts import Draft, Item
from npcs.random_tables.reading.lists import ListLine
from npcs.random_tables.reading.ranges import Range, split_dice
from rulebook.core.random_tables.checking import totals
from rulebook.core.refusals import Refusal

_LONGEST_TITLE = 80
_USUAL_ROW = 100


@dataclass
class Titles:
    """A section's heading, and the loose lines since its last random table."""

    heading: str
    loose: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    is_heading_taken: bool = False

    def take(self) -> tuple[str, str]:
        """The name and the dice of the random table that comes next."""
        name, dice = split_dice(self.heading)
        nearest = [split_dice(it) for it in self.loose[-2:]]
        own_dice = next((it for _, it in reversed(nearest) if it), "")
        if self.is_heading_taken or not name:
            name = self._loose_name() or name
        elif own_dice and len(self.loose[-1]) <= _LONGEST_TITLE:
            self.loose.pop()
        self.passed_over += self.loose
        self.loose, self.is_heading_taken = [], True
        return name, own_dice or dice

    def _loose_name(self) -> str:
        """A line such as "d6 Result" heads the columns, if there is a title above it."""
        names: list[str] = []
        while self.loose and len(self.loose[-1]) <= _LONGEST_TITLE and len(names) < 2:
            if self.loose[-1].endswith(".") and not self.loose[-1].endswith("..") and names:
                break
            name, dice = split_dice(self.loose.pop())
            names.append(name)
            if not dice:
                break
        return next((it for it in reversed(names) if it), "")

    @property
    def unused(self) -> list[str]:
        return [*self.passed_over, *self.loose]


def numbered(lines: Sequence[ListLine], titles: Titles) -> list[Draft]:
    """A list ends where the numbers begin again. A line with none goes on from the one above."""
    drafts: list[Draft] = []
    between: list[ListLine] = []
    for line in _without_false_numbers(lines):
        if line.range is None:
            between.append(line)
            continue
        items = drafts[-1].items if drafts else []
        if items and not _begins_again(items, line.range, is_apart=bool(between)):
            _join(drafts[-1], between)
        else:
            _close(drafts[-1] if drafts else None, between, titles, leaves_a_title=True)
            drafts.append(Draft(*titles.take(), []))
        drafts[-1].items.append(Item(line.rest, line.range))
        between = []
    _close(drafts[-1], between, titles, leaves_a_title=False)
    for draft in drafts:
        if {it.range for it in draft.items} == {Range(1, 1)}:  # Markdown counts these itself.
            draft.items = [Item(it.text) for it in draft.items]
    return drafts


def _without_false_numbers(lines: Sequence[ListLine]) -> list[ListLine]:
    """Those of an indented list, and of a wrapped line that begins "10 feet away"."""
    lines = list(lines)
    ranged = [(at, line.range) for at, line in enumerate(lines) if line.range]
    last_at, last = ranged[0]
    for (at, own), (_, after) in zip(ranged[1:], [*ranged[2:], (0, None)], strict=False):
        is_within = lines[at].indent >= lines[last_at].indent + 2
        is_in_the_way = not lines[at].is_marked and after and after.follows(last)
        if not own.follows(last) and (is_within or (is_in_the_way and own.low == own.high)):
            lines[at] = lines[at].unnumbered
        else:
            last_at, last = at, own
    return lines


def _begins_again(items: Sequence[Item], own: Range, *, is_apart: bool) -> bool:
    first, last = items[0].range, items[-1].range
    assert first
    assert last
    if own.follows(last) or (own == first == last and not is_apart):
        return False
    return own.low <= first.low < last.low or (is_apart and own.low <= min(last.low - 1, 3))


def _run_on(item: Item, lines: Sequence[ListLine]) -> None:
    item.run_on(" ".join(it.words for it in lines))


def _join(draft: Draft, lines: Sequence[ListLine]) -> None:
    """A line that could have been a row of its own is named, as it may have lost its number."""
    _run_on(draft.items[-1], lines)
    doubtful = next((it.words for it in lines if it.words[:1].isupper() and it.indent < 2), "")
    if doubtful:
        draft.remarks.append(f"“{doubtful[:40]}” has no number, so it is joined to the row above.")


def _close(
    draft: Draft | None, after: list[ListLine], titles: Titles, *, leaves_a_title: bool
) -> None:
    """The last row keeps the lines that touch it, or are indented under it."""
    apart = (at for at, it in enumerate(after) if not it.words)
    own = next(apart, len(after) - leaves_a_title) if draft and after else 0
    while draft and own < len(after) - 1 and (after[own].indent >= 2 or not after[own].words):
        own += 1
    if draft:
        _join(draft, after[:own])
    titles.loose += [it.words for it in after[own:] if it.words]


def bulleted(lines: Sequence[ListLine], titles: Titles) -> list[Draft]:
    drafts: list[Draft] = []
    margin = min(it.indent for it in lines if it.is_bulleted)
    is_open = False
    for line in (it for it in lines if it.words):
        if is_open and line.indent >= margin + 2:
            _run_on(drafts[-1].items[-1], [line])
        elif line.is_bulleted:
            if not is_open:
                drafts.append(Draft(*titles.take(), []))
            drafts[-1].items.append(Item(line.words))
            is_open = True
        else:
            titles.loose.append(line.words)
            is_open = False
    return drafts


def plain(lines: Sequence[ListLine], titles: Titles, *, among_prose: bool) -> list[Draft]:
    """Every line is a row, but for titles. In a document with other lists, most are prose."""
    drafts: list[Draft] = []
    groups = groupby((it.words for it in lines), bool)
    is_brief = sum(bool(it.words) for it in lines) <= 2
    paragraphs = [list(group) for has_words, group in groups if has_words]
    if not among_prose and _opens_with_a_title(paragraphs):
        titles.loose += paragraphs.pop(0)
    for paragraph in paragraphs:
        is_titled = _is_a_title(paragraph[0], len(paragraph) - 1)
        if is_titled:
            titles.loose.append(paragraph.pop(0))
        rows = _parted(paragraph) if is_brief else paragraph
        is_first = bool(titles.heading) and not (titles.is_heading_taken or titles.loose)
        if among_prose and not (_is_a_list(rows) and (is_titled or is_first)):
            titles.loose += paragraph
        elif paragraph:
            if titles.loose or not drafts:
                drafts.append(Draft(*titles.take(), []))
            drafts[-1].items += map(Item, rows)
    return drafts


def _opens_with_a_title(paragraphs: Sequence[list[str]]) -> bool:
    """One line set apart above a list, where the rows are not each set apart."""
    if len(paragraphs) < 2 or len(first := paragraphs[0]) > 1 or len(first[0]) > _LONGEST_TITLE:
        return False
    is_above_a_list = len(paragraphs[1]) > 2 or _is_a_title(
        paragraphs[1][0], len(paragraphs[1]) - 1
    )
    return is_above_a_list and _parted(first) == first


def _parted(paragraph: list[str]) -> list[str]:
    """A list may be one line of names with commas between them."""
    parts = [it.strip(" .") for it in re.split("[,;]", paragraph[0])] if len(paragraph) == 1 else []
    is_a_list = len(parts) > 3 and all(0 < len(it.split()) <= 3 for it in parts)
    return parts if is_a_list else paragraph


def _is_a_title(line: str, rows: int) -> bool:
    """Above six rows "d6 Weather" is one. Above five, "d6 wolves" is a row."""
    name, dice = split_dice(line)
    if len(line) > _LONGEST_TITLE:
        return False
    if line.endswith(":") or (dice and not name):
        return True
    with suppress(Refusal):
        return bool(dice) and len(totals(dice)) == rows
    return False


def _is_a_list(paragraph: Sequence[str]) -> bool:
    is_wrapped_prose = any(it[0].islower() for it in paragraph) and paragraph[0][0].isupper()
    is_short = sum(map(len, paragraph)) < _USUAL_ROW * len(paragraph)
    return len(paragraph) > 2 and is_short and not is_wrapped_prose
