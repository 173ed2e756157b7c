"""Open questions, and the clues that answer them."""

from django.db import models
from django.urls import reverse

from campaign.models import Campaign, HiddenInBin, InCampaign
from npcs.models.lines import SearchedLine
from npcs.models.undoable import Undoable
from rulebook.core import limits
from rulebook.core.state.rows import ClueRow


class Thread(InCampaign, HiddenInBin):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="threads")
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

    def get_absolute_url(self) -> str:
        return reverse("npcs:thread", args=[self.campaign.key, self.key])

    @property
    def found(self) -> int:
        return sum(clue.is_found for clue in self.clues.all())


class Clue(SearchedLine, Undoable):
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
