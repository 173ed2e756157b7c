"""Who is reading the chronicle. GMs and players have the same pages, each with an access check."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from archives.chronicle.history import History, Night
from campaign.access import gm_campaign
from campaign.pages import render_page_or_part
from npcs.access import players_campaign
from npcs.links.addresses import GmsAddresses, PlayersAddresses

type HistoryAccess = Callable[[HttpRequest, str], History]

PAGES = ("chronicle", "night", "story", "search")


def as_gm(request: HttpRequest, key: str) -> History:
    return History(gm_campaign(request, key), for_gm=True)


def as_player(request: HttpRequest, key: str) -> History:
    return History(players_campaign(request, key), for_gm=False)


def night_or_404(history: History, night_key: str) -> Night:
    for night in history.nights.values():
        if night.key == night_key:
            return night
    raise Http404


def show(
    request: HttpRequest, history: History, template: str, part: str = "", /, **context: Any
) -> HttpResponse:
    """A players' page is given neither the campaign nor the history. htmx gets only `part`."""
    campaign = history.campaign
    namespace = "archives" if history.for_gm else "archives:players"
    context |= {
        "key": campaign.key,
        "title": campaign.name,
        "frame": "campaign/base.html" if history.for_gm else "campaign/players.html",
        "to": {name: f"{namespace}:{name}" for name in PAGES},
    }
    context["addresses"] = (GmsAddresses if history.for_gm else PlayersAddresses)(campaign)
    if history.for_gm:
        context |= {"campaign": campaign, "may_write": not campaign.archived_at}
        context["star_url"] = reverse("archives:star", args=[campaign.key])
    if part:
        return render_page_or_part(request, f"archives/{template}", part, context)
    return render(request, f"archives/{template}", context)
