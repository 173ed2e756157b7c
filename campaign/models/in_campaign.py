"""What the rows of a campaign share."""

from typing import Any

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.live import publish_change
from campaign.models.campaign import Campaign


class InCampaign(models.Model):
    """It has a key, and saving it redraws the table. A subclass gives `campaign` a related name."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        publish_change(self.campaign_id)
