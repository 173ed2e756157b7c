"""One group's game."""

from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.keys import KEY_LENGTH, new_key, new_token
from campaign.live import publish_change
from campaign.models.binnable import Binnable
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.registry import find_system

MAX_CHARACTERS = 100
PARTY_IS_FULL = f"A campaign holds {MAX_CHARACTERS} characters. Move one to the bin first."


class Campaign(Binnable):
    """Everything in a campaign cascades from this row, and this row from nothing."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True, editable=False)
    name = models.CharField(max_length=limits.NAME)
    system = models.CharField(max_length=20)
    house_rules = models.JSONField(default=dict, blank=True)
    # Its own copy of a game. A campaign that has none plays its system as Retinue ships it.
    game = models.JSONField(null=True, blank=True, editable=False)
    gms = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="campaigns")
    link = models.CharField(max_length=32, default=new_token, unique=True, editable=False)
    watch_only = models.BooleanField(
        "players only watch",
        default=False,
        help_text="Their phones follow the game, and you make every move for them.",
    )
    asks_approval = models.BooleanField(
        "players’ moves wait for your approval",
        default=False,
        help_text="All but ending their turn and rolling plain dice.",
    )
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        publish_change(self.pk)

    def get_absolute_url(self) -> str:
        return f"/c/{self.key}/"

    @property
    def rules(self) -> AnySystem:
        return find_system(self.system, self.house_rules, self.game)

    @property
    def tracker_path(self) -> str:
        return f"/play/{self.key}/"

    @property
    def join_path(self) -> str:
        return reverse("campaign:join", args=[self.link])

    @property
    def is_full(self) -> bool:
        return self.characters.kept().count() >= MAX_CHARACTERS

    def replace_link(self) -> None:
        """The old link stops working. Whoever is seated stays seated."""
        self.link = new_token()
        self.save(update_fields=["link"])

    def withdraw_links(self) -> None:
        """For when a GM goes. They have seen every link, and could come back through one."""
        self.invitations.all().delete()
        self.replace_link()
