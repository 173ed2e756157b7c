"""The list of encounters, and each one's name, place and paper sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_campaign
from campaign.pages import page_of
from encounters import preparing, printing
from encounters.forms import EncounterForm
from encounters.loading import LoadedScene
from encounters.models import Encounter
from encounters.summaries import summaries
from encounters.viewers import gm_encounter
from rulebook.core.engine.move import GM
from rulebook.core.view.desk import desk

PAGE = 30


def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    posted = request.POST if request.method == "POST" else None
    form = EncounterForm(posted, instance=Encounter(campaign=campaign))
    if form.is_valid():
        return redirect(form.save())
    page = page_of(request, campaign.encounters.in_playing_order(), PAGE)
    context = {"campaign": campaign, "form": form, "page": page}
    context["summaries"] = summaries(campaign, list(page))
    return render(request, "encounters/index.html", context)


def rename(request: HttpRequest, key: str, encounter_key: str) -> HttpResponse:
    encounter = gm_encounter(request, key, encounter_key)
    form = EncounterForm(request.POST if request.method == "POST" else None, instance=encounter)
    if form.is_valid() and form.merge():
        return redirect("encounters:list", key)
    return render(request, "encounters/rename.html", {"campaign": encounter.campaign, "form": form})


@require_POST
def reorder(request: HttpRequest, key: str, encounter_key: str, earlier: bool) -> HttpResponse:
    gm_encounter(request, key, encounter_key).swap_places(earlier=earlier)
    return redirect("encounters:list", key)


@require_POST
def duplicate(request: HttpRequest, key: str, encounter_key: str) -> HttpResponse:
    return redirect(preparing.duplicate(gm_encounter(request, key, encounter_key)))


@require_safe
def sheet(request: HttpRequest, key: str, encounter_key: str) -> HttpResponse:
    encounter = gm_encounter(request, key, encounter_key)
    campaign = encounter.campaign
    loaded = LoadedScene.from_stored(campaign, encounter.latest_scene, encounter.name)
    context = {"campaign": campaign, "encounter": encounter, "scene": loaded.scene}
    context["kinds"] = printing.kinds(campaign.rules, loaded.scene)
    context["strength"] = desk(loaded.sight(GM)).strength
    return render(request, "encounters/sheet.html", context)
