"""Suggesting links as a GM types."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import gm_campaign
from npcs.links.directory import CampaignDirectory

OFFERED = 8


@require_safe
def suggest(request: HttpRequest, key: str) -> HttpResponse:
    """Each comes with what to write, which holds a key only where a name would not do."""
    directory = CampaignDirectory(gm_campaign(request, key))
    found = directory.resembling(request.GET.get("q", ""), OFFERED)
    written = directory.editable("\n".join(str(it.link) for it in found)).splitlines()
    return render(
        request, "npcs/link_suggestions.html", {"offers": zip(found, written, strict=True)}
    )
