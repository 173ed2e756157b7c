"""Inviting players: the link, its QR code, and who is seated."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django.views.decorators.vary import vary_on_headers

from campaign.access import gm_campaign
from campaign.models import Campaign
from campaign.reach import reach


@vary_on_headers("HX-Request")
def invite(request: HttpRequest, key: str) -> HttpResponse:
    return _render(request, gm_campaign(request, key), "#invite" if _is_htmx(request) else "")


def index(request: HttpRequest, key: str) -> HttpResponse:
    return _render(request, gm_campaign(request, key), "#seats")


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


def _is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _show_again(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if _is_htmx(request):
        return _render(request, campaign, "#invite")
    return redirect("campaign:invite", campaign.key)


def _render(request: HttpRequest, campaign: Campaign, partial: str) -> HttpResponse:
    context = {
        "campaign": campaign,
        "reach": reach(request),
        "seats": campaign.seats.taken().select_related("character"),
        "characters": campaign.characters.kept(),
    }
    return render(request, f"campaign/invite.html{partial}", context)
