"""Free clocks and plain counters."""

from typing import Annotated, Literal

from pydantic import Field

from rulebook.core import limits
from rulebook.core.model import Key, Model, Name, Signed

type Visibility = Literal["open", "veiled", "secret"]
Segments = Annotated[int, Field(ge=1, le=limits.SEGMENTS)]

VISIBILITIES: dict[Visibility, str] = {
    "open": "Open: players see it all",
    "veiled": "Known, with its progress hidden",
    "secret": "Secret",
}


class Clock(Model):
    """A clock that counts down to 0 or fills up. With no segments it is a plain counter."""

    key: Key
    name: Name
    segments: Segments | None = None
    value: Signed = 0
    counts_down: bool = False
    each_round: bool = False
    visibility: Visibility = "open"
    lasts: bool = False

    @property
    def run_out(self) -> bool:
        if self.segments is None:
            return False
        return self.value == (0 if self.counts_down else self.segments)

    def within_bounds(self, value: int) -> int:
        if self.segments is None:
            return max(-limits.NUMBER, min(value, limits.NUMBER))
        return max(0, min(value, self.segments))
