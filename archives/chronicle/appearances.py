"""The scenes that an NPC was named in, and what became of them in each."""

from dataclasses import dataclass

from django.db.models import QuerySet

from archives.chronicle.chapters import Chapter
from archives.chronicle.history import History
from encounters.models import Entry
from rulebook.core.commands.arrivals import Left
from rulebook.core.commands.health import FateMet
from rulebook.core.commands.identity import ChangedSides, PartyChanged, Renamed
from rulebook.core.commands.secrecy import Unmasked, Vanished
from rulebook.core.state.events import Line

OUTCOMES = (ChangedSides, FateMet, Left, PartyChanged, Renamed, Unmasked, Vanished)


@dataclass(frozen=True)
class Appearance:
    chapter: Chapter
    outcomes: list[Line]


def naming(history: History, ref: str) -> QuerySet[Entry]:
    return history.entries().filter(refs__contains=ref)


def appearances(history: History, ref: str, chapters: list[Chapter]) -> list[Appearance]:
    found = {(it.night, it.key): Appearance(it, []) for it in chapters}
    entries = history.entries(*{it.night for it in chapters}).filter(
        refs__contains=ref, chapter__in=[it.key for it in chapters]
    )
    for moment in history.moments(entries):
        if appearance := found.get((moment.night, moment.chapter)):
            theirs = (it for it in moment.events if isinstance(it, OUTCOMES) and it.who.ref == ref)
            appearance.outcomes.extend(event.line() for event in theirs)
    return list(found.values())
