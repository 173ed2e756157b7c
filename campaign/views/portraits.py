"""A campaign's portraits, for its GMs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import gm_campaign
from campaign.portraits import portrait_response


def show(request: HttpRequest, key: str, portrait_key: str) -> HttpResponse:
    portraits = gm_campaign(request, key).portraits.defer(None)
    return portrait_response(get_object_or_404(portraits, key=portrait_key))
