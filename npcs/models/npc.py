"""The named people of a campaign, their groups, and what they are to each other."""

from typing import Any

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Binnable, Campaign
from campaign.waking import wake
from npcs.models.profiled import Profiled
from rulebook.core import limits
from rulebook.core.system import AnySystem
from rulebook.registry import SYSTEMS


class Group(models.Model):
    """A faction or a band."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="groups")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    name = models.CharField(max_length=limits.NAME)
    notes = models.TextField(max_length=limits.NOTE, blank=True)

    class Meta:
        ordering = ("name", "pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="group_key_in_campaign"),
        )

    def __str__(self) -> str:
        return self.name


class NPC(Profiled, Binnable):
    """The table writes `lasting` during play, so every other save names its `update_fields`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="npcs")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    alias = models.CharField(max_length=limits.NAME, blank=True)
    in_party = models.BooleanField(default=False)
    groups = models.ManyToManyField(Group, related_name="members", blank=True)
    lasting = models.JSONField(default=dict, blank=True, editable=False)

    PROFILE_COLUMNS = (*Profiled.PROFILE_COLUMNS, "alias", "in_party")

    class Meta:
        verbose_name = "NPC"
        ordering = ("name", "pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="npc_key_in_campaign"),
        )
        indexes = (models.Index(fields=["campaign", "in_party"]),)

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        wake(self.campaign_id)

    @property
    def rules(self) -> AnySystem:
        return SYSTEMS[self.campaign.system]

    def profile_fields(self) -> dict[str, Any]:
        return super().profile_fields() | {"portrait": self.portrait.key if self.portrait else ""}


class Relationship(models.Model):
    """What one NPC is to another: "owes money to"."""

    npc = models.ForeignKey(NPC, models.CASCADE, related_name="relationships")
    other = models.ForeignKey(NPC, models.CASCADE, related_name="relationships_from_others")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    text = models.CharField(max_length=limits.NAME)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.npc} {self.text} {self.other}"
