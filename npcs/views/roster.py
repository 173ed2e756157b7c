"""The list of a campaign's NPCs, and the quick way onto it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views.decorators.vary import vary_on_headers

from campaign.access import gm_campaign
from npcs.forms.adding import NameForm
from npcs.forms.filters import FilterForm
from npcs.models import NPC

PER_PAGE = 50
CARDS_PER_PAGE = 120


@vary_on_headers("HX-Request")
def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    form = NameForm(request.POST or None, campaign=campaign)
    if added := form.enrol():
        return _welcome(request, key, added)
    filters = FilterForm(request.GET, campaign)
    npcs = filters.npcs().defer("folded_text").prefetch_related("portrait", "groups")
    context = {
        "campaign": campaign,
        "form": form,
        "filters": filters,
        "page": Paginator(npcs, PER_PAGE).get_page(request.GET.get("page")),
        "chosen": request.GET.getlist("npc"),
    }
    part = "#results" if "HX-Request" in request.headers else ""
    return render(request, f"npcs/roster.html{part}", context)


def _welcome(request: HttpRequest, key: str, npc: NPC) -> HttpResponse:
    link = format_html('<a href="{}">{}</a>', npc.get_absolute_url(), npc)
    messages.success(request, format_html("{} is on the roster.", link))
    return redirect("npcs:roster", key)


def cards(request: HttpRequest, key: str) -> HttpResponse:
    """Index cards for those who were ticked, or else for all that the filters leave."""
    campaign = gm_campaign(request, key)
    filters = FilterForm(request.GET, campaign)
    npcs = filters.npcs()
    if chosen := [it for it in request.GET.getlist("npc") if it.isprintable()]:
        npcs = campaign.npcs.filter(key__in=chosen)
    pages = Paginator(npcs.prefetch_related("portrait"), CARDS_PER_PAGE)
    context = {"campaign": campaign, "page": pages.get_page(request.GET.get("page"))}
    return render(request, "npcs/cards.html", context)
