"""What a system tells the readers of labelled values."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence, Set
from typing import ClassVar

from npcs.folding import fold
from npcs.importing.records import Hints, RecordDraft

type Row = dict[str, list[str]]
"""The values for each field. A list may be spread over several columns."""
type Filler = Callable[[Row, RecordDraft], None]


def key_of(heading: str) -> str:
    """ "Focus 2", "focus_3", "Focus (main)" and "FOCUS:" are all one."""
    words = re.sub(r"(?<=.)[(\[].*", "", fold(heading[:80]))
    return re.sub(r"(?<!thac)[0-9]+$", "", re.sub(r"[\W_]", "", words))


def first(row: Row, field: str) -> str:
    return next(iter(row.get(field, ())), "")


def listed(row: Row, field: str, joint: str = "") -> list[str]:
    """A cell of its own holds one thing. A lone column holds them all, parted somehow."""
    cells = row.get(field, [])
    text = "\n".join(cells)
    if not joint:
        is_parted = len(cells) > 1 or re.search("[;\n]", text)
        joint = "[;\n]" if is_parted else r",(?![^(]{0,200}\))"
    return [it.strip() for it in re.split(joint, text) if it.strip()]


class SheetMapper(ABC):
    system: ClassVar[str]
    fields: ClassVar[Mapping[str, str]]
    """The title of each field that a column can fill."""
    spellings: ClassVar[Mapping[str, str]] = {}
    lists: ClassVar[Set[str]] = frozenset()
    """The fields that several columns can fill."""

    def field_for(self, heading: str) -> str:
        key = key_of(heading)
        return self.spellings.get(key) or (key if key in self.fields else "")

    def field_of_column(self, heading: str, cells: Set[str]) -> str:
        """Override this where a heading means two things, and only the cells say which."""
        return self.field_for(heading)

    @abstractmethod
    def fits(self, fields: Set[str], *, is_likely: bool) -> bool:
        """Whether columns like these are this system's."""

    def filler(self, rows: Sequence[Row], hints: Hints) -> Filler:
        """Override this where one row cannot be read without a look at the others."""
        return self.fill

    @abstractmethod
    def fill(self, row: Row, draft: RecordDraft) -> None:
        """Give the draft its sheet, if the row has any numbers."""
