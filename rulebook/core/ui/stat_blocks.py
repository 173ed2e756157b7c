"""A stat block as data: headline numbers, a grid of abilities, and sections of named entries.

A system describes a sheet once, giving a `key` to whatever can be rolled or spent. Pages print it
as it is. At the table, each key is matched with a button.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rulebook.core.ui.parts import Action
from rulebook.core.words import plain_lines

HIT_POINTS = "hp"
"""The key of the stat that shows a figure's hit points, in a system with no track for them."""

_NAMED = re.compile(r"([A-Z][\w’'-]*(?: [A-Z][\w’'-]*){0,3})\. (.+)|([^.:(]{1,40}): (.+)")


@dataclass(frozen=True)
class Stat:
    """A number with its label. With a track's `key`, it shows what is left at the table."""

    label: str
    value: str
    key: str = ""
    note: str = ""
    pips: str = ""
    action: Action | None = None

    def __str__(self) -> str:
        return f"{self.label} {self.value}" + (f" ({self.note})" if self.note else "")


@dataclass(frozen=True)
class Roll:
    """The words in an entry that are a button at the table: "+5", "1d6" or a spell's name."""

    text: str
    key: str = ""
    action: Action | None = None

    def __str__(self) -> str:
        return self.text


type Run = str | Roll


@dataclass(frozen=True)
class Paragraph:
    """A named paragraph. The buttons of its `row` go under it, headed by their `group`."""

    name: str
    runs: tuple[Run, ...] = ()
    row: tuple[Action, ...] = ()

    @classmethod
    def of(cls, name: str, *runs: Run) -> Paragraph:
        return cls(name, tuple(filter(None, runs)))

    @property
    def text(self) -> str:
        return "".join(map(str, self.runs))

    @property
    def full_stop(self) -> str:
        """What follows its name."""
        return "" if self.name.endswith((".", "!", "?", "”")) else "."

    def holds(self, key: str) -> bool:
        return any(isinstance(run, Roll) and run.key == key for run in self.runs)


@dataclass(frozen=True)
class Section:
    """A `compact` one holds short facts, such as languages, which run on in one paragraph."""

    title: str
    entries: tuple[Paragraph, ...]
    compact: bool = False

    @classmethod
    def of(cls, title: str, entries: Iterable[Paragraph]) -> Section:
        return cls(title, tuple(entries))

    @classmethod
    def of_facts(cls, facts: Mapping[str, Sequence[Run]]) -> Section:
        """By label. One with nothing to say is left out."""
        entries = (
            Paragraph(label, (runs,) if isinstance(runs, str) else tuple(runs))
            for label, runs in facts.items()
            if runs
        )
        return cls("", tuple(entries), compact=True)


@dataclass(frozen=True)
class StatBlock:
    numbers: tuple[Stat, ...] = ()
    abilities: tuple[tuple[Stat, ...], ...] = ()
    """The rows of a grid."""
    sections: tuple[Section, ...] = ()

    @classmethod
    def of(
        cls,
        numbers: Iterable[Stat] = (),
        abilities: Iterable[Iterable[Stat]] = (),
        sections: Iterable[Section] = (),
    ) -> StatBlock:
        """Without any stat, row or section that is empty."""
        return cls(
            tuple(it for it in numbers if it.value),
            tuple(filter(None, map(tuple, abilities))),
            tuple(it for it in sections if it.entries),
        )

    def __bool__(self) -> bool:
        return bool(self.numbers or self.abilities or self.sections)

    @property
    def entries(self) -> Iterator[Paragraph]:
        return (entry for section in self.sections for entry in section.entries)

    @property
    def buttons(self) -> Iterator[Action]:
        stats = (*self.numbers, *(stat for row in self.abilities for stat in row))
        rolls = (run for entry in self.entries for run in entry.runs if isinstance(run, Roll))
        yield from (stat.action for stat in stats if stat.action)
        yield from (roll.action for roll in rolls if roll.action)
        yield from (button for entry in self.entries for button in entry.row)

    def with_buttons(self, buttons: Mapping[str, Action]) -> StatBlock:
        """Each stat and roll gets the button of its key, whose label says what it is for."""

        def pressable[T: (Stat, Roll)](part: T) -> T:
            if not (button := buttons.get(part.key)):
                return part
            shown = part.text if isinstance(part, Roll) else part.value
            spoken = button.label if shown in button.label else f"{button.label} {shown}"
            return replace(part, action=button._replace(label=shown, spoken=spoken))

        def with_rolls(entry: Paragraph) -> Paragraph:
            runs = (pressable(it) if isinstance(it, Roll) else it for it in entry.runs)
            return replace(entry, runs=tuple(runs))

        return self.map_stats(pressable).map_entries(with_rolls)

    def with_row(self, row: Sequence[Action], under: str = "") -> StatBlock:
        """Under the entry that holds the roll with that key, or else at the end."""
        if not row:
            return self
        if holder := under and next((it for it in self.entries if it.holds(under)), None):
            longer = replace(holder, row=(*holder.row, *row))
            return self.map_entries(lambda it: longer if it is holder else it)
        return replace(
            self, sections=(*self.sections, Section("", (Paragraph("", row=tuple(row)),)))
        )

    def map_stats(self, change: Callable[[Stat], Stat]) -> StatBlock:
        abilities = tuple(tuple(map(change, row)) for row in self.abilities)
        return replace(self, numbers=tuple(map(change, self.numbers)), abilities=abilities)

    def map_entries(self, change: Callable[[Paragraph], Paragraph]) -> StatBlock:
        sections = (replace(it, entries=tuple(map(change, it.entries))) for it in self.sections)
        return replace(self, sections=tuple(sections))


def joined(items: Iterable[Sequence[Run]], joint: str = ", ") -> tuple[Run, ...]:
    """The runs of each item, with a joint between one and the next."""
    return tuple(run for item in items for run in (joint, *item) if run)[1:]


def paragraphs(text: str) -> Iterator[Paragraph]:
    """Free text, an entry to a line. "Bite: …" and "Nimble Escape. …" have names."""
    for line in (it.removeprefix("- ") for it in plain_lines(text)):
        named = _NAMED.fullmatch(line)
        yield Paragraph.of(*filter(None, named.groups())) if named else Paragraph.of("", line)
