"""The list of a campaign's NPCs, and the quick way onto it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from campaign.access import gm_campaign
from campaign.pages import page_of, render_page_or_part
from npcs.forms.adding import NameForm
from npcs.forms.filters import FilterForm
from npcs.models import NPC

PER_PAGE = 50
CARDS_PER_PAGE = 120


def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    form = NameForm(request.POST or None, campaign=campaign)
    if added := form.add_to_roster():
        return _welcome(request, key, added)
    filters = FilterForm(request.GET, campaign)
    npcs = filters.npcs().defer("folded_text").prefetch_related("portrait", "groups")
    page, ticked = page_of(request, npcs, PER_PAGE), _ticked(request)
    elsewhere = campaign.npcs.kept().filter(key__in=set(ticked) - {npc.key for npc in page})
    context = {
        "campaign": campaign,
        "form": form,
        "filters": filters,
        "page": page,
        "ticked": ticked,
        "ticked_elsewhere": elsewhere.values("key", "name"),
    }
    return render_page_or_part(request, "npcs/roster.html", "results", context)


def _ticked(request: HttpRequest) -> list[str]:
    return [key for key in request.GET.getlist("npc") if key.isprintable()]


def _welcome(request: HttpRequest, key: str, npc: NPC) -> HttpResponse:
    link = format_html('<a href="{}">{}</a>', npc.get_absolute_url(), npc)
    messages.success(request, format_html("{} is on the roster.", link))
    return redirect("npcs:roster", key)


def cards(request: HttpRequest, key: str) -> HttpResponse:
    """Index cards for those who were ticked, or else for all that the filters leave."""
    campaign = gm_campaign(request, key)
    npcs = FilterForm(request.GET, campaign).npcs()
    if ticked := _ticked(request):
        npcs = campaign.npcs.filter(key__in=ticked)
    page = page_of(request, npcs.prefetch_related("portrait"), CARDS_PER_PAGE)
    context = {"campaign": campaign, "page": page}
    return render(request, "npcs/cards.html", context)
