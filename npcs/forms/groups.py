"""A group: its name and notes, and what makes it a faction."""

from typing import Any

from npcs.forms.ticked_groups import TickedGroupsForm, tick_boxes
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


class GroupForm(NewGroupForm, TickedGroupsForm[Group]):
    groups_field, groups_relation = "works_against", "against"

    works_against = tick_boxes("Works against", "Each of them rolls one die fewer for its goals.")

    class Meta(NewGroupForm.Meta):
        fields = ("name", "notes", "colour", "attitude", "strength")
        labels = {"attitude": "Attitude to the party"}
        help_texts = {"strength": "How many d6 it rolls for each goal when time passes."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offer_groups(self.instance.campaign.groups.exclude(pk=self.instance.pk))
