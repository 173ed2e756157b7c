"""Bringing a rival band into a campaign."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q
from django.http import QueryDict

from campaign.locking import lock_campaign
from campaign.models import Campaign
from npcs.adding import add_to_roster
from npcs.models import NPC, Group
from npcs.rivals.forms import ShownBandForm
from rulebook.bx.rivals import Band
from rulebook.bx.system import BX
from rulebook.core.dice import Dice
from rulebook.core.engine.system import AnySystem
from rulebook.core.people.recast import recast
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile


def members_in(system: AnySystem, band: Band) -> list[Profile]:
    """Recast by the band's seed, so that what is saved is what the preview showed."""
    dice = Dice(f"recast {band.seed}")
    return [recast(member, BX, system, dice) for member in band.members]


@dataclass(frozen=True)
class Enlisted:
    """A band that the campaign has already. `members` includes any who are in the bin."""

    band: Band
    group: Group | None
    members: list[NPC]

    @property
    def in_the_bin(self) -> bool:
        return all(npc.deleted_at for npc in self.members)

    def __str__(self) -> str:
        if self.in_the_bin:
            return f"{self.band.name} are in the bin. Restore them, or roll another band."
        return f"{self.band.name} are on the roster already."


def enlisted(campaign: Campaign, band: Band) -> Enlisted | None:
    """By its group's key, or else by its members: those kept from a scene have no group."""
    as_rolled = Q(name__in=[it.name for it in band.members]) & (
        Q(sheet__band__name=band.name) | Q(private_notes__contains=band.name)
    )
    known = Q(groups__key=band.key) | Q(sheet__band__key=band.key) | as_rolled
    if not (members := list(campaign.npcs.filter(known).distinct())):
        return None
    theirs = Q(key=band.key) | Q(name=band.name, members__in=members)
    return Enlisted(band, campaign.groups.filter(theirs).first(), members)


@transaction.atomic
def enlist(campaign: Campaign, posted: QueryDict) -> Group:
    """The group of the band that the page showed, saved if it is new, or else a `Refusal`."""
    form = ShownBandForm(posted)
    if not form.is_valid():
        raise Refusal("That band could not be rolled again. Roll another.")
    band = form.band()
    lock_campaign(campaign.pk)
    if earlier := enlisted(campaign, band):
        if earlier.group is None or earlier.in_the_bin:
            raise Refusal(str(earlier))
        return earlier.group
    described = {"name": band.name, "notes": _notes(band)}
    group, _ = Group.with_binned.update_or_create(
        campaign=campaign, key=band.key, defaults={"deleted_at": None}, create_defaults=described
    )
    group.members.add(*add_to_roster(campaign, members_in(campaign.rules, band)))
    return group


def _notes(band: Band) -> str:
    return (
        f"{band.summary} · seed {band.seed}\n\n**Goal:** {band.goal}\n\n"
        f"**Treasure when first met:** {band.treasure}"
    )
