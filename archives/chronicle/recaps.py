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
from rulebook.core import limits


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
        widget=forms.Textarea({"rows": 22}),
        help_text="Markdown works.",
    )

    def __init__(self, slot: RecapSlot, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.slot, self.recap = slot, slot.stored()
        self.remember(self._parts())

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
        return self.recap.text

    def _parts(self) -> dict[str, Any]:
        return {"text": [self.recap.text, self.recap.published_at is not None]}
