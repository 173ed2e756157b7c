"""A player's move that waits for the GM."""

from typing import Self

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Character
from encounters.models.table import Table
from rulebook.core.state.scene import Scene


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def shown_in(self, scene: Scene) -> Self:
        """This round's, and those that have `lapsed` unanswered with an earlier round."""
        now = models.Q(scene=scene.key, round=scene.round)
        return self.filter(now | models.Q(refusal="")).annotate(lapsed=~now)


class Proposal(models.Model):
    """Once it has a `refusal`, it stays only to tell its player why, until that round ends."""

    LAPSED = "The round ended before the GM answered."

    table = models.ForeignKey(Table, models.CASCADE, related_name="proposals")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    command = models.TextField()
    summary = models.TextField()
    request_key = models.CharField(max_length=64)
    scene = models.CharField(max_length=64)
    round = models.PositiveIntegerField()
    refusal = models.TextField(blank=True)

    objects = ProposalQuerySet.as_manager()

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.summary
