"""Starting a campaign, and changing what may change."""

from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import JsonValue

from campaign.forms.merging import MergingModelForm
from campaign.locking import lock_campaign
from campaign.models import Campaign, User
from campaign.schema_forms import form_for
from campaign.systems import names_for, own_game
from rulebook.registry import ADDONS, SYSTEMS


class NewCampaignForm(forms.ModelForm[Campaign]):
    system = forms.ChoiceField(
        label="Rule system",
        initial=next(iter(SYSTEMS)),
        widget=forms.RadioSelect,
        help_text="A campaign keeps its system for good. House rules can change at any time.",
    )

    class Meta:
        model = Campaign
        fields = ("name", "system")
        widgets = {"name": forms.TextInput(attrs={"autofocus": True})}

    def __init__(self, data: QueryDict | None, gm: User, system: str) -> None:
        names = names_for(gm)
        super().__init__(data, initial={"system": system} if system in names else {})
        self.gm = gm
        self.fields["system"].choices = names.items()  # type: ignore[attr-defined]

    def clean_system(self) -> str:
        key: str = self.cleaned_data["system"]
        if own := own_game(self.gm, key):
            self.instance.game = own.definition
        return key


class SettingsForm(MergingModelForm[Campaign]):
    """With the forms of its house `rules` and its `addons`. Each house rule is one part."""

    class Meta:
        model = Campaign
        fields = ("name", "watch_only", "asks_approval")

    def __init__(self, data: QueryDict | None, instance: Campaign) -> None:
        super().__init__(data, instance=instance)
        now = instance.rules.house_rules.model_validate(instance.house_rules)
        self.rules = form_for(type(now))(data, instance=now, prefix="rules")
        self.addons = AddonForms(data, stored=now.addons)

    def is_valid(self) -> bool:
        if not (super().is_valid() and self.rules.is_valid() and self.addons.is_valid()):
            return False
        self.rules.validated.addons = self.addons.chosen()
        self.instance.house_rules = self.rules.validated.model_dump(mode="json")
        return True

    def lock(self) -> None:
        lock_campaign(self.instance.pk)

    def parts(self, row: Campaign) -> dict[str, Any]:
        return super().parts(row) | _house_rules(row)

    def label(self, part: str) -> str:
        if part in self.rules.fields:
            return str(self.rules[part].label)
        return "Add-ons" if part == "addons" else super().label(part)

    def describe(self, part: str, stored: Any) -> str:
        if part != "addons":
            return super().describe(part, stored)
        fields = [it for form in AddonForms(None, stored).by_name.values() for it in form]
        return "\n".join(f"{it.label}: {self.describe(it.name, it.initial)}" for it in fields)

    def write(self, parts: tuple[str, ...]) -> None:
        typed = {name: it for name, it in _house_rules(self.instance).items() if name in parts}
        self.instance.house_rules = _house_rules(self.saved) | typed
        super().write(("house_rules", *(part for part in parts if part not in typed)))


def _house_rules(campaign: Campaign) -> dict[str, Any]:
    return campaign.rules.house_rules.model_validate(campaign.house_rules).model_dump(mode="json")


class AddonForms:
    """The settings of every add-on, such as solo play, by the add-on's name."""

    def __init__(self, data: QueryDict | None, stored: dict[str, JsonValue]) -> None:
        self.stored = stored
        self.by_name = {}
        self.before = {}
        for addon in ADDONS:
            schema = addon.settings
            now = schema.model_validate(stored.get(schema.addon, {}))
            self.before[addon.name] = now.model_copy()
            self.by_name[addon.name] = form_for(schema)(data, instance=now, prefix=schema.addon)

    def is_valid(self) -> bool:
        return all(form.is_valid() for form in self.by_name.values())

    def news_for_the_table(self) -> str:
        forms = self.by_name.items()
        news = (form.validated.news_for_the_table(self.before[name]) for name, form in forms)
        return " ".join(filter(None, news))

    def chosen(self) -> dict[str, JsonValue]:
        chosen = dict(self.stored)
        for form in self.by_name.values():
            form.validated.store_in(chosen)
        return chosen
