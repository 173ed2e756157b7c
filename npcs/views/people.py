"""“People we have met”, for players."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from campaign.portraits import portrait_response
from npcs.access import players_campaign
from npcs.acquaintances import acquaintances
from rulebook.core import limits

PER_PAGE = 60


@require_safe
@vary_on_headers("HX-Request")
def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = players_campaign(request, key)
    search = request.GET.get("q", "")[: limits.NAME]
    people = acquaintances(campaign, search)
    context = {
        "key": campaign.key,
        "title": campaign.name,
        "search": search,
        "page": Paginator(people, PER_PAGE).get_page(request.GET.get("page")),
    }
    part = "#results" if "HX-Request" in request.headers else ""
    return render(request, f"npcs/people.html{part}", context)


@require_safe
def portrait(request: HttpRequest, key: str, portrait_key: str) -> HttpResponse:
    campaign = players_campaign(request, key)
    faces = campaign.npcs.known_to_players().unmasked().values("portrait")
    portraits = campaign.portraits.defer(None).filter(pk__in=faces)
    return portrait_response(get_object_or_404(portraits, key=portrait_key))
