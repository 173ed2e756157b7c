"""Narrowing the roster, for its page and for printing."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaign.models import Campaign
from npcs.models.npc import NPCQuerySet
from rulebook.core.state.figure import FATES
from rulebook.core.state.profile import ATTITUDES, TIERS

PARTY = {"": "Everyone", "in": "In the party", "out": "Not in the party"}


class FilterForm(forms.Form):
    q = forms.CharField(label="Search", required=False, widget=forms.SearchInput)
    party = forms.ChoiceField(choices=PARTY, required=False)
    group = forms.ChoiceField(required=False)
    attitude = forms.ChoiceField(choices=[("", "Any attitude"), *ATTITUDES.items()], required=False)
    tier = forms.ChoiceField(choices=[("", "Any tier"), *TIERS.items()], required=False)
    fate = forms.ChoiceField(choices=[("", "Any fate"), *FATES.items()], required=False)

    def __init__(self, data: QueryDict, campaign: Campaign) -> None:
        super().__init__(data)
        self.campaign = campaign
        groups = campaign.groups.values_list("key", "name")
        self.fields["group"] = forms.ChoiceField(
            choices=[("", "Any group"), *groups],
            required=False,
            error_messages={"invalid_choice": "That group is gone."},
        )
        self.fields["q"].widget.attrs["placeholder"] = "Names, callings, wants, notes…"

    def npcs(self) -> NPCQuerySet:
        npcs: NPCQuerySet = self.campaign.npcs.kept()
        if not self.is_valid():
            return npcs.none()
        chosen: dict[str, Any] = self.cleaned_data
        if chosen["party"]:
            npcs = npcs.filter(in_party=chosen["party"] == "in")
        if chosen["group"]:
            npcs = npcs.filter(groups__key=chosen["group"])
        npcs = npcs.filter(**{name: chosen[name] for name in ("attitude", "tier") if chosen[name]})
        if chosen["fate"]:
            npcs = npcs.fated(chosen["fate"])
        return npcs.matching(chosen["q"])
