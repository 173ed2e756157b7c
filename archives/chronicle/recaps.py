"""Saving a recap without losing anyone's words."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from archives.chronicle.drafting import Draft
from archives.chronicle.telling import Night, Telling
from archives.models import Recap
from campaign.locking import lock_campaign
from campaign.models import Campaign


class SavedMeanwhile(Exception):
    """Another GM, or another tab, saved first. `recap` is what they saved."""

    def __init__(self, recap: Recap) -> None:
        self.recap = recap


@dataclass(frozen=True)
class RecapSlot:
    """One audience's recap of one night, which may not have been saved yet."""

    campaign: Campaign
    night: Night
    for_players: bool

    def draft(self) -> str:
        return str(Draft(Telling(self.campaign, for_gm=not self.for_players), self.night))

    def stored(self) -> Recap:
        """What was saved or, as version 0, an empty one."""
        which = {"night_id": self.night.id, "for_players": self.for_players}
        return Recap.objects.filter(**which).first() or Recap(**which, version=0)

    def current(self) -> Recap:
        """What was saved, or else the draft."""
        recap = self.stored()
        recap.text = recap.text if recap.pk else self.draft()
        return recap

    @transaction.atomic
    def save(self, text: str, *, over: int, publish: bool | None = None) -> Recap:
        """`over` is the version that the GM was editing. With no `publish`, that stays as it is."""
        lock_campaign(self.campaign.pk)
        recap = self.stored()
        if recap.pk and recap.version != over and recap.text != text:
            raise SavedMeanwhile(recap)
        if publish is not None and self.for_players:
            recap.published_at = (recap.published_at or timezone.now()) if publish else None
        recap.text, recap.version = text, recap.version + 1
        recap.save()
        return recap
