"""A roster NPC, as a GM edits it."""

from typing import Any

from npcs.forms.ticked_groups import TickedGroupsForm, tick_boxes
from npcs.models import NPC
from npcs.sheets.editor import ProfileForm, profile_field
from npcs.status import put_on_new_alias
from rulebook.core.state.profile import PROSE


class NPCForm(TickedGroupsForm[NPC], ProfileForm[NPC]):
    with_links = PROSE
    groups_field, groups_relation = "member_of", "groups"

    alias = profile_field(
        "alias", "Alias", "Once they meet, players see this and nothing else, until you unmask."
    )
    member_of = tick_boxes("Groups")

    class Meta(ProfileForm.Meta):
        model = NPC
        fields = (*ProfileForm.Meta.fields, "alias")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offer_groups(self.instance.campaign.groups.all())

    def told_before(self, name: str) -> str | None:
        return self.instance.public_notes if name == "public_notes" else None

    def write(self, parts: tuple[str, ...]) -> None:
        super().write(parts)
        if "alias" in parts:
            put_on_new_alias(self.saved)
