"""Factions, households and bands."""

from typing import Literal, get_args

from django.db import models
from django.urls import reverse

from campaign.models import Campaign, HiddenInBin, InCampaign
from rulebook.core import limits
from rulebook.core.state.profile import ATTITUDES

type Colour = Literal["blue", "red", "green", "purple", "gold", "pink", "grey"]
COLOURS = {it: it.title() for it in get_args(Colour.__value__)}
STRENGTHS = {1: "1: a handful", 2: "2: a force", 3: "3: a power", 4: "4: a great power"}


class Group(InCampaign, HiddenInBin):
    """A faction or a band. One in the bin keeps its members."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=limits.NAME)
    notes = models.TextField(max_length=limits.NOTE, blank=True)
    known = models.BooleanField(default=False)
    colour = models.CharField(max_length=10, choices=COLOURS, default="grey")
    attitude = models.CharField(max_length=10, choices=ATTITUDES, default="neutral")
    strength = models.PositiveSmallIntegerField(choices=STRENGTHS, default=2)
    against = models.ManyToManyField(
        "self", through="Enmity", symmetrical=False, related_name="opponents", blank=True
    )

    class Meta:
        ordering = ("name", "pk")
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="group_key_in_campaign"),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("npcs:group", args=[self.campaign.key, self.key])

    def member_keys(self) -> list[str]:
        return list(self.members.kept().order_by("pk").values_list("key", flat=True))


class Enmity(models.Model):
    """`group` works against `target`, which rolls one die fewer for it."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="+")
    target = models.ForeignKey(Group, models.CASCADE, related_name="+")

    class Meta:
        verbose_name_plural = "enmities"
        constraints = (models.UniqueConstraint(fields=["group", "target"], name="one_enmity"),)

    def __str__(self) -> str:
        return f"{self.group} works against {self.target}"
