"""A campaign's bin: deleting only marks a thing, until the GM empties it."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_campaign
from campaign.forms.bins import EmptyBinForm
from campaign.locking import lock_campaign
from campaign.models import BinnableQuerySet, Campaign, HiddenInBin
from campaign.pages import page_of, showing_refusal, way_back
from encounters import preparing
from encounters.models import Encounter
from encounters.viewers import gm_encounter
from npcs.models import Clue, Goal, Group, Memory, PlayersNote, Rumour, Thread
from npcs.ties.sentences import sentences

PAGE = 100
ROWS: dict[str, tuple[type[HiddenInBin], str]] = {
    "goal": (Goal, "Goal"),
    "thread": (Thread, "Thread"),
    "clue": (Clue, "Clue"),
    "rumour": (Rumour, "Rumour"),
    "playersnote": (PlayersNote, "A player’s note"),
}
"""What goes to the bin and comes back with no more ado, by its model's name."""
SPARED = "What went in the bin after you opened it is still here."


@require_safe
def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    npcs = campaign.npcs.binned().order_by("-deleted_at", "pk")
    memories = Memory.with_binned.binned().filter(campaign=campaign, npc__deleted_at=None)
    context = {
        "campaign": campaign,
        "emptying": EmptyBinForm(),
        "encounters": campaign.encounters.binned().defer(*Encounter.SCENES),
        "characters": campaign.characters.binned(),
        "groups": Group.with_binned.binned().filter(campaign=campaign),
        "memories": memories.select_related("npc").order_by("-deleted_at", "pk"),
        "ties": sentences(campaign, campaign.ties.binned()),
        "rows": [
            (kind, label, row)
            for kind, (_, label) in ROWS.items()
            for row in _rows(campaign, kind).binned().order_by("-deleted_at")
        ],
        "page": page_of(request, npcs, PAGE),
    }
    return render(request, "encounters/bin.html", context)


@require_POST
def add(request: HttpRequest, key: str, encounter_key: str) -> HttpResponse:
    encounter = gm_encounter(request, key, encounter_key)
    with showing_refusal(request):
        preparing.move_to_bin(encounter)
        messages.success(request, f"{encounter} is in the bin, where you can get it back.")
    return redirect("encounters:list", key)


@require_POST
def restore(request: HttpRequest, key: str, encounter_key: str) -> HttpResponse:
    get_object_or_404(gm_campaign(request, key).encounters, key=encounter_key).restore()
    return redirect("encounters:list", key)


def _rows(campaign: Campaign, kind: str) -> BinnableQuerySet[Any]:
    if kind not in ROWS:
        raise Http404
    return ROWS[kind][0].with_binned.filter(Q(campaign=campaign))


@require_POST
def add_row(request: HttpRequest, key: str, kind: str, row_key: str) -> HttpResponse:
    get_object_or_404(_rows(gm_campaign(request, key), kind), key=row_key).bin()
    messages.success(request, "That is in the bin, where you can get it back.")
    return redirect(way_back(request, reverse("encounters:bin", args=[key])))


@require_POST
def restore_row(request: HttpRequest, key: str, kind: str, row_key: str) -> HttpResponse:
    get_object_or_404(_rows(gm_campaign(request, key), kind), key=row_key).restore()
    return redirect("encounters:bin", key)


@require_POST
@transaction.atomic
def empty(request: HttpRequest, key: str) -> HttpResponse:
    """The log keeps the names that it was written with."""
    campaign, form = gm_campaign(request, key), EmptyBinForm(request.POST)
    lock_campaign(campaign.pk)
    groups = Group.with_binned.filter(campaign=campaign)
    bins = [it.binned() for it in (campaign.encounters, campaign.npcs, campaign.characters, groups)]
    bins.append(Memory.with_binned.binned().filter(campaign=campaign))
    bins += [campaign.ties.binned(), *(_rows(campaign, kind).binned() for kind in ROWS)]
    for rows in bins:
        form.shown(rows).delete()
    campaign.ties.loose(campaign).delete()
    is_empty = not any(rows.exists() for rows in bins)
    messages.success(request, "The bin is empty." if is_empty else SPARED)
    return redirect("encounters:bin", key)
