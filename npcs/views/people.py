"""“People we have met”, for players."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from campaign.access import gm_campaign, seat_at
from campaign.models import Campaign
from campaign.portraits import portrait_response
from npcs.acquaintances import acquaintances
from rulebook.core import limits

PER_PAGE = 60


def _campaign(request: HttpRequest, key: str) -> Campaign:
    """A GM may look too, and is shown exactly what a seat is."""
    try:
        return seat_at(request, key).campaign
    except Http404:
        return gm_campaign(request, key)


@require_safe
@vary_on_headers("HX-Request")
def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = _campaign(request, key)
    search = request.GET.get("q", "")[: limits.NAME]
    people = [it for it in acquaintances(campaign) if not search or it.matches(search)]
    context = {
        "key": campaign.key,
        "title": campaign.name,
        "tracker": campaign.tracker_path,
        "search": search,
        "page": Paginator(people, PER_PAGE).get_page(request.GET.get("page")),
    }
    part = "#results" if "HX-Request" in request.headers else ""
    return render(request, f"npcs/people.html{part}", context)


@require_safe
def portrait(request: HttpRequest, key: str, portrait_key: str) -> HttpResponse:
    campaign = _campaign(request, key)
    faces = campaign.npcs.known_to_players().unmasked().values("portrait")
    portraits = campaign.portraits.defer(None).filter(pk__in=faces)
    return portrait_response(get_object_or_404(portraits, key=portrait_key))
