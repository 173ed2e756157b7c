"""Bringing a rival band into a campaign."""

from django.db import transaction
from django.http import QueryDict

from campaign.locking import lock_campaign
from campaign.models import Campaign
from npcs.enrolling import enrol
from npcs.models import Group
from npcs.rivals.forms import ShownBandForm
from rulebook.bx.rivals import Band
from rulebook.bx.system import Bx
from rulebook.core.dice import Dice
from rulebook.core.profile import Profile
from rulebook.core.recast import recast
from rulebook.core.refusals import Refusal
from rulebook.core.system import AnySystem

BX = Bx()


def members_in(system: AnySystem, band: Band) -> list[Profile]:
    """Recast by the band's seed, so that what is saved is what the preview showed."""
    dice = Dice(f"recast {band.seed}")
    return [recast(member, BX, system, dice) for member in band.members]


@transaction.atomic
def enlist(campaign: Campaign, posted: QueryDict) -> Group:
    """Save the band that the page showed as a group on the roster, or raise a `Refusal`."""
    form = ShownBandForm(posted)
    if not form.is_valid():
        raise Refusal("That band could not be rolled again. Roll another.")
    lock_campaign(campaign.pk)
    key = form.cleaned_data["key"]
    if saved := campaign.groups.filter(key=key).first():
        return saved
    band = form.band(key)
    group = campaign.groups.create(key=key, name=band.name, notes=_notes(band))
    group.members.add(*enrol(campaign, members_in(campaign.rules, band)))
    return group


def _notes(band: Band) -> str:
    return (
        f"{band.summary} · seed {band.seed}\n\n**Goal:** {band.goal}\n\n"
        f"**Treasure when first met:** {band.treasure}"
    )
