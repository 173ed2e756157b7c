"""Tick boxes for groups: those that an NPC is in, or that another group works against."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.db import models
from django.db.models import QuerySet

from npcs.links.forms import LinkingForm
from npcs.models import Group


class TickedGroupsForm[Row: models.Model](LinkingForm[Row]):
    """One of its fields, which is not a column, ticks the groups that its row is related to."""

    groups_field: ClassVar[str]
    groups_relation: ClassVar[str]

    def offer_groups(self, groups: QuerySet[Group]) -> None:
        self.fields[self.groups_field].queryset = groups  # type: ignore[attr-defined]
        self.initial[self.groups_field] = _keys(self._related(self.instance).all())

    def parts(self, row: Row) -> dict[str, Any]:
        return super().parts(row) | {self.groups_field: _keys(self._related(row).all())}

    def typed(self) -> dict[str, Any]:
        return super().typed() | {self.groups_field: _keys(self.cleaned_data[self.groups_field])}

    def describe(self, part: str, stored: Any) -> str:
        if part == self.groups_field:
            return "\n".join(group.name for group in self._related(self.saved).all())
        return super().describe(part, stored)

    def write(self, parts: tuple[str, ...]) -> None:
        if self.groups_field in parts:
            self._related(self.saved).set(self.cleaned_data[self.groups_field])
        super().write(tuple(part for part in parts if part != self.groups_field))

    def _related(self, row: Row) -> Any:
        return getattr(row, self.groups_relation)


def tick_boxes(label: str, help_text: str = "") -> forms.Field:
    return forms.ModelMultipleChoiceField(
        Group.objects.none(),
        to_field_name="key",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label=label,
        help_text=help_text,
        error_messages={"invalid_choice": "One of those groups is gone. Save again without it."},
    )


def _keys(groups: Iterable[Group]) -> list[str]:
    return sorted(group.key for group in groups)
