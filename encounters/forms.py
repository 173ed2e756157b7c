"""The encounters app's one form."""

from campaign.forms.merging import MergingModelForm
from encounters.models import Encounter


class EncounterForm(MergingModelForm[Encounter]):
    class Meta:
        model = Encounter
        fields = ("name",)
