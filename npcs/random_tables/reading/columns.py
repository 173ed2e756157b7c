"""Making random tables of a grid's columns: one for each column of words, or one for them all."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from npcs.random_tables.reading.drafts import Draft, Item
from npcs.random_tables.reading.ranges import Range, in_cell, split_dice

type Columns = Literal["", "apart", "together"]
COLUMNS: dict[Columns, str] = {
    "": "Go by their headings",
    "apart": "A random table for each",
    "together": "One random table, read across",
}

_DETAIL = re.compile(
    r"(?i)\b(?:desc(?:ription)?|effects?|notes?|details?|examples?|meaning|page|source|cost|value"
    r"|price|damage|hd|ac|hp|xp|cr|stats)\b"
)
_COUNT = re.compile(r"(?i)#.*|no\b.*|num(?:ber)?\b.*|qty|quantity|count|amount|.*appearing|na")
_FIGURES = re.compile(r"[-+]?d?[0-9][-+–−0-9dx×*,./% ]*(?:[cegps]p)?")
_WORDY = 50
_DASHES = {"-", "–", "—"}
_D6 = [str(it) for it in range(1, 7)]


@dataclass
class Column:
    heading: str
    cells: list[str]
    is_numbers: bool = False

    @property
    def name(self) -> str:
        return split_dice(self.heading)[0]

    @property
    def is_count(self) -> bool:
        return bool(_COUNT.fullmatch(self.heading))

    @property
    def is_detail(self) -> bool:
        """Whether it says more about another column, and would mean nothing rolled alone."""
        is_named = _DETAIL.search(self.heading) or self.is_count
        return bool(is_named) or self.is_figures or (not self.heading and self.is_wordy)

    @property
    def is_figures(self) -> bool:
        cells = [it for it in self.cells if it and it not in _DASHES]
        return 2 * sum(bool(_FIGURES.fullmatch(it)) for it in cells) > len(cells)

    @property
    def is_wordy(self) -> bool:
        return sum(map(len, self.cells)) > _WORDY * len(self.cells)


def drafts_of(columns: Sequence[Column], name: str, dice: str, how: Columns) -> list[Draft]:
    if [it.heading for it in columns[1:]] == _D6 == columns[0].cells:
        rows = zip(*(it.cells for it in columns[1:]), strict=True)
        return [Draft(name, "d66", [Item(cell) for row in rows for cell in row])]
    drafts: list[Draft] = []
    for numbers, words, label in _pairings(columns):
        if len(words) > 1 and words[0].is_count:
            words[:2] = words[1], words[0]
        are_together = how == "together" or (not how and any(it.is_detail for it in words[1:]))
        for group in [words] if are_together else [[it] for it in words]:
            draft = _draft(numbers, group, label, dice)
            if len(words) > 1 and are_together and not how:
                draft.remarks.append("Its columns are read across, as one row.")
            if draft.items:
                _add(drafts, draft)
    for draft in drafts:
        is_one = len(drafts) == 1
        both = (name or draft.name,) if is_one else dict.fromkeys((name, draft.name))
        draft.name = ": ".join(filter(None, both))
    return drafts


def _pairings(columns: Sequence[Column]) -> Iterator[tuple[Column | None, list[Column], str]]:
    """Numbers go with the words to their right. Of several side by side, each is labelled."""
    runs = [list(run) for _, run in groupby(columns, lambda it: it.is_numbers)]
    if not any(it.is_numbers for it in columns):
        yield None, list(columns), ""
        return
    if not runs[0][0].is_numbers:
        words, numbers, *rest = runs
        runs = [numbers, words + (rest[0] if rest else []), *rest[1:]]
    for numbers, words in zip(runs[::2], runs[1::2], strict=False):
        for column in numbers:
            yield column, words, (column.name or column.heading) if len(numbers) > 1 else ""


def _draft(numbers: Column | None, words: Sequence[Column], label: str, dice: str) -> Draft:
    headings = [numbers.heading if numbers else "", words[0].heading]
    dice = next(filter(None, (split_dice(it)[1] for it in headings)), dice)
    draft = Draft(label or words[0].name, dice, [])
    lead = [("", "")] if len(words) > 1 and words[0].is_figures else []
    for at in range(len(words[0].cells)):
        text = _across([*lead, *((it.heading, it.cells[at]) for it in words)])
        if numbers is None:
            draft.items += [Item(text)] if text else []
        else:
            _number(draft, numbers.cells[at], text, is_shared=bool(label))
    return draft


def _number(draft: Draft, cell: str, text: str, *, is_shared: bool) -> None:
    """A row with no number goes on from the one above. One with no words is a gap."""
    if not text or cell in _DASHES or (is_shared and not cell):
        return
    if found := in_cell(cell):
        draft.items.append(Item(text, found))
    elif draft.items and not cell:
        draft.items[-1].run_on(text)
    else:
        draft.remarks.append(
            f"“{cell[:40]}” is not a number or a range, so “{text[:40]}” is left out."
        )


def _across(cells: Sequence[tuple[str, str]]) -> str:
    (_, text), *more = cells
    for heading, cell in more:
        if not cell or cell in _DASHES:
            continue
        if text and _COUNT.fullmatch(heading):
            text += f" ({cell})"
        else:
            text += f" · {heading}: {cell}" if heading else f" · {cell}"
    return text.removeprefix(" · ").strip()


def _add(drafts: list[Draft], draft: Draft) -> None:
    """A long random table is often printed in halves, side by side."""
    first = draft.items[0].range
    for earlier in drafts:
        last: Range | None = earlier.items[-1].range
        if earlier.name == draft.name and first and last and first.low > last.high:
            earlier.items += draft.items
            earlier.remarks += [it for it in draft.remarks if it not in earlier.remarks]
            return
    drafts.append(draft)
