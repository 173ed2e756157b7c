"""A group's name and notes."""

from campaign.forms.merging import MergingModelForm
from npcs.models import Group
from npcs.sheets.editor import profile_field


class GroupForm(MergingModelForm[Group]):
    name = profile_field("name", "Name")
    notes = profile_field("private_notes", "Notes", "For GMs only.")

    class Meta:
        model = Group
        fields = ("name", "notes")
