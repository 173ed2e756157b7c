"""A campaign's live state, and the private tables on which its GMs prep and rehearse."""

from datetime import timedelta
from typing import Any

from django.db import models
from django.utils import timezone

from campaign.models import Campaign
from encounters.models.encounter import Encounter
from encounters.stored import blank_scene

QUIET_HOURS = timedelta(hours=6)
TIME_PASSED, RUMOUR_TOLD = PREPARING = "time-passed", "rumour-told"
"""What the log files moves between nights under. A whisper goes under its character's key."""

type Place = Table | Campaign
"""A campaign stands for its live table, which spares a query."""


class TableManager(models.Manager["Table"]):
    def live(self, campaign: Campaign) -> Table:
        return self._of(campaign, kind=Table.Kind.LIVE)

    def prep(self, encounter: Encounter) -> Table:
        return self._of(encounter.campaign, kind=Table.Kind.PREP, encounter=encounter)

    def _of(self, campaign: Campaign, **which: Any) -> Table:
        table, _ = self.defer("scene").get_or_create(campaign=campaign, **which)
        table.campaign = campaign
        return table

    def at(self, place: Place) -> Table:
        """With all that a move or a board reads."""
        if isinstance(place, Table):
            return self.whole().get(pk=place.pk)
        return self.whole().get_or_create(campaign=place, kind=Table.Kind.LIVE)[0]

    def whole(self) -> models.QuerySet[Table]:
        unneeded = ("encounter__opening", "encounter__scene")
        return self.select_related("campaign", "encounter").defer(*unneeded)


class Table(models.Model):
    """It owns the revision, the log and the current scene.

    A prep table works on its encounter's prepared scene. A rehearsal holds copies of everyone,
    and never writes back.
    """

    class Kind(models.TextChoices):
        LIVE = "live"
        PREP = "prep"
        REHEARSAL = "rehearsal"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tables")
    kind = models.CharField(max_length=10, choices=Kind)
    encounter = models.ForeignKey(Encounter, models.RESTRICT, null=True, related_name="tables")
    scene = models.JSONField(default=blank_scene)
    revision = models.PositiveIntegerField(default=0)
    depth = models.PositiveIntegerField(default=0, help_text="The snapshot that undo restores.")
    night = models.ForeignKey("GameNight", models.SET_NULL, null=True, related_name="+")
    night_number = models.PositiveIntegerField(
        default=0, help_text="What the chronicle calls that night, or 0 until the next move."
    )
    pause_asked = models.BooleanField(default=False, help_text="By whom is never recorded.")
    moved_at = models.DateTimeField(default=timezone.now)

    objects = TableManager()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(kind="live"), name="one_live_table"
            ),
            models.UniqueConstraint(fields=["encounter", "kind"], name="one_table_of_a_kind"),
        )

    def __str__(self) -> str:
        return f"{self.campaign}: {self.kind}"

    @property
    def is_live(self) -> bool:
        return self.kind == self.Kind.LIVE

    @property
    def holds_copies(self) -> bool:
        return self.kind == self.Kind.REHEARSAL

    @property
    def stored_scene(self) -> dict[str, Any]:
        in_prep = self.encounter if self.kind == self.Kind.PREP else None
        stored: dict[str, Any] = in_prep.prepared if in_prep else self.scene
        return stored

    @property
    def night_was_played(self) -> bool:
        """A night that has only been prepared for waits for its players."""
        return self.entries.filter(night=self.night_id).exclude(filed_under__in=PREPARING).exists()

    @property
    def is_between_nights(self) -> bool:
        """Whether the next move opens a new game night."""
        is_quiet = timezone.now() - self.moved_at > QUIET_HOURS
        return self.night_id is None or (is_quiet and self.night_was_played)

    def chapter(self, scene_key: str) -> str:
        """What the log files the scene under."""
        return self.encounter.key if self.encounter else scene_key

    def advance(self, stored_scene: dict[str, Any]) -> None:
        """Store the next revision."""
        if self.kind == self.Kind.PREP and self.encounter:
            self.encounter.prepared = stored_scene
            self.encounter.save(update_fields=["prepared"])
        else:
            self.scene = stored_scene
        if self.is_live and self.is_between_nights:
            self.night = self.campaign.nights.create(number=self.campaign.nights.count() + 1)
            self.night_number = 0
        if self.night_id and not self.night_number:
            self.night_number = self.campaign.nights.public().exclude(pk=self.night_id).count() + 1
        self.revision += 1
        self.moved_at = timezone.now()
        self.save()
