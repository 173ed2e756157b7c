"""The campaign's access check, carried on to the NPC or group in the address."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaign.access import gm_campaign, seat_at
from campaign.models import Campaign
from npcs.models import NPC, Group


def players_campaign(request: HttpRequest, key: str) -> Campaign:
    """A GM may look too, and is shown exactly what a seat is."""
    try:
        return seat_at(request, key).campaign
    except Http404:
        return gm_campaign(request, key)


def gm_npc(request: HttpRequest, key: str, npc_key: str) -> NPC:
    """One in the bin too: old links lead there, and an open form must still save."""
    return get_object_or_404(gm_campaign(request, key).npcs, key=npc_key)


def gm_group(request: HttpRequest, key: str, group_key: str, *, even_binned: bool = False) -> Group:
    groups = Group.with_binned if even_binned else Group.objects
    return get_object_or_404(groups, campaign=gm_campaign(request, key), key=group_key)
