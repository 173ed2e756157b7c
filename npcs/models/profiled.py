"""The columns that a roster NPC and a template share: the rulebook's profile."""

from collections.abc import Iterable
from typing import Any, Self

from django.core.validators import MaxValueValidator
from django.db import models

from campaign.models import Portrait
from npcs.folding import search_words
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.core.state.profile import ATTITUDES, PERSON, TIERS, Profile
from rulebook.core.versions import VERSION


class ProfiledQuerySet[Row: Profiled](models.QuerySet[Row]):
    def named(self, text: str) -> Self:
        """Those with every word of `text` in their name or alias."""
        return self.filter(*(models.Q(folded_names__contains=it) for it in search_words(text)))

    def matching(self, text: str) -> Self:
        """Those with every word of `text` anywhere. An NPC's secrets count, so this is for GMs."""
        return self.filter(
            *(
                models.Q(folded_names__contains=word) | models.Q(folded_text__contains=word)
                for word in search_words(text)
            )
        )

    def bulk_create(self, objs: Iterable[Row], *args: Any, **kwargs: Any) -> list[Row]:
        rows = list(objs)
        for row in rows:
            row.refold()
        return super().bulk_create(rows, *args, **kwargs)


class Profiled(models.Model):
    name = models.CharField(max_length=limits.NAME)
    calling = models.CharField(max_length=limits.NAME, blank=True)
    manner = models.CharField(max_length=limits.LINE, blank=True)
    want = models.CharField(max_length=limits.LINE, blank=True)
    secret = models.CharField(max_length=limits.LINE, blank=True)
    attitude = models.CharField(max_length=10, choices=ATTITUDES, default="neutral")
    tier = models.CharField(max_length=10, choices=TIERS, default="minor")
    level = models.PositiveSmallIntegerField(
        default=0, validators=[MaxValueValidator(limits.LEVEL)]
    )
    tags = models.JSONField("story tags", default=list, blank=True)
    public_notes = models.TextField(max_length=limits.NOTE, blank=True)
    private_notes = models.TextField(max_length=limits.NOTE, blank=True)
    portrait = models.ForeignKey(Portrait, models.RESTRICT, null=True, blank=True, related_name="+")
    sheet = models.JSONField(null=True, blank=True)
    sheet_version = models.PositiveSmallIntegerField(default=VERSION, editable=False)
    folded_names = models.TextField(editable=False, default="")
    folded_text = models.TextField(editable=False, default="")

    FOLDED_COLUMNS = ("folded_names", "folded_text")
    PROFILE_COLUMNS: tuple[str, ...] = (
        *("name", "tier", "level", "tags", "public_notes", "private_notes", "sheet"),
        *PERSON,
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        saved = set(kwargs.get("update_fields") or ())
        if not saved or saved & set(self.PROFILE_COLUMNS):
            self.refold()
            if saved:
                kwargs["update_fields"] = saved.union(self.FOLDED_COLUMNS)
        super().save(*args, **kwargs)

    def refold(self) -> None:
        """Set the columns that a search reads."""
        raise NotImplementedError

    @property
    def rules(self) -> AnySystem:
        raise NotImplementedError

    def profile_fields(self) -> dict[str, Any]:
        """Without the portrait, which only a roster NPC brings to the table."""
        return {column: getattr(self, column) for column in self.PROFILE_COLUMNS}

    @property
    def profile(self) -> Profile:
        profile: Profile = self.rules.profile_type.model_validate(self.profile_fields())
        return profile

    @classmethod
    def columns_for(cls, profile: Profile) -> dict[str, Any]:
        return profile.model_dump(mode="json", include=set(cls.PROFILE_COLUMNS))
