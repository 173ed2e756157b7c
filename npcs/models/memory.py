"""What is remembered of someone, and what has been promised."""

from typing import Self

from django.db import models

from campaign.models import Campaign
from npcs.models.lines import DatedLine
from npcs.models.npc import NPC
from npcs.models.undoable import Undoable
from rulebook.core.state.rows import MemoryRow


class Memory(DatedLine, Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memories")
    npc = models.ForeignKey(NPC, models.CASCADE, related_name="memories")
    is_known = models.BooleanField(default=False)
    is_promise = models.BooleanField(default=False)
    is_open = models.BooleanField(default=False)

    ROW = MemoryRow
    CHANGED_BY_MOVES = ("is_open",)

    class Meta:
        verbose_name_plural = "memories"
        ordering = ("-is_open", "-night", "-pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="memory_key_in_campaign"),
        )
        indexes = (models.Index(fields=["npc", "is_open", "night", "id"], name="memory_foremost"),)

    def as_row(self) -> MemoryRow:
        own = {name: getattr(self, name) for name in MemoryRow.model_fields.keys() - {"about"}}
        return MemoryRow(about=self.npc.key, **own)

    @classmethod
    def from_row(cls, campaign: Campaign, row: MemoryRow, night: int) -> Self:
        npc = campaign.npcs.only("key").get(key=row.about)
        own = row.model_dump(exclude={"about", "night"})
        return cls(campaign=campaign, npc=npc, night=night, **own)
