"""Searching, filtering and paging a section."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.core.paginator import Page, Paginator
from django.db.models import Case, F, Q, QuerySet, When
from django.db.models.functions import Lower
from django.http import HttpRequest

from campaign.access import signed_in_gm
from campaign.systems import names_for, own_game
from npcs.models import Template
from npcs.models.template import TemplateQuerySet

type Templates = QuerySet[Template]

OWN_FIRST = (
    Case(When(owner=F("reader_id"), then=0), When(owner=None, then=2), default=1),
    Lower("name"),
    "pk",
)


def within_reach(request: HttpRequest) -> TemplateQuerySet:
    """All that any page or action of the bestiary can get at."""
    visible = Template.objects.visible_to(signed_in_gm(request))
    return visible.select_related("owner", "portrait", "game").defer("portrait__data")


class SystemFilter(admin.SimpleListFilter):
    title = "System"
    parameter_name = "system"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return list(names_for(signed_in_gm(request)).items())

    def queryset(self, request: HttpRequest, queryset: Templates) -> Templates:
        key = self.value() or ""
        if key not in dict(self.lookup_choices):
            return queryset
        own = own_game(signed_in_gm(request), key)
        return queryset.filter(system__in=own.rules.native_keys if own else [key])


class LevelFilter(admin.SimpleListFilter):
    title = "Level"
    parameter_name = "level"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        levels = within_reach(request).order_by("level").values_list("level", flat=True).distinct()
        return [(str(level), str(level)) for level in levels]

    def queryset(self, request: HttpRequest, queryset: Templates) -> Templates:
        level = self.value() or ""
        return queryset.filter(level=level) if level in dict(self.lookup_choices) else queryset


class WhoseFilter(admin.SimpleListFilter):
    title = "Whose"
    parameter_name = "whose"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[str, str]]:
        return [("mine", "Mine"), ("shared", "Other GMs’"), ("built-in", "Built in")]

    def queryset(self, request: HttpRequest, queryset: Templates) -> Templates:
        mine, built_in = Q(owner=request.user), Q(owner=None)
        conditions = {"mine": mine, "shared": ~mine & ~built_in, "built-in": built_in}
        return queryset.filter(conditions.get(self.value() or "", Q()))


FILTERS = (SystemFilter, LevelFilter, WhoseFilter)


class SectionList(ChangeList):
    def get_filters_params(self, params: dict[str, Any] | None = None) -> dict[str, Any]:
        """The admin filters by any column named in the address, which could spell out a secret."""
        ours = {kind.parameter_name for kind in FILTERS}
        given = super().get_filters_params(params)
        return {name: value for name, value in given.items() if name in ours}

    @property
    def page(self) -> Page[Template]:
        page: Page[Template] = self.paginator.page(self.page_num)
        return page


class NearestPage(Paginator[Template]):
    """Emptying the last page leads to the one before it, with the filters kept."""

    def validate_number(self, number: int | float | str) -> int:
        return max(1, min(int(number), self.num_pages))
