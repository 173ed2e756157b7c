"""What grows with the years stays out of the scene. A move reads and saves it a row at a time."""

from pydantic import ConfigDict

from rulebook.core.model import Count, Key, Model, Name, Sentence
from rulebook.core.state.clock import Segments


class Row(Model):
    model_config = ConfigDict(frozen=True)

    key: Key


class MemoryRow(Row):
    """A line about the roster NPC whose key is `about`. The app dates it as it is stored."""

    about: Key
    text: Sentence
    night: Count = 0
    is_known: bool = False
    is_promise: bool = False
    is_open: bool = False
    """Whether it is a promise that has not been ticked off."""


class GoalRow(Row):
    """A clock that a group or an NPC works on. `seen` is where players last saw it."""

    name: Name
    outcome: Sentence = ""
    segments: Segments
    value: Count = 0
    seen: Count | None = None

    @property
    def is_filled(self) -> bool:
        return self.value >= self.segments

    def moved(self, by: int) -> GoalRow:
        return self.model_copy(update={"value": max(0, min(self.value + by, self.segments))})


class ClueRow(Row):
    text: Sentence
    is_found: bool = False


class RumourRow(Row):
    """One that players have been told. `draft` is the key of the draft that it began as, if any."""

    text: Sentence
    draft: Key = ""
