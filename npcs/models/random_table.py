"""Random tables: a GM's own, and a campaign's copies."""

from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Campaign, HiddenInBin
from npcs.folding import fold
from npcs.models.undoable import Undoable
from rulebook.core import limits
from rulebook.core.random_tables.model import PURPOSES, RandomTable


class StoredRandomTable(HiddenInBin):
    """`size`, `nested` and `folded` follow from the rest, so that lists need not read the rows."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    name = models.CharField(max_length=limits.NAME)
    dice = models.CharField(max_length=limits.NAME)
    is_deck = models.BooleanField(default=False)
    drawn = models.JSONField(default=list)
    purpose = models.CharField(max_length=20, blank=True)
    level = models.PositiveSmallIntegerField(default=0)
    size = models.PositiveSmallIntegerField()
    nested = models.JSONField(default=list)
    rows = models.JSONField()
    folded = models.TextField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def random_table(self) -> RandomTable:
        return RandomTable(**{name: getattr(self, name) for name in RandomTable.model_fields})

    @staticmethod
    def columns_for(random_table: RandomTable) -> dict[str, Any]:
        return random_table.model_dump(exclude={"key"}) | {
            "size": len(random_table.rows),
            "nested": random_table.nested,
            "folded": fold(random_table.name, *(it.text for it in random_table.rows)),
        }

    def hold(self, random_table: RandomTable) -> None:
        for name, value in self.columns_for(random_table).items():
            setattr(self, name, value)

    @property
    def left(self) -> int:
        return self.size - len(self.drawn)

    @property
    def stands_in_for(self) -> str:
        label = next((it for key, it in PURPOSES.items() if key == self.purpose), "")
        return f"{label}, level {self.level}" if self.level else label


class OwnRandomTable(StoredRandomTable):
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="random_tables"
    )

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["owner", "key"], name="random_table_key_for_gm"),
        )

    def get_absolute_url(self) -> str:
        return reverse("npcs:random_table", kwargs={"table_key": self.key})


class CampaignRandomTable(StoredRandomTable, Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="random_tables")

    ROW = RandomTable
    CHANGED_BY_MOVES = ("drawn",)
    MADE_BY_MOVES = False

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["campaign", "key"], name="random_table_key_in_campaign"
            ),
        )

    def get_absolute_url(self) -> str:
        return reverse("npcs:random_table", args=[self.campaign.key, self.key])
