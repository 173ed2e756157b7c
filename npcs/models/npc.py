"""The named people of a campaign, and the groups that they are in."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

from django.db import models
from django.urls import reverse

from campaign.models import Binnable, BinnableQuerySet, Campaign, InCampaign, Portrait
from npcs.folding import fold, fold_names
from npcs.models.group import Group
from npcs.models.profiled import Profiled, ProfiledQuerySet
from rulebook.core import limits, links
from rulebook.core.engine.system import AnySystem
from rulebook.core.state.figure import Fate, Figure
from rulebook.core.state.profile import PROSE


class NPCQuerySet(BinnableQuerySet["NPC"], ProfiledQuerySet["NPC"]):  # type: ignore[override]
    def fated(self, fate: Fate) -> Self:
        stored = models.Q(lasting__fate=fate)
        by_default = ~models.Q(lasting__has_key="fate")
        return self.filter(stored | by_default if fate == "active" else stored)

    def known_to_players(self) -> Self:
        return self.kept().filter(models.Q(in_party=True) | models.Q(lasting__met=True))

    def update(self, **values: Any) -> int:
        if "lasting" in values:
            values["folded_seen"] = fold_seen(values["lasting"])
        return super().update(**values)


def fold_seen(lasting: dict[str, Any]) -> str:
    """What players can search for: the name, calling and notes that they last saw."""
    seen = lasting.get("last_seen") or {}
    return fold(*(seen.get(part, "") for part in ("name", "calling", "notes")))


class NPC(Profiled, InCampaign, Binnable):
    """The table writes `lasting` during play, so every other save names its `update_fields`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="npcs")
    alias = models.CharField(max_length=limits.NAME, blank=True)
    in_party = models.BooleanField(default=False)
    groups = models.ManyToManyField(Group, through="Membership", related_name="members", blank=True)
    lasting = models.JSONField(default=dict, blank=True, editable=False)
    folded_seen = models.TextField(editable=False, default="")

    objects: ClassVar = NPCQuerySet.as_manager()

    PROFILE_COLUMNS = (*Profiled.PROFILE_COLUMNS, "alias", "in_party")

    class Meta:
        verbose_name = "NPC"
        ordering = ("folded_names", "pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="npc_key_in_campaign"),
        )
        indexes = (
            models.Index(fields=["campaign", "in_party"]),
            models.Index(fields=["campaign", "folded_names"], name="npc_by_name"),
        )

    def save(self, *args: Any, **kwargs: Any) -> None:
        if "lasting" in (saved := kwargs.get("update_fields") or ()):
            self.folded_seen = fold_seen(self.lasting)
            kwargs["update_fields"] = {*saved, "folded_seen"}
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("npcs:npc", args=[self.campaign.key, self.key])

    def copy_portrait(self, portrait: Portrait | None) -> None:
        """The campaign gets a picture of its own, so that nothing in it refers outside."""
        if portrait:
            self.portrait = portrait.copy_to(self.campaign)
            self.save(update_fields=["portrait"])

    def refold(self) -> None:
        summary = self.rules.summary(self.profile)
        self.folded_names = fold_names(self.name, self.alias)
        prose = (links.plain(getattr(self, name)) for name in PROSE)
        self.folded_text = fold(summary, self.calling, *self.tags, *prose)
        self.folded_seen = fold_seen(self.lasting)

    @property
    def rules(self) -> AnySystem:
        return self.campaign.rules

    def profile_fields(self) -> dict[str, Any]:
        return super().profile_fields() | {"portrait": self.portrait.key if self.portrait else ""}

    @property
    def figure(self) -> Figure:
        """As they would stand in a scene, for the rules' word on their health and their mask."""
        fields = {"key": self.key, "kind": "npc", "ref": self.key, "lasting": self.lasting}
        figure: Figure = self.rules.figure_type(profile=self.profile, **fields)
        return figure

    @property
    def attitudes(self) -> list[Attitude]:
        """The reactions rolled at the table between them and anyone not in the bin, both ways."""
        own = self.lasting.get("attitudes", {})
        others = self.campaign.npcs.kept().exclude(pk=self.pk)
        return [
            *(Attitude(self, it, own[it.key]) for it in others.filter(key__in=own)),
            *(
                Attitude(it, self, it.lasting["attitudes"][self.key])
                for it in others.filter(lasting__attitudes__has_key=self.key)
            ),
        ]


@dataclass(frozen=True)
class Attitude:
    """It is part of an NPC's lasting state, so undo at the table takes it back."""

    npc: NPC
    other: NPC
    text: str

    def __str__(self) -> str:
        return f"{self.npc} is {self.text} towards {self.other}"


class Membership(models.Model):
    """Players know of it only if it is `known`, and they know both the group and the member."""

    npc = models.ForeignKey(NPC, models.CASCADE, related_name="memberships")
    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships")
    known = models.BooleanField(default=False)

    class Meta:
        db_table = "npcs_npc_groups"
        unique_together = (("npc", "group"),)

    def __str__(self) -> str:
        return f"{self.npc} is in {self.group}"
