"""A campaign's history as one audience knows it. Everything in the chronicle is read through it."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from archives.models import Recap
from campaign.models import Campaign
from encounters.log_index import story
from encounters.models import Entry, Table
from encounters.models.table import PREPARING
from rulebook.core.state.events import Event, Line


@dataclass(frozen=True)
class Night:
    """Only nights that the players know of are numbered, so a secret one leaves them no gap."""

    id: int
    key: str
    number: int | None
    began_at: datetime

    @property
    def date(self) -> date:
        """In the history's time zone. A template would move `began_at` to the server's."""
        return self.began_at.date()

    def __str__(self) -> str:
        return f"Game night {self.number}" if self.number else "Behind the screen"


@dataclass(frozen=True)
class Moment:
    """One move, holding only the events that its audience was told."""

    key: str
    night: Night
    chapter: str
    round: int
    starred: bool
    all_events: list[Event]

    @cached_property
    def events(self) -> list[Event]:
        """Bookkeeping is left out, unless that is what the GM starred."""
        return story(self.all_events) or (self.all_events if self.starred else [])

    @cached_property
    def lines(self) -> list[Line]:
        return [event.line() for event in self.events]


@dataclass(frozen=True)
class History:
    campaign: Campaign
    for_gm: bool
    zone: tzinfo = UTC
    """For a keepsake's dates. On a live page, the reader's browser converts them."""

    @cached_property
    def table_id(self) -> int:
        return Table.objects.live(self.campaign).pk

    @cached_property
    def party(self) -> set[str]:
        """The characters' keys."""
        return set(self.campaign.characters.values_list("key", flat=True))

    @property
    def words_column(self) -> str:
        """The column that this audience's search looks in."""
        return "words" if self.for_gm else "players_words"

    def entries(self, *nights: Night) -> QuerySet[Entry]:
        """The live table's moves, on these nights or on all, less those undone or superseded."""
        where = Q(night__in=[night.id for night in nights]) if nights else Q(table=self.table_id)
        return Entry.objects.filter(where, self._stands)

    def told(self, *nights: Night) -> QuerySet[Entry]:
        """Those of them that belong in a story."""
        return self.entries(*nights).filter(self._tells)

    @property
    def _stands(self) -> Q:
        return Q(undone=False, superseded=False) & (Q() if self.for_gm else Q(is_public=True))

    @property
    def _tells(self) -> Q:
        return self._stands & (~Q((self.words_column, "")) | self._is_starred)

    def moments(self, entries: QuerySet[Entry]) -> list[Moment]:
        events = "events" if self.for_gm else "players_events"
        marked = entries.annotate(has_star=self._is_starred)
        rows = marked.values_list("key", "night", "chapter", "round", "has_star", events)
        return [
            Moment(key, self.nights[night], chapter, round_, starred, [*map(Event.load, stored)])
            for key, night, chapter, round_, starred, stored in rows
            if night in self.nights
        ]

    @property
    def _is_starred(self) -> Q:
        """Where players were told only bookkeeping, a star would point them to a secret."""
        return Q(starred=True) & (Q() if self.for_gm else ~Q(players_words=""))

    def recaps(self) -> QuerySet[Recap]:
        recaps = Recap.objects.filter(night__campaign=self.campaign)
        return recaps if self.for_gm else recaps.filter(for_players=True).exclude(published_at=None)

    @cached_property
    def nights(self) -> dict[int, Night]:
        """By id, oldest first: each night with something to tell, dated by its first play."""
        night = OuterRef("pk")
        told = Entry.objects.filter(self._tells, night=night).values("made_at")
        rows = (
            self.campaign.nights.with_is_public()
            .annotate(
                first_told=Coalesce(told.exclude(filed_under__in=PREPARING)[:1], told[:1]),
                has_recap=Exists(self.recaps().filter(night=night)),
            )
            .values_list("pk", "key", "began_at", "first_told", "has_recap", "is_public")
        )
        nights, number = {}, 0
        for pk, key, began_at, first_told, has_recap, is_public in rows:
            if first_told or has_recap:
                number += is_public
                began = (first_told or began_at).astimezone(self.zone)
                nights[pk] = Night(pk, key, number if is_public else None, began)
        return nights
