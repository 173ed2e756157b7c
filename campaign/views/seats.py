"""Inviting players: the link, its QR code, who can reach it, and who is seated."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import lan
from campaign.access import gm_campaign, owners_lan_switch
from campaign.models import Campaign
from campaign.pages import is_htmx, refused, render_page_or_part
from campaign.reach import reach
from rulebook.core.refusals import Refusal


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


@require_POST
def open_lan(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    try:
        owners_lan_switch(request).open()
    except Refusal as refusal:
        return refused(request, refusal, reverse("campaign:invite", args=[key]))
    return _show_again(request, campaign)


@require_POST
def close_lan(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    owners_lan_switch(request).close()
    return _show_again(request, campaign)


def _show_again(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if is_htmx(request):
        return render(request, "campaign/invite.html#invite", _context(request, campaign))
    return redirect("campaign:invite", campaign.key)


def _context(request: HttpRequest, campaign: Campaign) -> dict[str, object]:
    return {
        "campaign": campaign,
        "reach": reach(request),
        "may_switch_lan": lan.switch_for(request) is not None,
        "lan_is_open": settings.LAN,
        "lan_warning": lan.WARNING,
        "seats": campaign.seats.taken().select_related("character"),
        "characters": campaign.characters.kept(),
    }
