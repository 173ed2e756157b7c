"""A batch of NPCs on its way in, and afterwards what is needed to take it back."""

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Campaign, User
from rulebook.core import limits


class Import(models.Model):
    """It is for a campaign's roster, or else for a GM's bestiary."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    gm = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    title = models.CharField(max_length=limits.NAME)
    created_at = models.DateTimeField(auto_now_add=True)

    # Until it is stored: the files, what was read in them, and what the GM changed.
    sources = models.BinaryField()
    readings = models.BinaryField()
    choices = models.JSONField(default=dict)

    stored_at = models.DateTimeField(null=True)
    added = models.PositiveIntegerField(default=0)
    replaced = models.PositiveIntegerField(default=0)
    receipt = models.JSONField(default=dict)

    class Meta:
        ordering = ("-created_at", "-pk")

    def __str__(self) -> str:
        return self.title
