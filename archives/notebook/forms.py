"""A player's note."""

from django.db import transaction

from campaign.forms.merging import MergingModelForm
from npcs.models import PlayersNote
from rulebook.core import limits, links


class NoteForm(MergingModelForm[PlayersNote]):
    class Meta:
        model = PlayersNote
        fields = ("text",)
        labels = {"text": "Your note"}

    def clean_text(self) -> str:
        """It is text, so a link that a player types leads nowhere."""
        return links.plain(" ".join(self.cleaned_data["text"].split()))

    @transaction.atomic
    def add(self) -> bool:
        self.lock()
        campaign = self.instance.campaign
        if campaign.players_notes.count() >= limits.PLAYERS_NOTES:
            full = f"The notebook holds {limits.PLAYERS_NOTES:,} notes. Ask the GM to remove some."
            self.add_error("text", full)
            return False
        self.instance.night = campaign.nights.public().count()
        self.save()
        return True
