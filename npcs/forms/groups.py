"""A group's name and notes."""

from typing import Any

from django import forms
from django.db import transaction

from campaign.locking import lock_campaign
from npcs.forms.merging import MergingForm
from npcs.models import Group
from npcs.sheets.editor import profile_field


class GroupForm(MergingForm, forms.ModelForm[Group]):
    name = profile_field("name", "Name")
    notes = profile_field("private_notes", "Notes", "For GMs only.")

    class Meta:
        model = Group
        fields = ("name", "notes")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.remember(self._parts(self.instance))

    @transaction.atomic
    def merge(self) -> bool:
        """Save what this GM changed, unless someone else has changed it too."""
        lock_campaign(self.instance.campaign_id)
        stored = self._parts(Group.objects.get(pk=self.instance.pk))
        changed = self.parts_to_save(self._parts(self.instance), stored)
        self.theirs = {part: stored[part] for part in self.clashes}
        if not self.clashes:
            self.instance.save(update_fields=changed)
        return not self.clashes

    def _parts(self, group: Group) -> dict[str, str]:
        return {name: getattr(group, name) for name in self.Meta.fields}
