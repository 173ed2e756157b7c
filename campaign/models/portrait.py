"""A picture, kept in the database so that the database is the whole of a user's data."""

from typing import Any

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models.campaign import Campaign


class PortraitManager(models.Manager["Portrait"]):
    def get_queryset(self) -> models.QuerySet[Portrait]:
        """Pages want only the key, so the picture is read when it is asked for."""
        return super().get_queryset().defer("data")


class Portrait(models.Model):
    """Never changed, so that browsers can keep it. Those of the bestiary have no campaign."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, null=True, blank=True, related_name="portraits"
    )
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    data = models.BinaryField()

    objects = PortraitManager()

    class Meta:
        base_manager_name = "objects"
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="portrait_key_in_campaign"),
        )

    def __str__(self) -> str:
        return self.key

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise ValueError("A portrait never changes. Make a new one.")
        super().save(*args, **kwargs)

    def copy_to(self, campaign: Campaign | None) -> Portrait:
        return Portrait.objects.create(campaign=campaign, data=self.data)
