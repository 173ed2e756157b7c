"""A player's move that waits for the GM."""

from typing import Self

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Character
from encounters.models.table import Table
from rulebook.core.scene import Scene


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def made_in(self, scene: Scene) -> Self:
        """A proposal lapses with its round."""
        return self.filter(scene=scene.key, round=scene.round)


class Proposal(models.Model):
    """Once it has a `refusal`, it stays only to tell its player why."""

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
