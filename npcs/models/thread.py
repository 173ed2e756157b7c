"""Open questions, and the clues that answer them."""

from typing import Any

from django.db import models
from django.urls import reverse

from campaign.keys import KEY_LENGTH, new_key
from campaign.live import publish_change
from campaign.models import Campaign, HiddenInBin
from npcs.models.lines import Line
from npcs.models.undoable import Undoable
from rulebook.core import limits
from rulebook.core.state.rows import ClueRow


class Thread(HiddenInBin):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="threads")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    name = models.CharField(max_length=limits.NAME)
    notes = models.TextField(max_length=limits.NOTE, blank=True)
    is_closed = models.BooleanField(default=False)

    class Meta:
        ordering = ("is_closed", "-pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="thread_key_in_campaign"),
        )

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        publish_change(self.campaign_id)

    def get_absolute_url(self) -> str:
        return reverse("npcs:thread", args=[self.campaign.key, self.key])

    @property
    def found(self) -> int:
        return sum(clue.is_found for clue in self.clues.all())


class Clue(Line, Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="clues")
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="clues")
    is_found = models.BooleanField(default=False)

    ROW = ClueRow
    CHANGED_BY_MOVES = ("is_found",)
    MADE_BY_MOVES = False

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="clue_key_in_campaign"),
        )
