"""One set of pages serves a roster and the bestiary. The address says which."""

from typing import Any

from django.http import HttpRequest

from campaign.access import gm_campaign, signed_in_gm
from npcs.importing.destinations import BestiaryDestination, Destination, RosterDestination


def gm_destination(request: HttpRequest, key: str) -> Destination:
    return (
        RosterDestination(gm_campaign(request, key))
        if key
        else BestiaryDestination(signed_in_gm(request))
    )


def page_context(destination: Destination) -> dict[str, Any]:
    campaign = destination.owner.get("campaign")
    base = "campaign/base.html" if campaign else "base.html"
    return {"destination": destination, "campaign": campaign, "base": base}
