"""A bestiary entry."""

from typing import Self

from django.db import models

from campaign.keys import KEY_LENGTH, new_key
from campaign.models import User
from npcs.models.profiled import Profiled
from rulebook.core.system import AnySystem
from rulebook.registry import SYSTEMS


class TemplateQuerySet(models.QuerySet["Template"]):
    def visible_to(self, gm: User) -> Self:
        return self.filter(models.Q(owner=None) | models.Q(owner=gm) | models.Q(shared=True))


class Template(Profiled):
    """With no owner it is built in. Nothing in a campaign refers to one."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True, editable=False)
    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="templates")
    system = models.CharField(max_length=20)
    shared = models.BooleanField(default=False)

    objects = TemplateQuerySet.as_manager()

    class Meta:
        ordering = ("name", "pk")

    @property
    def rules(self) -> AnySystem:
        return SYSTEMS[self.system]
