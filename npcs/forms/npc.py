"""A roster NPC, as a GM edits it."""

from collections.abc import Iterable
from typing import Any

from django import forms

from campaign.live import publish_change
from npcs.links.forms import LinkingForm
from npcs.models import NPC, Group
from npcs.sheets.editor import ProfileForm, profile_field
from npcs.status import put_on_new_alias
from rulebook.core.state.profile import PROSE


class NPCForm(LinkingForm[NPC], ProfileForm[NPC]):
    with_links = PROSE

    alias = profile_field(
        "alias", "Alias", "Once they meet, players see this and nothing else, until you unmask."
    )
    member_of = forms.ModelMultipleChoiceField(
        Group.objects.none(),
        label="Groups",
        to_field_name="key",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta(ProfileForm.Meta):
        model = NPC
        fields = (*ProfileForm.Meta.fields, "alias")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["member_of"].queryset = self.instance.campaign.groups.all()  # type: ignore[attr-defined]
        self.initial["member_of"] = _keys(self.instance.groups.all())

    def told_before(self, name: str) -> str | None:
        return self.instance.public_notes if name == "public_notes" else None

    def parts(self, row: NPC) -> dict[str, Any]:
        return super().parts(row) | {"member_of": _keys(row.groups.all())}

    def typed(self) -> dict[str, Any]:
        return super().typed() | {"member_of": _keys(self.cleaned_data["member_of"])}

    def describe(self, part: str, stored: Any) -> str:
        if part == "member_of":
            return "\n".join(group.name for group in self.saved.groups.all())
        return super().describe(part, stored)

    def write(self, parts: tuple[str, ...]) -> None:
        super().write(tuple(part for part in parts if part != "member_of"))
        if "member_of" in parts:
            self.saved.groups.set(self.cleaned_data["member_of"])
            publish_change(self.saved.campaign_id)
        if "alias" in parts:
            put_on_new_alias(self.saved)


def _keys(groups: Iterable[Group]) -> list[str]:
    return sorted(group.key for group in groups)
