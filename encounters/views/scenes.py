"""Starting, pausing, ending, restarting and rehearsing encounters."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_campaign, signed_in_gm
from campaign.models import Campaign
from campaign.pages import render_page_or_part, showing_refusal
from encounters import preparing, running
from encounters.demos import load_demo
from encounters.first_scene import FirstSceneForm, is_new
from encounters.forms import EncounterForm
from encounters.models import Encounter, Table
from encounters.viewers import gm_encounter
from rulebook.registry import SYSTEMS, find_system

UP_NEXT = 8
FIRST_HINT = (
    "Click a name to see what they can do. To bring in your players, press ☰, then Invite."
)


@require_safe
def choose(request: HttpRequest, key: str) -> HttpResponse:
    return _chooser(request, gm_campaign(request, key), EncounterForm())


def _chooser(request: HttpRequest, campaign: Campaign, form: EncounterForm) -> HttpResponse:
    waiting = campaign.encounters.in_playing_order().filter(state__in=["prep", "paused"])
    context = {
        "campaign": campaign,
        "table": Table.objects.live(campaign),
        "waiting": waiting.defer(*Encounter.SCENES)[:UP_NEXT],
        "form": form,
    }
    return render_page_or_part(request, "encounters/scenes.html", "scenes", context)


@require_POST
def turn(
    request: HttpRequest, key: str, encounter_key: str, act: Callable[[Encounter], None]
) -> HttpResponse:
    """Do something to an encounter, and go to the table to see it."""
    with showing_refusal(request):
        act(gm_encounter(request, key, encounter_key))
    return redirect("encounters:screen", key)


@require_POST
def start(request: HttpRequest, key: str, encounter_key: str) -> HttpResponse:
    starting = partial(running.start, ending=request.POST.get("ending", ""))
    return turn(request, key, encounter_key, starting)


@require_POST
def rehearse(request: HttpRequest, key: str, encounter_key: str) -> HttpResponse:
    with showing_refusal(request):
        preparing.rehearse(gm_encounter(request, key, encounter_key))
        return redirect("encounters:rehearsal", key, encounter_key)
    return redirect("encounters:list", key)


@require_POST
def improvise(request: HttpRequest, key: str) -> HttpResponse:
    campaign, form = gm_campaign(request, key), EncounterForm(request.POST)
    if not form.is_valid():
        return _chooser(request, campaign, form)
    running.improvise(campaign, form.cleaned_data["name"], ending=request.POST.get("ending", ""))
    return redirect("encounters:screen", key)


def first(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    if request.method != "POST" and not is_new(campaign):
        return redirect(campaign)
    form = FirstSceneForm(request.POST or None, campaign)
    if not (form.is_valid() and form.start(as_fight="fight" in request.POST)):
        return render(request, "encounters/first_scene.html", {"campaign": campaign, "form": form})
    messages.success(request, FIRST_HINT)
    return redirect(campaign)


@require_POST
def end_unnamed(request: HttpRequest, key: str) -> HttpResponse:
    with showing_refusal(request):
        running.end_unnamed(gm_campaign(request, key), request.POST.get("scene", ""))
    return redirect("encounters:screen", key)


@require_POST
def begin_night(request: HttpRequest, key: str) -> HttpResponse:
    running.begin_night(gm_campaign(request, key))
    return redirect("archives:tonight", key)


@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    gm = signed_in_gm(request)
    if (key := request.POST.get("system", "")) not in SYSTEMS:
        raise Http404
    return redirect(load_demo(gm, find_system(key), with_past=True))
