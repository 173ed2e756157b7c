"""The quick ways onto the roster: a name, or the system's usual text."""

from typing import Any

from django import forms

from campaign.models import Campaign
from npcs.enrolling import enrol
from npcs.models import NPC
from npcs.sheets.editor import profile_field
from rulebook.core.profile import Profile
from rulebook.core.refusals import Refusal


class EnrolForm(forms.Form):
    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.campaign = campaign

    def profiles(self) -> list[Profile]:
        raise NotImplementedError

    def enrol(self) -> list[NPC]:
        """The new NPCs. If there are none, the form says why."""
        try:
            return enrol(self.campaign, self.profiles()) if self.is_valid() else []
        except Refusal as refusal:
            self.add_error(None, str(refusal))
            return []


class NameForm(EnrolForm):
    name = profile_field("name", "Add someone by name")

    def profiles(self) -> list[Profile]:
        return [self.campaign.rules.profile_type(name=self.cleaned_data["name"])]


class PasteForm(EnrolForm):
    text = forms.CharField(
        label="Stat blocks",
        help_text="One or several. Lines that Retinue does not understand are kept as text.",
        strip=False,
        widget=forms.Textarea(attrs={"rows": 16, "autofocus": True, "spellcheck": "false"}),
    )

    def profiles(self) -> list[Profile]:
        system = self.campaign.rules
        if profiles := system.read(self.cleaned_data["text"]):
            return profiles
        raise Refusal(f"There is no {system.name} stat block in that. Compare it with the example.")
