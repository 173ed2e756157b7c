"""“People we have met”, for players."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from campaign.pages import page_of, render_page_or_part
from campaign.portraits import portrait_response
from npcs.access import players_campaign
from npcs.acquaintances import acquaintances, is_known_face
from npcs.folding import holds, search_words
from npcs.ties.web import Web
from rulebook.core import limits

PER_PAGE = 60


@require_safe
def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = players_campaign(request, key)
    search = request.GET.get("q", "")[: limits.NAME]
    page, web = (
        page_of(request, acquaintances(campaign, search), PER_PAGE),
        Web(campaign, for_gm=False),
    )
    words = search_words(search)
    context = {
        "key": campaign.key,
        "title": campaign.name,
        "search": search,
        "page": page,
        "people": [(it, web.groups_of(it.key), web.ties_of(it.key)) for it in page],
    }
    if not page.has_next():
        context["groups"] = [it for it in web.groups if holds(it.name, words)]
        context["party_ties"] = [it for it in web.party_ties if holds(str(it), words)]
    return render_page_or_part(request, "npcs/people.html", "results", context)


@require_safe
def portrait(request: HttpRequest, key: str, portrait_key: str) -> HttpResponse:
    campaign = players_campaign(request, key)
    if not is_known_face(campaign, portrait_key):
        raise Http404
    return portrait_response(get_object_or_404(campaign.portraits.defer(None), key=portrait_key))
