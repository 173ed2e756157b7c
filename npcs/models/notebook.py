"""What only the players' notebook holds: the rumours that they heard, and their own notes."""

from typing import Self

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Campaign, Character, HiddenInBin
from npcs.models.lines import DatedLine
from npcs.models.undoable import Undoable
from rulebook.core import limits
from rulebook.core.links import Link
from rulebook.core.state.rows import RumourRow


class Rumour(DatedLine, Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rumours")
    draft = models.CharField(max_length=64, blank=True)

    ROW = RumourRow
    CHANGED_BY_MOVES = ()
    RESTARTS = False

    class Meta:
        ordering = ("-pk",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="rumour_key_in_campaign"),
        )

    @classmethod
    def from_row(cls, campaign: Campaign, row: RumourRow, night: int) -> Self:
        return cls(campaign=campaign, night=night, **row.model_dump())


class PlayersNote(DatedLine, HiddenInBin):
    """It is `about` an NPC or a group, by key, under any `alias` that its writer knew."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="players_notes")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    about = models.CharField(max_length=KEY_LENGTH)
    alias = models.CharField(max_length=limits.NAME, blank=True)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="notes")
    signed = models.CharField(max_length=limits.NAME)

    class Meta:
        ordering = ("-pk",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="note_key_in_campaign"),
        )
        indexes = (models.Index(fields=["campaign", "about"], name="note_by_subject"),)

    def __str__(self) -> str:
        return f"{self.signed}: {self.text}"

    @property
    def subject(self) -> str:
        """A link, for a GM."""
        return str(Link(self.alias or "someone who is gone", self.about))
