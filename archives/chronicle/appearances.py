"""The scenes that an NPC was named in, with the lines that name them."""

from dataclasses import dataclass, field

from django.db.models import QuerySet

from archives.chronicle.chapters import Chapter
from archives.chronicle.mentions import Mentions
from encounters.models import Entry
from rulebook.core.commands.arrivals import Left
from rulebook.core.commands.health import FateMet
from rulebook.core.commands.identity import PartyChanged, Renamed
from rulebook.core.commands.memories import PromiseTicked, Remembered
from rulebook.core.commands.notes import Narrated
from rulebook.core.commands.secrecy import Unmasked, Vanished
from rulebook.core.commands.sides import ChangedSides
from rulebook.core.state.events import Event, Line

OUTCOMES = (ChangedSides, FateMet, Left, PartyChanged, Renamed, Unmasked, Vanished)
WRITTEN = (Narrated, PromiseTicked, Remembered)
FEW = 6


@dataclass(frozen=True)
class Appearance:
    chapter: Chapter
    events: list[Event] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return [event.line() for event in self.events]

    @property
    def in_brief(self) -> list[Line]:
        """Of more than a few lines, those that were written and those that say how they fared."""
        if len(self.events) <= FEW:
            return self.lines
        return [it.line() for it in self.events if isinstance(it, OUTCOMES + WRITTEN)]


def appearances(
    mentions: Mentions, entries: QuerySet[Entry], chapters: list[Chapter]
) -> list[Appearance]:
    """`entries` are all those of `mentions`, and `chapters` some that they fall in."""
    found = {(it.night, it.key): Appearance(it) for it in chapters}
    entries = entries.filter(
        night__in={it.night.id for it in chapters}, chapter__in={it.key for it in chapters}
    )
    for moment in mentions.history.moments(entries):
        if appearance := found.get((moment.night, moment.chapter)):
            appearance.events.extend(mentions.events(moment))
    return list(found.values())
