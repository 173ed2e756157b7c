"""Putting people on a roster, within its limit."""

from collections.abc import Sequence

from django.db import transaction

from campaign.live import publish_change
from campaign.locking import lock_campaign
from campaign.models import Campaign
from npcs.models import NPC
from rulebook.core import limits
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile


def check_room(campaign: Campaign, wanted: int) -> None:
    room = max(limits.ROSTER - campaign.npcs.kept().count(), 0)
    if wanted > room:
        left = f"has room for {room:,} more, not {wanted:,}" if room else "is full"
        raise Refusal(
            f"A roster holds {limits.ROSTER:,} NPCs, and this one {left}. Move some to the bin."
        )


@transaction.atomic
def add_to_roster(campaign: Campaign, profiles: Sequence[Profile]) -> list[NPC]:
    """All of them, or a `Refusal` and none."""
    lock_campaign(campaign.pk)
    check_room(campaign, len(profiles))
    npcs = [NPC(campaign=campaign, **NPC.columns_for(profile)) for profile in profiles]
    publish_change(campaign.pk)
    return NPC.objects.bulk_create(npcs, batch_size=500)
