"""A GM's campaigns: the list, a new one, its settings, and the bin."""

from copy import copy

from django.contrib import messages
from django.db import transaction
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign, signed_in_gm
from campaign.forms.bins import EmptyBinForm
from campaign.forms.campaigns import AddonForms, NewCampaignForm, SettingsForm
from campaign.models import Character
from campaign.seating import seats_held
from rulebook.registry import SYSTEMS


def index(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return _welcome_back(request)
    campaigns = signed_in_gm(request).campaigns.prefetch_related(
        Prefetch("characters", Character.objects.kept(), to_attr="party")
    )
    context = {
        "campaigns": campaigns.kept().filter(archived_at=None),
        "archived": campaigns.kept().exclude(archived_at=None),
        "binned": campaigns.binned(),
        "emptying": EmptyBinForm(),
        "seats": seats_held(request),
        "systems": SYSTEMS,
        "first_system": next(iter(SYSTEMS)),
    }
    return render(request, "campaign/campaigns.html", context)


def _welcome_back(request: HttpRequest) -> HttpResponse:
    """A player who types only the server's address still finds their table."""
    if seats := seats_held(request):
        return render(request, "campaign/seats_held.html", {"seats": seats})
    return redirect("campaign:sign_in")


def new(request: HttpRequest) -> HttpResponse:
    gm = signed_in_gm(request)
    form = NewCampaignForm(request.POST or None, gm, request.GET.get("system", ""))
    addons = AddonForms(request.POST or None, stored={})
    if not (form.is_valid() and addons.is_valid()):
        return render(request, "campaign/new.html", {"form": form, "addons": addons})
    if chosen := addons.chosen():
        form.instance.house_rules = {"addons": chosen}
    with transaction.atomic():
        campaign = form.save()
        campaign.gms.add(gm)
    return redirect("campaign:characters", campaign.key)


def settings(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    form = SettingsForm(request.POST or None, instance=copy(campaign))
    if not (form.is_valid() and form.merge()):
        context = {"campaign": campaign, "form": form, "rules": form.rules, "addons": form.addons}
        return render(request, "campaign/settings.html", context)
    if news := form.addons.news_for_the_table():
        messages.success(request, f"The settings are saved. {news}")
        return redirect(campaign)
    messages.success(request, "The settings are saved.")
    return redirect("campaign:settings", key)


@require_POST
def move_to_bin(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    campaign.bin()
    messages.success(request, f"{campaign} is in the bin.")
    return redirect("campaign:campaigns")


@require_POST
def restore(request: HttpRequest, key: str) -> HttpResponse:
    campaign = get_object_or_404(signed_in_gm(request).campaigns, key=key)
    campaign.restore()
    messages.success(request, f"{campaign} is back, as it was.")
    return redirect("campaign:campaigns")


@require_POST
def empty_bin(request: HttpRequest) -> HttpResponse:
    for campaign in EmptyBinForm(request.POST).shown(signed_in_gm(request).campaigns.all()):
        campaign.delete()
        messages.success(request, f"{campaign} is deleted for good.")
    return redirect("campaign:campaigns")
