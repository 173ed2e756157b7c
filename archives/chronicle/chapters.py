"""The scenes of a night: encounters, and whatever was played between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Count, Max, Min, Q, QuerySet

from archives.chronicle.beats import of_the_story
from archives.chronicle.history import History, Moment, Night
from encounters.models import Entry
from encounters.running import UNNAMED
from rulebook.core.commands.scenes import CLOSINGS, SceneTurned

type Tally = tuple[int, str, int, int, int, int]
"""A chapter's night, key and first revision, and its numbers of rounds, moves and stars."""


@dataclass(frozen=True)
class Chapter:
    """As much of a scene as one night saw. `opening` is the key of its first move."""

    night: Night
    key: str
    title: str
    opening: str
    rounds: int
    moves: int
    stars: int


@dataclass(frozen=True)
class Round:
    night: Night
    number: int
    moments: list[Moment]


@dataclass(frozen=True)
class Passage:
    """A run of moves that are the story, or of those between, which are folded away."""

    is_story: bool
    night: Night
    moments: list[Moment]

    @property
    def keys(self) -> list[str]:
        return [moment.key for moment in self.moments]

    @property
    def rounds(self) -> str:
        first, last = self.moments[0].round, self.moments[-1].round
        return f"round {first}" if first == last else f"rounds {first} to {last}"


def passages(moments: list[Moment]) -> list[Passage]:
    story, told = of_the_story(moments), (moment for moment in moments if moment.events)
    runs = groupby(told, key=lambda moment: (moment.key in story, moment.night))
    return [Passage(is_story, night, list(run)) for (is_story, night), run in runs]


def tally_chapters(entries: QuerySet[Entry]) -> list[Tally]:
    """Of the chapters that these entries fall in, in the order that they were played."""
    rows = entries.values("night", "chapter").annotate(
        first=Min("revision"),
        rounds=Max("round"),
        moves=Count("pk"),
        stars=Count("pk", filter=Q(starred=True)),
    )
    columns = ("night", "chapter", "first", "rounds", "moves", "stars")
    return list(rows.order_by("first").values_list(*columns))


def load_chapters(history: History, rows: Sequence[Tally]) -> list[Chapter]:
    firsts = history.entries().filter(revision__in=[row[2] for row in rows])
    openings = dict(firsts.values_list("revision", "key"))
    known = titles(history, {row[1] for row in rows})
    return [
        Chapter(history.nights[night], key, known.get(key, UNNAMED), openings[first], *counts)
        for night, key, first, *counts in rows
        if night in history.nights and first in openings
    ]


def chapters_of(history: History, nights: list[Night]) -> list[Chapter]:
    """A scene that was only closed that night, to make way for another, is not one of them."""
    played = history.told(*nights).exclude(turning__in=CLOSINGS)
    return load_chapters(history, tally_chapters(played)) if nights else []


def titles(history: History, keys: Iterable[str]) -> dict[str, str]:
    """What each of these was called when it began. The scenes between encounters have no title."""
    turnings = history.entries().filter(turning__gt="", chapter__in=list(keys))
    firsts = turnings.values("chapter").annotate(first=Min("pk")).values("first")
    return {
        moment.chapter: event.title or UNNAMED
        for moment in history.moments(Entry.objects.filter(pk__in=firsts))
        for event in moment.events
        if isinstance(event, SceneTurned)
    }


def rounds(moments: Iterable[Moment]) -> list[Round]:
    told = (moment for moment in moments if moment.events)
    grouped = groupby(told, key=lambda moment: (moment.night, moment.round))
    return [Round(night, number, list(group)) for (night, number), group in grouped]
