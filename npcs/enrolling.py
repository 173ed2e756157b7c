"""Putting people on a roster, within its limit."""

from collections.abc import Sequence

from django.db import connection, transaction

from campaign.models import Campaign
from campaign.waking import wake
from npcs.models import NPC
from rulebook.core import limits
from rulebook.core.profile import Profile
from rulebook.core.refusals import Refusal


def lock_roster(campaign_id: int) -> None:
    """Wait for whoever else is changing this campaign's NPCs. Lasts as long as the transaction."""
    if connection.features.has_select_for_update:  # SQLite's transactions lock everything.
        Campaign.objects.select_for_update(no_key=True).values("pk").get(pk=campaign_id)


def check_room(campaign: Campaign, wanted: int) -> None:
    room = max(limits.ROSTER - campaign.npcs.kept().count(), 0)
    if wanted > room:
        left = f"has room for {room:,} more, not {wanted:,}" if room else "is full"
        raise Refusal(
            f"A roster holds {limits.ROSTER:,} NPCs, and this one {left}. Move some to the bin."
        )


@transaction.atomic
def enrol(campaign: Campaign, profiles: Sequence[Profile]) -> list[NPC]:
    """All of them, or a `Refusal` and none."""
    lock_roster(campaign.pk)
    check_room(campaign, len(profiles))
    npcs = [NPC(campaign=campaign, **NPC.columns_for(profile)) for profile in profiles]
    wake(campaign.pk)
    return NPC.objects.bulk_create(npcs, batch_size=500)
