"""The quick way onto the roster: a name."""

from typing import Any

from django import forms

from campaign.models import Campaign
from npcs.adding import add_to_roster
from npcs.models import NPC
from npcs.sheets.editor import profile_field
from rulebook.core.refusals import Refusal


class NameForm(forms.Form):
    name = profile_field("name", "Add someone by name")

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.campaign = campaign

    def add_to_roster(self) -> NPC | None:
        """The new NPC. If there is none, the form says why."""
        if not self.is_valid():
            return None
        profile = self.campaign.rules.profile_type(name=self.cleaned_data["name"])
        try:
            return add_to_roster(self.campaign, [profile])[0]
        except Refusal as refusal:
            self.add_error(None, str(refusal))
            return None
