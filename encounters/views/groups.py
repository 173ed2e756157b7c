"""Putting one NPC on the table, or a whole group there or into an encounter that is in prep."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign
from campaign.pages import is_htmx, refused, showing_refusal
from encounters.bringing import put_on_table
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from npcs.access import gm_group, gm_npc
from npcs.models import Group
from npcs.rivals.enlisting import enlist
from npcs.rivals.views import back_to_band
from rulebook.core import limits
from rulebook.core.commands.groups import AddGroup
from rulebook.core.engine.move import GM
from rulebook.core.refusals import Refusal


@require_POST
def bring_npc(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    """The roster's list stays open, so that a GM can go on to the next."""
    npc = gm_npc(request, key, npc_key)
    try:
        put_on_table(npc)
    except Refusal as refusal:
        return refused(request, refusal, back_to=npc.get_absolute_url())
    if not is_htmx(request):
        return redirect(npc.campaign)
    context = {"campaign": npc.campaign, "npc": npc, "present": {npc.key}}
    return render(request, "npcs/put_on_table.html", context)


@require_POST
def bring(request: HttpRequest, key: str, group_key: str) -> HttpResponse:
    group = gm_group(request, key, group_key)
    with showing_refusal(request):
        return redirect(_bring(group, request.POST.get("to", "")))
    return redirect(group)


@require_POST
def bring_rivals(request: HttpRequest, key: str) -> HttpResponse:
    """They are saved to the roster too, so that any who get away can come back."""
    campaign = gm_campaign(request, key)
    try:
        with transaction.atomic():
            return redirect(_bring(enlist(campaign, request.POST), request.POST.get("to", "")))
    except Refusal as refusal:
        return back_to_band(request, key, refusal)


def _bring(group: Group, to: str) -> str:
    """`to` is "shown", "hidden" or an encounter's key. Returns where to go and see them."""
    campaign = group.campaign
    members = group.member_keys()
    if not 1 <= len(members) <= limits.FIGURES:
        raise Refusal(f"A scene takes a group of 1 to {limits.FIGURES}, not {len(members):,}.")
    command_request = CommandRequest(AddGroup(members=members, hidden=to != "shown"))
    if to in {"shown", "hidden"}:
        submit(campaign, GM, command_request)
        return reverse("encounters:screen", args=[campaign.key])
    in_prep = campaign.encounters.in_prep()
    if not (to.isalnum() and (encounter := in_prep.filter(key=to).first())):
        raise Refusal("That encounter is no longer in prep. Choose another, or the table.")
    submit(Table.objects.prep(encounter), GM, command_request)
    return encounter.get_absolute_url()
