"""A game that a GM has made."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.keys import new_key
from campaign.models.binnable import Binnable
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.registry import find_system

MAX_GAMES = 50


class OwnGame(Binnable):
    """Its `key` is the system's. Campaigns' copies have it too, as do copies made from those."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="games")
    key = models.CharField(max_length=20, default=new_key, editable=False)
    name = models.CharField(max_length=limits.NAME)
    definition = models.JSONField()

    class Meta:
        ordering = ("name", "pk")
        constraints = (models.UniqueConstraint(fields=["owner", "key"], name="game_key_for_gm"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("games:edit", args=[self.key])

    @property
    def rules(self) -> AnySystem:
        return find_system(self.key, game=self.definition)
