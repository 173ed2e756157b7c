"""The one interface: a reader takes a file, and gives its reading, or None if it is not its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from npcs.importing.documents import Document, document_in
from npcs.importing.records import Hints, Reading
from npcs.importing.sources import Source


@dataclass
class Batch:
    """The files that came together, one of which may name what another only numbers."""

    sources: Sequence[Source]
    _results: dict[object, Any] = field(default_factory=dict)

    def once[Result](self, work_out: Callable[[Sequence[Source]], Result]) -> Result:
        """What `work_out` makes of all the files. It runs once, however many of them ask."""
        if work_out not in self._results:
            self._results[work_out] = work_out(self.sources)
        result: Result = self._results[work_out]
        return result


@dataclass
class File:
    source: Source
    hints: Hints
    batch: Batch

    @cached_property
    def document(self) -> Document | None:
        return document_in(self.source)


type Reader = Callable[[File], Reading | None]
"""It raises a `Refusal` for a file that is its own, and cannot be read at all."""
