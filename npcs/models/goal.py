"""What a group or an NPC is working towards, off screen."""

from typing import Any

from django.db import models

from campaign.models import Campaign
from npcs.models.group import Group
from npcs.models.npc import NPC
from npcs.models.undoable import Undoable
from rulebook.core import limits
from rulebook.core.state.rows import GoalRow


class Goal(Undoable):
    """It has one owner, who is its `group` or its `npc`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="goals")
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="goals")
    npc = models.ForeignKey(NPC, models.CASCADE, null=True, related_name="goals")
    name = models.CharField(max_length=limits.NAME)
    outcome = models.CharField(max_length=limits.LINE, blank=True)
    segments = models.PositiveSmallIntegerField(default=6)
    value = models.PositiveSmallIntegerField(default=0)
    seen = models.PositiveSmallIntegerField(null=True, blank=True)

    ROW = GoalRow
    CHANGED_BY_MOVES = ("value", "seen")
    MADE_BY_MOVES = RESTARTS = False

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="goal_key_in_campaign"),
            models.CheckConstraint(
                condition=models.Q(group=None) ^ models.Q(npc=None), name="goal_has_one_owner"
            ),
        )

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A clock that is made smaller cannot be past its end."""
        self.value = min(self.value, self.segments)
        self.seen = self.seen and min(self.seen, self.segments)
        if "segments" in (saved := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*saved, "value", "seen"}
        super().save(*args, **kwargs)

    @property
    def owner(self) -> Group | NPC:
        owner = self.group or self.npc
        assert owner
        return owner

    @property
    def is_filled(self) -> bool:
        return self.value >= self.segments
