"""Putting people on a roster, within its limit."""

from collections.abc import Sequence

from django.db import transaction

from campaign.locking import lock_campaign
from campaign.models import Campaign
from campaign.waking import wake
from npcs.models import NPC
from rulebook.core import limits
from rulebook.core.profile import Profile
from rulebook.core.refusals import Refusal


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
    lock_campaign(campaign.pk)
    check_room(campaign, len(profiles))
    npcs = [NPC(campaign=campaign, **NPC.columns_for(profile)) for profile in profiles]
    wake(campaign.pk)
    return NPC.objects.bulk_create(npcs, batch_size=500)
