"""Inviting players: the link, its QR code, and who is seated."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign
from campaign.models import Campaign
from campaign.pages import is_htmx, render_page_or_part
from campaign.reach import reach


def invite(request: HttpRequest, key: str) -> HttpResponse:
    context = _context(request, gm_campaign(request, key))
    return render_page_or_part(request, "campaign/invite.html", "invite", context)


def index(request: HttpRequest, key: str) -> HttpResponse:
    context = _context(request, gm_campaign(request, key))
    return render(request, "campaign/invite.html#seats", context)


@require_POST
def remove(request: HttpRequest, key: str, seat_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    if seat := campaign.seats.filter(key=seat_key).first():
        seat.remove()
    return _show_again(request, campaign)


@require_POST
def replace_link(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    campaign.replace_link()
    return _show_again(request, campaign)


def _show_again(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if is_htmx(request):
        return render(request, "campaign/invite.html#invite", _context(request, campaign))
    return redirect("campaign:invite", campaign.key)


def _context(request: HttpRequest, campaign: Campaign) -> dict[str, object]:
    return {
        "campaign": campaign,
        "reach": reach(request),
        "seats": campaign.seats.taken().select_related("character"),
        "characters": campaign.characters.kept(),
    }
