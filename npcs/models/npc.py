"""The named people of a campaign, their groups, and what they are to each other."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from django.db import models
from django.urls import reverse

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import Binnable, BinnableQuerySet, Campaign, Portrait
from campaign.waking import wake
from npcs.folding import fold
from npcs.models.profiled import Profiled
from rulebook.core import limits
from rulebook.core.figure import Fate, Figure
from rulebook.core.system import AnySystem

SEARCH_WORDS = 10


class Group(models.Model):
    """A faction or a band."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="groups")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    name = models.CharField(max_length=limits.NAME)
    notes = models.TextField(max_length=limits.NOTE, blank=True)

    class Meta:
        ordering = ("name", "pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="group_key_in_campaign"),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("npcs:group", args=[self.campaign.key, self.key])


class NPCQuerySet(BinnableQuerySet["NPC"]):
    def named(self, text: str) -> Self:
        """Those with every word of `text` in their name or alias."""
        return self.filter(*(models.Q(folded_names__contains=word) for word in _words(text)))

    def matching(self, text: str) -> Self:
        """Those with every word of `text` anywhere, secrets included: this is for GMs."""
        return self.filter(
            *(
                models.Q(folded_names__contains=word) | models.Q(folded_text__contains=word)
                for word in _words(text)
            )
        )

    def fated(self, fate: Fate) -> Self:
        stored = models.Q(lasting__fate=fate)
        by_default = ~models.Q(lasting__has_key="fate")
        return self.filter(stored | by_default if fate == "active" else stored)

    def known_to_players(self) -> Self:
        return self.kept().filter(models.Q(in_party=True) | models.Q(lasting__met=True))

    def bulk_create(self, objs: Iterable[NPC], *args: Any, **kwargs: Any) -> list[NPC]:
        npcs = list(objs)
        for npc in npcs:
            npc.refold()
        return super().bulk_create(npcs, *args, **kwargs)


def _words(text: str) -> list[str]:
    return fold(text[: limits.NAME]).split()[:SEARCH_WORDS]


def _folded(*texts: str) -> str:
    return fold(" ".join(texts))


class NPC(Profiled, Binnable):
    """The table writes `lasting` during play, so every other save names its `update_fields`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="npcs")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    alias = models.CharField(max_length=limits.NAME, blank=True)
    in_party = models.BooleanField(default=False)
    groups = models.ManyToManyField(Group, related_name="members", blank=True)
    lasting = models.JSONField(default=dict, blank=True, editable=False)
    folded_names = models.TextField(editable=False, default="")
    folded_text = models.TextField(editable=False, default="")

    objects: ClassVar = NPCQuerySet.as_manager()

    PROFILE_COLUMNS = (*Profiled.PROFILE_COLUMNS, "alias", "in_party")

    class Meta:
        verbose_name = "NPC"
        ordering = ("folded_names", "pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="npc_key_in_campaign"),
        )
        indexes = (models.Index(fields=["campaign", "in_party"]),)

    def save(self, *args: Any, **kwargs: Any) -> None:
        saved = set(kwargs.get("update_fields") or ())
        if not saved or saved & set(Profiled.PROFILE_COLUMNS) or "alias" in saved:
            self.refold()
            if saved:
                kwargs["update_fields"] = saved | {"folded_names", "folded_text"}
        super().save(*args, **kwargs)
        wake(self.campaign_id)

    def get_absolute_url(self) -> str:
        return reverse("npcs:npc", args=[self.campaign.key, self.key])

    def copy_portrait(self, portrait: Portrait | None) -> None:
        """The campaign gets a picture of its own, so that nothing in it refers outside."""
        if portrait:
            self.portrait = portrait.copy_to(self.campaign)
            self.save(update_fields=["portrait"])

    def refold(self) -> None:
        summary = self.rules.summary(self.profile)
        self.folded_names = _folded(self.name, self.alias)
        self.folded_text = _folded(summary, *self.tags, self.public_notes, self.private_notes)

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
    def ties(self) -> models.QuerySet[Relationship]:
        """Their relationships, both ways, leaving out anyone else who is in the bin."""
        theirs = models.Q(npc=self, other__deleted_at=None)
        others = models.Q(other=self, npc__deleted_at=None)
        return Relationship.objects.filter(theirs | others).select_related("npc", "other")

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


class Relationship(models.Model):
    """What one NPC is to another: "owes money to"."""

    npc = models.ForeignKey(NPC, models.CASCADE, related_name="relationships")
    other = models.ForeignKey(NPC, models.CASCADE, related_name="relationships_from_others")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, editable=False)
    text = models.CharField(max_length=limits.NAME)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.npc} {self.text} {self.other}"
