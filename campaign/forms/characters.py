"""A character, as the GM edits it."""

from typing import Any

from crispy_forms.helper import FormHelper
from crispy_forms.layout import Layout, Row
from django import forms

from campaign.forms.portrait import PortraitForm
from campaign.models import Character
from campaign.models.campaign import PARTY_IS_FULL


class CharacterForm(PortraitForm[Character]):
    class Meta:
        model = Character
        fields = ("name", "player", "max_hp", "defence")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if armour := self.instance.campaign.rules.armour:
            self.fields["defence"].label = armour
            self.fields["defence"].help_text = "It comes off the damage that they take."
        self.helper = FormHelper()
        self.helper.layout = Layout(Row("name", "player"), Row("max_hp", "defence"), "picture")

    def clean(self) -> None:
        super().clean()
        if self.instance.pk is None and self.instance.campaign.is_full:
            raise forms.ValidationError(PARTY_IS_FULL)
