"""A browser's claim to play a character."""

import hashlib
from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from campaign.keys import KEY_LENGTH, new_key
from campaign.live import publish_change
from campaign.models.campaign import Campaign
from campaign.models.character import Character

SEAT_LIFE = timedelta(days=365)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class SeatQuerySet(models.QuerySet["Seat"]):
    def taken(self) -> Self:
        """Seats that still let someone in."""
        return self.outside_the_bin().unexpired()

    def unexpired(self) -> Self:
        return self.filter(created_at__gt=timezone.now() - SEAT_LIFE)

    def outside_the_bin(self) -> Self:
        return self.filter(campaign__deleted_at=None, character__deleted_at=None)


class Seat(models.Model):
    """With no character it is the TV, which only watches."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True, editable=False)
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="seats"
    )
    token_digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.character.name if self.character else "TV"

    def remove(self) -> None:
        self.delete()
        publish_change(self.campaign_id)
