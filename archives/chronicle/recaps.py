"""A recap as it is drafted, and the form that saves it."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.db import transaction
from django.utils import timezone

from archives.chronicle.drafting import RecapDraft
from archives.chronicle.history import History, Night
from archives.models import Recap
from campaign.forms.merging import MergingForm
from campaign.locking import lock_campaign
from campaign.models import Campaign
from campaign.schema_forms import TextField
from npcs.links.directory import CampaignDirectory
from npcs.links.forms import refusals_as_faults
from rulebook.core import limits, links


@dataclass(frozen=True)
class RecapSlot:
    """One audience's recap of one night, which may not have been saved yet."""

    campaign: Campaign
    night: Night
    for_players: bool

    def draft(self) -> str:
        return str(RecapDraft(History(self.campaign, for_gm=not self.for_players), self.night))

    def stored(self) -> Recap:
        """What was saved, or else an empty one."""
        which = {"night_id": self.night.id, "for_players": self.for_players}
        return Recap.objects.filter(**which).first() or Recap(**which)

    def current(self) -> Recap:
        """What was saved, or else the draft."""
        recap = self.stored()
        recap.text = recap.text if recap.pk else self.draft()
        return recap


class RecapForm(MergingForm):
    """The text and whether it is published are one part, so nobody publishes words unseen."""

    text = TextField(
        label="Recap",
        max_length=limits.NOTE,
        widget=forms.Textarea({"rows": 22, "data-links": True}),
        help_text="Markdown works, and so do [[links]].",
    )

    def __init__(self, slot: RecapSlot, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.slot, self.recap = slot, slot.stored()
        self.directory = CampaignDirectory(slot.campaign)
        self.initial["text"] = self.directory.editable(self.initial.get("text", ""))
        self.remember(self._parts())

    def clean_text(self) -> str:
        """A link that was saved or drafted keeps its name, which players knew at the time."""
        typed: str = self.cleaned_data["text"]
        earlier = f"{self.slot.draft()}\n{self.recap.text}" if links.found(typed) else ""
        with refusals_as_faults(self):
            typed = self.directory.bound(typed, earlier)
            if self.slot.for_players:
                typed = self.directory.published(typed, self.data.get("answer", ""), earlier)
        self.fields["text"].run_validators(typed)
        return typed

    @transaction.atomic
    def merge(self, *, publish: bool | None) -> bool:
        """With no `publish`, that stays as it is."""
        lock_campaign(self.slot.campaign.pk)
        recap = self.recap = self.slot.stored()
        if publish is None or not self.slot.for_players:
            publish = recap.published_at is not None
        text = self.cleaned_data["text"]
        if self.parts_to_save({"text": [text, publish]}, self._parts()) and not self.clashes:
            recap.text = text
            recap.published_at = (recap.published_at or timezone.now()) if publish else None
            recap.save()
        return not self.clashes

    def describe(self, part: str, stored: Any) -> str:
        return self.directory.editable(self.recap.text)

    def _parts(self) -> dict[str, Any]:
        return {"text": [self.recap.text, self.recap.published_at is not None]}
