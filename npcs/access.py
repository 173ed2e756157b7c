"""The campaign's access check, carried on to the NPC or group in the address."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaign.access import gm_campaign
from npcs.models import NPC, Group


def gm_npc(request: HttpRequest, key: str, npc_key: str) -> NPC:
    """One in the bin too: old links lead there, and an open form must still save."""
    return get_object_or_404(gm_campaign(request, key).npcs, key=npc_key)


def gm_group(request: HttpRequest, key: str, group_key: str) -> Group:
    return get_object_or_404(gm_campaign(request, key).groups, key=group_key)
