"""One change to an NPC's status. Each button sends only its own field."""

from django import forms

from npcs import status
from npcs.models import NPC


class StatusForm(forms.Form):
    in_party = forms.NullBooleanField()
    met = forms.NullBooleanField()
    unmasked = forms.NullBooleanField()
    show_changes = forms.BooleanField(required=False)

    def apply(self, npc: NPC) -> None:
        asked = self.cleaned_data
        if asked["in_party"] is not None:
            status.set_in_party(npc, asked["in_party"])
        if asked["met"] is not None:
            status.set_met(npc, asked["met"])
        if asked["unmasked"] is not None:
            status.set_unmasked(npc, asked["unmasked"])
        if asked["show_changes"]:
            status.show_changes(npc)
