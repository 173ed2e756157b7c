"""One change to an NPC's standing. Each button sends only its own field."""

from django import forms

from npcs import standing
from npcs.models import NPC
from rulebook.core.figure import FATES


class StandingForm(forms.Form):
    fate = forms.ChoiceField(choices=list(FATES.items()), required=False)
    in_party = forms.NullBooleanField()
    met = forms.NullBooleanField()
    unmasked = forms.NullBooleanField()

    def apply(self, npc: NPC) -> None:
        asked = self.cleaned_data
        if asked["in_party"] is not None:
            standing.set_in_party(npc, asked["in_party"])
        if asked["fate"]:
            standing.set_fate(npc, asked["fate"])
        for name in ("met", "unmasked"):
            if asked[name] is not None:
                with standing.changing(npc) as figure:
                    setattr(figure.lasting, name, asked[name])
