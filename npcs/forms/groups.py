"""A group: its name and notes, and what makes it a faction."""

from typing import Any

from django import forms

from npcs.links.forms import LinkingForm
from npcs.models import Group
from npcs.sheets.editor import profile_field


class NewGroupForm(LinkingForm[Group]):
    with_links = ("notes",)

    name = profile_field("name", "Name")
    notes = profile_field("private_notes", "Notes", "For GMs only.")

    class Meta:
        model = Group
        fields: tuple[str, ...] = ("name", "notes")


class GroupForm(NewGroupForm):
    works_against = forms.ModelMultipleChoiceField(
        Group.objects.none(),
        to_field_name="key",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Each of them rolls one die fewer for its goals.",
    )

    class Meta(NewGroupForm.Meta):
        fields = ("name", "notes", "colour", "attitude", "strength")
        labels = {"attitude": "Attitude to the party"}
        help_texts = {"strength": "How many d6 it rolls for each goal when time passes."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        others = self.instance.campaign.groups.exclude(pk=self.instance.pk)
        self.fields["works_against"].queryset = others  # type: ignore[attr-defined]
        self.initial["works_against"] = self.parts(self.instance)["works_against"]

    def parts(self, row: Group) -> dict[str, Any]:
        return super().parts(row) | {"works_against": sorted(it.key for it in row.against.all())}

    def typed(self) -> dict[str, Any]:
        against = sorted(it.key for it in self.cleaned_data["works_against"])
        return super().typed() | {"works_against": against}

    def describe(self, part: str, stored: Any) -> str:
        if part == "works_against":
            return "\n".join(group.name for group in self.saved.against.all())
        return super().describe(part, stored)

    def write(self, parts: tuple[str, ...]) -> None:
        super().write(tuple(part for part in parts if part != "works_against"))
        if "works_against" in parts:
            self.saved.against.set(self.cleaned_data["works_against"])
