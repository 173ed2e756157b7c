"""Starting a campaign, and changing what may change."""

from django import forms

from campaign.models import Campaign
from rulebook.registry import SYSTEMS


class NewCampaignForm(forms.ModelForm[Campaign]):
    system = forms.ChoiceField(
        label="Rule system",
        choices=[(key, system.name) for key, system in SYSTEMS.items()],
        initial=next(iter(SYSTEMS)),
        widget=forms.RadioSelect,
        help_text="A campaign keeps its system for good. House rules can change at any time.",
    )

    class Meta:
        model = Campaign
        fields = ("name", "system")
        widgets = {"name": forms.TextInput(attrs={"autofocus": True})}


class SettingsForm(forms.ModelForm[Campaign]):
    class Meta:
        model = Campaign
        fields = ("name", "watch_only", "asks_approval")
