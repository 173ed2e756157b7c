"""A roster NPC, as a GM edits it."""

from typing import Any

from django import forms
from django.db import transaction

from campaign.forms.portrait import chosen_portrait
from campaign.locking import lock_campaign
from campaign.models import Campaign
from npcs.forms.merging import MergingForm, Parts
from npcs.models import NPC, Group
from npcs.sheets.editor import ProfileForm, profile_field
from npcs.standing import put_on_new_alias

# Level and sheet are only legal together, so they are saved together or not at all.
COLUMNS = {
    "name": ("name",),
    "alias": ("alias",),
    "tier": ("tier",),
    "story tags": ("tags",),
    "level and sheet": ("level", "sheet"),
    "public notes": ("public_notes",),
    "private notes": ("private_notes",),
}


class NPCForm(MergingForm, ProfileForm[NPC]):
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
        self.fields["member_of"].queryset = self.campaign.groups.all()  # type: ignore[attr-defined]
        stored = _stored(self.instance)
        self.initial["member_of"] = stored["groups"]
        self.remember(stored)

    @property
    def campaign(self) -> Campaign:
        return self.instance.campaign

    @transaction.atomic
    def merge(self) -> bool:
        """Save what this GM changed, unless someone else has changed it too."""
        lock_campaign(self.campaign.pk)
        self.saved = self.campaign.npcs.get(pk=self.instance.pk)
        parts = self.parts_to_save(self._typed(), _stored(self.saved))
        if not self.clashes:
            self._write(self.saved, parts)
        return not self.clashes

    def _typed(self) -> Parts:
        groups = sorted(group.key for group in self.cleaned_data["member_of"])
        picture = self.cleaned_data["picture"]
        portrait = {} if picture is None else {"portrait": "a new one" if picture else ""}
        return _profile_parts(self.instance) | {"groups": groups} | portrait

    def _write(self, npc: NPC, parts: list[str]) -> None:
        columns = [column for part in parts for column in COLUMNS.get(part, ())]
        for column in columns:
            setattr(npc, column, getattr(self.instance, column))
        if "portrait" in parts:
            npc.portrait = chosen_portrait(self.cleaned_data["picture"], None, self.campaign)
        npc.save(update_fields=[*columns, "portrait"])
        if "groups" in parts:
            npc.groups.set(self.cleaned_data["member_of"])
        if "alias" in parts:
            put_on_new_alias(npc)

    @property
    def theirs(self) -> dict[str, str]:
        """What is now stored in each part that clashed."""
        npc = self.saved
        described = {
            "story tags": "\n".join(npc.tags),
            "level and sheet": self.system.stat_block(npc.profile),
            "groups": "\n".join(group.name for group in npc.groups.all()),
            "portrait": "Another picture" if npc.portrait else "",
        }
        return {
            part: described[part] if part in described else getattr(npc, COLUMNS[part][0])
            for part in self.clashes
        }


def _profile_parts(npc: NPC) -> dict[str, Any]:
    values = npc.columns_for(npc.profile)
    return {part: [values[column] for column in columns] for part, columns in COLUMNS.items()}


def _stored(npc: NPC) -> Parts:
    groups = sorted(npc.groups.values_list("key", flat=True))
    return _profile_parts(npc) | {"groups": groups, "portrait": npc.profile.portrait}
