"""Making, ticking and removing free clocks and counters."""

from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Name, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.state.clock import VISIBILITIES, Clock, Segments, Visibility
from rulebook.core.state.events import Bookkeeping, Event, Public
from rulebook.core.ui.prompts import Input, Prompt


class ClockRead(Event, kind="clock_read"):
    """Where a clock stands, after it was made, ticked or set by hand."""

    name: Public[str]
    value: Public[int]
    segments: Public[int | None] = None
    ran_out: Public[bool] = False
    by_hand: Public[bool] = False

    def words(self) -> Template:
        if self.ran_out:
            return t"{self.name:b}: time is up"
        return t"{self.name}: {self.value}{f' of {self.segments}' if self.segments else ''}"

    def detail(self) -> str:
        return "Set by hand" if self.by_hand else ""


class ClockRemoved(Bookkeeping, kind="clock_removed"):
    name: Public[str]

    def words(self) -> Template:
        return t"{self.name} is taken off the table"


def _read_out(move: Move, clock: Clock, *, by_hand: bool = False) -> None:
    reading = ClockRead(
        name=clock.name,
        value=clock.value,
        segments=clock.segments,
        ran_out=clock.run_out,
        by_hand=by_hand,
    )
    move.tell(reading, secret=clock.visibility != "open")


def tick(move: Move, clock: Clock, by: int) -> None:
    value = clock.within_bounds(clock.value + by)
    if value != clock.value:
        clock.value = value
        _read_out(move, clock)


class ClockSettings(Command):
    for_prep = True
    any_round = True

    name: Name = ""
    counts_down: bool = False
    each_round: bool = False
    visibility: Visibility = "open"
    lasts: bool = False

    def settings(self) -> tuple[Input, ...]:
        return (
            self.input("visibility", "Who sees it", VISIBILITIES),
            self.input("counts_down", "Counts down"),
            self.input("each_round", "Ticks each round"),
            self.input("lasts", "Belongs to the campaign, and outlasts this scene"),
        )


class AddClock(ClockSettings):
    """With no segments, a plain counter."""

    segments: Segments | None = 6
    value: Signed | None = None

    def require(self, sight: Sight) -> None:
        if len(sight.scene.clocks) >= limits.CLOCKS:
            raise Refusal(f"A scene holds {limits.CLOCKS} clocks and counters at most.")

    def prompt(self, sight: Sight) -> Prompt:
        name = self.input("name", "Name")
        if self.segments is None:
            start = self.input("value", "Starts at")
            return self.form("New counter", name, start, *self.settings(), submit="Add counter")
        segments = self.input("segments", "Segments", hint=f"From 1 to {limits.SEGMENTS}.")
        return self.form("New clock", name, segments, *self.settings(), submit="Add clock")

    def apply(self, move: Move) -> None:
        clock = Clock(key=move.dice.key(), **self.model_dump(exclude={"value"}))
        usual = (self.segments or 0) if self.counts_down else 0
        clock.value = clock.within_bounds(usual if self.value is None else self.value)
        move.scene.clocks.append(clock)
        _read_out(move, clock)


def _find(sight: Sight, key: str) -> Clock:
    for clock in sight.scene.clocks:
        if clock.key == key:
            return clock
    raise Refusal("That clock is no longer on the table.")


class Tick(Command):
    for_prep = True
    repeats = True

    clock: Key
    by: Signed = 1

    def require(self, sight: Sight) -> None:
        clock = _find(sight, self.clock)
        if clock.within_bounds(clock.value + self.by) == clock.value:
            raise Refusal(f"“{clock.name}” is already at {clock.value}.")

    def apply(self, move: Move) -> None:
        tick(move, _find(move, self.clock), self.by)


class EditClock(ClockSettings):
    """An empty `value` leaves the clock where it stands, though it may tick meanwhile."""

    clock: Key
    segments: Segments | None = None
    value: Signed | None = None

    @classmethod
    def of(cls, clock: Clock) -> EditClock:
        return cls(clock=clock.key, **clock.model_dump(exclude={"key", "value"}))

    def require(self, sight: Sight) -> None:
        _find(sight, self.clock)

    def prompt(self, sight: Sight) -> Prompt:
        clock = _find(sight, self.clock)
        return self.form(
            clock.name,
            self.input("name", "Name"),
            self.input("segments", "Segments", hint="Empty for a plain counter."),
            self.input("value", "Set it to", hint=f"It stands at {clock.value}."),
            *self.settings(),
            submit="Save",
            options=(sight.button("Remove", RemoveClock(clock=self.clock), "danger"),),
        )

    def apply(self, move: Move) -> None:
        clock = _find(move, self.clock)
        for name, setting in self.model_dump(exclude={"clock", "value"}).items():
            setattr(clock, name, setting)
        clock.value = clock.within_bounds(clock.value if self.value is None else self.value)
        _read_out(move, clock, by_hand=self.value is not None)


class RemoveClock(Command):
    for_prep = True
    any_round = True

    clock: Key

    def apply(self, move: Move) -> None:
        clock = _find(move, self.clock)
        move.scene.clocks.remove(clock)
        move.tell(ClockRemoved(name=clock.name), secret=clock.visibility == "secret")
