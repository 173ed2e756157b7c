"""A scene as stored."""

from typing import Any, ClassVar, Self

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse

from campaign.models import Binnable, BinnableQuerySet, Campaign, InCampaign
from encounters.stored import blank_scene
from rulebook.core import limits


def blank_prep() -> dict[str, Any]:
    return blank_scene() | {"in_prep": True}


class EncounterQuerySet(BinnableQuerySet["Encounter"]):
    def in_prep(self) -> Self:
        return self.kept().filter(state=Encounter.State.PREP)

    def in_playing_order(self) -> Self:
        """Running, paused, those in prep as the GM has ordered them, then the last ended first."""
        state = Encounter.State
        states = [state.RUNNING, state.PAUSED, state.PREP, state.ENDED]
        by_state = models.Case(*(models.When(state=it, then=at) for at, it in enumerate(states)))
        kept = self.kept().defer("opening", "opening_owned")
        return kept.order_by(by_state, "-ended_at", "position")


class Encounter(InCampaign, Binnable):
    """`prepared` stays as prep left it. While it runs its scene is the table's; then `scene`.

    A restart goes back to `opening`, and gives the roster and the characters `opening_owned`:
    what each thing that the encounter has changed was before.
    """

    class State(models.TextChoices):
        PREP = "prep", "In prep"
        RUNNING = "running", "Running"
        PAUSED = "paused", "Paused"
        ENDED = "ended", "Ended"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    name = models.CharField(max_length=limits.NAME, help_text="Players see it once it starts.")
    state = models.CharField(max_length=10, choices=State, default=State.PREP, editable=False)
    position = models.IntegerField(default=0, editable=False)
    prepared = models.JSONField(default=blank_prep, editable=False)
    opening = models.JSONField(null=True, editable=False)
    opening_owned = models.JSONField(default=dict, encoder=DjangoJSONEncoder, editable=False)
    scene = models.JSONField(null=True, editable=False)
    ended_at = models.DateTimeField(null=True, editable=False)

    objects: ClassVar = EncounterQuerySet.as_manager()

    SCENES = ("prepared", "opening", "opening_owned", "scene")

    class Meta:
        ordering = ("position", "pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="encounter_key_in_campaign"),
        )

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            last = self.campaign.encounters.aggregate(last=models.Max("position"))["last"]
            self.position = (last or 0) + 1
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("encounters:prep", args=[self.campaign.key, self.key])

    @property
    def start_label(self) -> str:
        return {"paused": "Resume", "ended": "Reopen"}.get(self.state, "Start")

    @property
    def latest_scene(self) -> dict[str, Any]:
        scene: dict[str, Any] = self.scene or self.prepared
        if self.state != self.State.RUNNING:
            return scene
        return self.tables.filter(kind="live").values_list("scene", flat=True).first() or scene

    @property
    def standing(self) -> dict[str, Any]:
        """As JSON, the columns that change when it goes on the table or comes off."""
        times = {"ended_at": self.ended_at, "deleted_at": self.deleted_at}
        as_text = {name: time and time.isoformat() for name, time in times.items()}
        return {"state": self.state, "scene": self.scene, **as_text}

    def swap_standing(self, standing: dict[str, Any]) -> dict[str, Any]:
        """Returns the standing that this one replaces."""
        replaced = self.standing
        for name, value in standing.items():
            setattr(self, name, value)
        self.save(update_fields=standing)
        self.refresh_from_db(fields=["ended_at", "deleted_at"])
        return replaced

    def swap_places(self, *, earlier: bool) -> None:
        """Change places with its neighbour among those in prep."""
        queue = self.campaign.encounters.in_prep()
        before, after = (
            queue.filter(position__lt=self.position),
            queue.filter(position__gt=self.position),
        )
        if neighbour := (before.last() if earlier else after.first()):
            self.position, neighbour.position = neighbour.position, self.position
            Encounter.objects.bulk_update([self, neighbour], ["position"])
