"""A group's name and notes."""

from npcs.links.forms import LinkingForm
from npcs.models import Group
from npcs.sheets.editor import profile_field


class GroupForm(LinkingForm[Group]):
    with_links = ("notes",)

    name = profile_field("name", "Name")
    notes = profile_field("private_notes", "Notes", "For GMs only.")

    class Meta:
        model = Group
        fields = ("name", "notes")
