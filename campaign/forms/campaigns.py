"""Starting a campaign, and changing what may change."""

from django import forms
from django.http import QueryDict
from pydantic import JsonValue

from campaign.models import Campaign
from campaign.schema_forms import form_for
from rulebook.registry import ADDONS, SYSTEMS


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


class AddonForms:
    """The settings of every add-on, such as solo play, by the add-on's name."""

    def __init__(self, data: QueryDict | None, stored: dict[str, JsonValue]) -> None:
        self.stored = stored
        self.by_name = {}
        for addon in ADDONS:
            schema = addon.settings
            now = schema.model_validate(stored.get(schema.addon, {}))
            self.by_name[addon.name] = form_for(schema)(data, instance=now, prefix=schema.addon)

    def is_valid(self) -> bool:
        return all(form.is_valid() for form in self.by_name.values())

    def chosen(self) -> dict[str, JsonValue]:
        chosen = dict(self.stored)
        for form in self.by_name.values():
            form.validated.store_in(chosen)
        return chosen
