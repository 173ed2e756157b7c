"""A batch of NPCs on its way in, and afterwards what is needed to take it back."""

import hashlib
import json
from typing import Any

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Campaign, User
from npcs.models.profiled import Profiled
from rulebook.core import limits
from rulebook.core.state.profile import PERSON, Profile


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


def receipt_columns(row: Profiled) -> dict[str, Any]:
    """What a receipt keeps of someone who is replaced."""
    return {name: getattr(row, name) for name in (*Profiled.PROFILE_COLUMNS, "sheet_version")}


def fingerprint(row: Profiled) -> str:
    """By this a receipt tells whether someone has been edited since.

    Version 1's receipts were made without the person, so its blank parts are left out.
    """
    blank = [name for name in PERSON if getattr(row, name) == Profile.model_fields[name].default]
    told = {name: it for name, it in receipt_columns(row).items() if name not in blank}
    columns = json.dumps(told, sort_keys=True)
    return hashlib.sha256(columns.encode()).hexdigest()[:16]
