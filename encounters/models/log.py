"""The log, which is kept for ever, and the snapshots behind undo, which are not."""

from typing import Self

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Campaign
from encounters.models.encounter import Encounter
from encounters.models.table import Table
from rulebook.core.state.events import Event, Line

RESTART = "begins again"


class GameNightQuerySet(models.QuerySet["GameNight"]):
    def with_is_public(self) -> Self:
        """Players know of a night that told them something, or has a recap for them."""
        night = models.OuterRef("pk")
        told = Entry.objects.told_to_players().filter(night=night, superseded=False)
        recapped = GameNight.objects.filter(
            pk=night, recaps__for_players=True, recaps__published_at__isnull=False
        )
        is_public = models.Exists(told.exclude(players_words="")) | models.Exists(recapped)
        return self.annotate(is_public=is_public)

    def public(self) -> Self:
        """The nights that the chronicle numbers."""
        return self.with_is_public().filter(models.Q(is_public=True))


class GameNight(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    number = models.PositiveIntegerField()
    began_at = models.DateTimeField(default=timezone.now)

    objects = GameNightQuerySet.as_manager()

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="night_key_in_campaign"),
        )

    def __str__(self) -> str:
        return f"Game night {self.number}"


class EntryQuerySet(models.QuerySet["Entry"]):
    def told_to_players(self) -> Self:
        return self.filter(is_public=True, undone=False).defer("events")

    def newest_first(self) -> Self:
        return self.order_by("-revision")


class Entry(models.Model):
    """One move. What players were told of it is fixed when it is made.

    `chapter` is the key of its encounter, which it outlives, or of the scene between encounters.
    `superseded` follows from restarts, and the columns after it from the events (see `log_index`).
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="entries")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    revision = models.PositiveIntegerField()
    request_key = models.CharField(max_length=64, blank=True)
    night = models.ForeignKey(GameNight, models.RESTRICT, null=True, related_name="entries")
    encounter = models.ForeignKey(Encounter, models.SET_NULL, null=True, related_name="entries")
    round = models.PositiveIntegerField()
    events = models.JSONField()
    players_events = models.JSONField()
    is_public = models.BooleanField()
    undone = models.BooleanField(default=False)
    starred = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    chapter = models.CharField(max_length=64, blank=True)
    superseded = models.BooleanField(default=False)
    turning = models.CharField(max_length=20, blank=True)
    called = models.CharField(max_length=64, blank=True)
    caller = models.CharField(max_length=64, blank=True)
    filed_under = models.CharField(max_length=64, blank=True)
    refs = models.TextField(blank=True)
    words = models.TextField(blank=True)
    players_words = models.TextField(blank=True)

    objects = EntryQuerySet.as_manager()

    class Meta:
        ordering = ("revision",)
        verbose_name_plural = "entries"
        constraints = (
            models.UniqueConstraint(fields=["table", "revision"], name="one_entry_a_revision"),
            models.UniqueConstraint(fields=["table", "key"], name="entry_key_in_table"),
        )
        indexes = (
            models.Index(fields=["table", "request_key"]),
            models.Index(fields=["table", "chapter", "revision"]),
            models.Index(fields=["table", "turning"]),
            models.Index(fields=["table", "called"]),
            models.Index(fields=["table", "filed_under", "revision"], name="entry_by_filing"),
            models.Index(fields=["night", "revision"]),
        )

    def __str__(self) -> str:
        return next(map(str, self.lines(for_gm=True)), "the last move")

    def settle_restart(self) -> None:
        """A restart, until it is undone, supersedes all of its encounter but the beginning."""
        if self.turning != RESTART:
            return
        chapter = Entry.objects.filter(table_id=self.table_id, chapter=self.chapter)
        last = chapter.filter(turning=RESTART, undone=False).last()
        earlier = models.Q(revision__lt=last.revision if last else 0)
        chapter.exclude(turning="begins").update(superseded=earlier)

    def told(self, *, for_gm: bool) -> list[Event]:
        return [Event.load(event) for event in (self.events if for_gm else self.players_events)]

    def lines(self, *, for_gm: bool) -> list[Line]:
        return [event.line() for event in self.told(for_gm=for_gm)]


class Snapshot(models.Model):
    """The other side of an entry: before it or, once it is undone, after it.

    `difference` leads there from the scene on this side, so snapshots are swapped only in order.
    If the entry put an `encounter` on the table or took it off, `standing` has its other side too.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="snapshots")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="snapshot")
    depth = models.PositiveIntegerField()
    difference = models.JSONField()
    owned = models.JSONField(encoder=DjangoJSONEncoder)
    encounter = models.ForeignKey(Encounter, models.CASCADE, null=True, related_name="+")
    standing = models.JSONField(null=True)
    size = models.PositiveIntegerField(default=0, help_text="In bytes, when it was made.")

    BULK = ("difference", "owned", "standing")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["table", "depth"], name="one_snapshot_a_depth"),
        )

    def __str__(self) -> str:
        return f"Snapshot {self.depth}"
