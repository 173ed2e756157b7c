"""The encounters app's one form."""

from django import forms

from encounters.models import Encounter


class EncounterForm(forms.ModelForm[Encounter]):
    class Meta:
        model = Encounter
        fields = ("name",)
