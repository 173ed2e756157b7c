"""Choosing NPCs out of thousands, to join a group."""

from django import forms
from django.http import HttpRequest

from npcs.models import NPC
from npcs.models.npc import NPCQuerySet

OFFERED = 50


class PickForm(forms.Form):
    """It offers the first few, and a search box when there are more. Ticks outlast a search."""

    find = forms.CharField(required=False)
    who = forms.ModelMultipleChoiceField(
        NPC.objects.none(),
        to_field_name="key",
        error_messages={
            "required": "Choose someone.",
            "invalid_choice": "They cannot be chosen any more. Choose someone else.",
        },
    )
    known = forms.BooleanField(label="Known to the players", required=False)

    def __init__(self, request: HttpRequest, among: NPCQuerySet) -> None:
        super().__init__(request.POST or None, initial={"find": request.GET.get("find")})
        self.fields["who"].queryset = among  # type: ignore[attr-defined]
        found = among.named(self["find"].value() or "").values_list("key", "name")
        self.ticked = [it for it in (request.POST or request.GET).getlist("who") if it.isalnum()]
        chosen = among.filter(key__in=self.ticked).values_list("key", "name")
        self.options = list(dict.fromkeys([*chosen, *found[:OFFERED]]))
        self.is_searchable = len(self.options) >= OFFERED or bool(self["find"].value())
