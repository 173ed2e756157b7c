"""A bestiary entry."""

from typing import Any, ClassVar, Self

from django.db import models
from django.urls import reverse

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import HiddenInBin, KeptManager, OwnGame, User
from npcs.folding import fold, fold_names
from npcs.models.profiled import Profiled, ProfiledQuerySet
from rulebook.core.engine.system import AnySystem
from rulebook.registry import find_system

WITHHELD = {"private_notes": "", "secret": ""}
"""What other GMs do not get of a shared template."""


class TemplateQuerySet(ProfiledQuerySet["Template"]):
    def visible_to(self, gm: User) -> Self:
        """The rows remember who is reading, and keep what is `WITHHELD` out of `profile`."""
        # One of a GM's own game would show that game, so it is never shared.
        shared = models.Q(shared=True, game=None)
        visible = self.filter(models.Q(owner=None) | models.Q(owner=gm) | shared)
        return visible.annotate(reader_id=models.Value(gm.pk))

    def built_in(self) -> Self:
        return self.filter(owner=None)


TemplateManager = KeptManager.from_queryset(TemplateQuerySet)


class Template(Profiled, HiddenInBin):
    """With no owner it is built in. Nothing in a campaign refers to one."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True, editable=False)
    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="templates")
    system = models.CharField(max_length=20)
    game = models.ForeignKey(OwnGame, models.PROTECT, null=True, related_name="+", editable=False)
    shared = models.BooleanField(default=False)
    # For a built-in template, a fingerprint of the rulebook that it came from.
    edition = models.CharField(max_length=64, blank=True, editable=False)

    objects: ClassVar = TemplateManager()

    reader_id: int | None = None

    class Meta:
        ordering = ("name", "pk")
        constraints = (
            models.UniqueConstraint(
                fields=["system", "name"], condition=models.Q(owner=None), name="one_built_in"
            ),
        )
        indexes = (models.Index(fields=["system", "folded_names"], name="template_by_name"),)

    def get_absolute_url(self) -> str:
        return reverse(f"bestiary:npcs_{self.tier}template_change", args=[self.key])

    def refold(self) -> None:
        """Other GMs search a shared template, so its secret and private notes are left out."""
        person = self.calling, self.manner, self.want
        self.folded_names = fold_names(self.name)
        self.folded_text = fold(self.summary, *person, self.description, *self.tags)

    @property
    def rules(self) -> AnySystem:
        return self.game.rules if self.game else find_system(self.system)

    @property
    def summary(self) -> str:
        return self.rules.summary(self.profile)

    @property
    def description(self) -> str:
        """For lists. Some built-in monsters are described only in their notes for GMs."""
        return self.public_notes or ("" if self.owner_id else self.private_notes)

    @property
    def is_own(self) -> bool:
        """Whether it was read for the GM it belongs to."""
        return self.reader_id is not None and self.owner_id == self.reader_id

    @property
    def is_borrowed(self) -> bool:
        """Whether it was read for one GM and belongs to another."""
        return self.reader_id is not None and self.owner_id not in (None, self.reader_id)

    def profile_fields(self) -> dict[str, Any]:
        return super().profile_fields() | (WITHHELD if self.is_borrowed else {})


# The admin has one section for each model, so each tier is one.


class MinorTemplate(Template):
    class Meta:
        proxy = True


class NotableTemplate(Template):
    class Meta:
        proxy = True


class MajorTemplate(Template):
    class Meta:
        proxy = True
