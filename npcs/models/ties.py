"""What any two of a campaign's NPCs, characters and groups are to each other."""

from typing import ClassVar, Self

from django.db import models

from campaign.keys import KEY_LENGTH
from campaign.models import Binnable, BinnableQuerySet, Campaign, InCampaign
from npcs.models.group import Group
from rulebook.core import limits


class TieQuerySet(BinnableQuerySet["Tie"]):
    def of(self, *keys: str) -> Self:
        return self.filter(models.Q(one__in=keys) | models.Q(other__in=keys))

    def loose(self, campaign: Campaign) -> Self:
        """Those with an end that has been deleted for good."""
        groups = Group.with_binned.filter(campaign=campaign)
        ends = [rows.values("key") for rows in (campaign.npcs, campaign.characters, groups)]
        return self.filter(
            models.Q(*(~models.Q(one__in=keys) for keys in ends))
            | models.Q(*(~models.Q(other__in=keys) for keys in ends))
        )


class Tie(InCampaign, Binnable):
    """A sentence: `one` "owes money to" `other`. Like a link, it holds each end by its key."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ties")
    one = models.CharField(max_length=KEY_LENGTH)
    text = models.CharField(max_length=limits.NAME)
    other = models.CharField(max_length=KEY_LENGTH)
    known = models.BooleanField(default=False)

    objects: ClassVar = TieQuerySet.as_manager()

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="tie_key_in_campaign"),
        )
        indexes = (
            models.Index(fields=["campaign", "one"], name="tie_by_one"),
            models.Index(fields=["campaign", "other"], name="tie_by_other"),
        )

    def __str__(self) -> str:
        return self.text
