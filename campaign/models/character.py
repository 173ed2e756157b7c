"""A player's character, kept light: not a character sheet."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaign.models.binnable import Binnable
from campaign.models.campaign import Campaign
from campaign.models.in_campaign import InCampaign
from campaign.models.portrait import Portrait
from rulebook.core import limits


class Character(InCampaign, Binnable):
    """The table writes `lasting` during play, so every other save names its `update_fields`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=limits.NAME)
    player = models.CharField(max_length=limits.NAME, blank=True)
    portrait = models.ForeignKey(Portrait, models.RESTRICT, null=True, blank=True, related_name="+")
    max_hp = models.PositiveSmallIntegerField(
        "hit points",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(999)],
        help_text="When unhurt. Leave empty to keep them on paper.",
    )
    defence = models.SmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(-99), MaxValueValidator(99)],
        help_text="The number that attacks are rolled against, if you want it at hand.",
    )
    lasting = models.JSONField(default=dict, blank=True, editable=False)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="character_key_in_campaign"),
        )

    def __str__(self) -> str:
        return self.name
