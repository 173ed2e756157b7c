"""Downloading a keepsake."""

from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from archives.chronicle.history import History
from archives.keepsake import FORMS, keepsake, keepsake_name
from archives.sending import attachment
from campaign.access import gm_campaign

EDITIONS = ("players", "gm")


@require_safe
def download(request: HttpRequest, key: str, edition: str, form: str) -> HttpResponseBase:
    history = History(gm_campaign(request, key), for_gm=edition == "gm", zone=_zone(request))
    if edition not in EDITIONS or form not in FORMS:
        raise Http404
    return attachment(request, keepsake(history, form), f"{keepsake_name(history, form)}.zip")


def _zone(request: HttpRequest) -> tzinfo:
    """The page adds its browser's to the link."""
    name = request.GET.get("zone", "")
    return ZoneInfo(name) if name in available_timezones() else UTC
