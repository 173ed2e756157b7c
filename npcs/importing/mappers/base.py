"""What a system tells the readers: how to find its sheets in text, and among labelled values."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import ClassVar

from npcs.folding import fold
from npcs.importing.passages import read_passages
from npcs.importing.records import Hints, Record, RecordDraft
from rulebook.core.engine.system import AnySystem

type Row = dict[str, list[str]]
"""The values for each field. A list may be spread over several columns."""
type Filler = Callable[[Row, RecordDraft], None]

NOTES, IGNORE, SHEET, REST = "notes", "ignore", "sheet", "rest"
"""Where a column goes that is no field. The last is a game's stat block, under its heading."""


def key_of(heading: str) -> str:
    """ "Focus 2", "focus_3", "Focus (main)" and "FOCUS:" are all one."""
    words = re.sub(r"(?<=.)[(\[].*", "", fold(heading[:80]))
    return re.sub(r"(?<!thac)[0-9]+$", "", re.sub(r"[\W_]", "", words))


def first(row: Row, field: str) -> str:
    return next(iter(row.get(field, ())), "")


def items_in(row: Row, field: str, joint: str = "") -> list[str]:
    """The items of a list: one to a cell, or all in one, parted by lines, semicolons or commas."""
    cells = row.get(field, [])
    text = "\n".join(cells)
    if not joint:
        is_parted = len(cells) > 1 or re.search("[;\n]", text)
        joint = "[;\n]" if is_parted else r",(?![^(]{0,200}\))"
    return [it.strip() for it in re.split(joint, text) if it.strip()]


@dataclass(frozen=True)
class Attempt:
    """One system's reading of a text. `explained` counts the values that it found a place for."""

    records: list[Record]
    explained: float

    @classmethod
    def of(cls, records: list[Record]) -> Attempt:
        """For a format that is like no other, so that even a broken record of it counts."""
        sheets = (it.profile.get("sheet") or {} for it in records)
        return cls(records, sum(3 + sum(map(bool, it.values())) for it in sheets))


class SheetMapper(ABC):
    fields: Mapping[str, str]
    """The title of each field that a column can fill."""
    spellings: ClassVar[Mapping[str, str]] = {}
    lists: Set[str] = frozenset()
    """The fields that several columns can fill."""
    labels_come_first = False
    """Whether its labels come before the headings that every system shares."""

    def __init__(self, system: AnySystem) -> None:
        self.system = system

    def read_text(self, text: str, hints: Hints, name: str) -> Attempt:
        """`name` is for a lone block that has none of its own."""
        return Attempt.of(read_passages(self.system, text, is_expected=hints.expects(self.system)))

    def field_for(self, heading: str) -> str:
        key = key_of(heading)
        return self.spellings.get(key) or (key if key in self.fields else "")

    def field_of_column(self, heading: str, cells: Set[str]) -> str:
        """Override this where a heading means two things, and only the cells say which."""
        return self.field_for(heading)

    def spare_field(self, headings: Sequence[str]) -> str:
        """Where a column goes that it does not know."""
        return NOTES

    def explained(
        self, headings: Sequence[str], rows: Sequence[Sequence[str]], hints: Hints
    ) -> float:
        """How many of these columns it has a place for, or 0 if they are not this system's."""
        fields = [it for it in map(self.field_for, headings) if it]
        return len(fields) * self.fits(set(fields), headings, is_likely=hints.expects(self.system))

    def fits(self, fields: Set[str], headings: Sequence[str], *, is_likely: bool) -> bool:
        return False

    def completed(self, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
        """A Fantasy Statblocks creature's keys, with any that follow from the others."""
        return pairs

    def filler(self, rows: Sequence[Row], hints: Hints) -> Filler:
        """Override this where one row cannot be read without a look at the others."""
        return self.fill

    @abstractmethod
    def fill(self, row: Row, draft: RecordDraft) -> None:
        """Give the draft its sheet, if the row has any numbers."""


class TextOnlyMapper(SheetMapper):
    """For a system that has said nothing of columns."""

    fields: Mapping[str, str] = {}

    def fill(self, row: Row, draft: RecordDraft) -> None:
        return
