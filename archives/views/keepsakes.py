"""Downloading a keepsake."""

from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from archives.chronicle.telling import Telling
from archives.keepsake import FORMS, keepsake, keepsake_name
from archives.sending import stream
from campaign.access import gm_campaign

EDITIONS = ("players", "gm")


@require_safe
def download(request: HttpRequest, key: str, edition: str, form: str) -> HttpResponseBase:
    telling = Telling(gm_campaign(request, key), for_gm=edition == "gm")
    if edition not in EDITIONS or form not in FORMS:
        raise Http404
    response = stream(request, keepsake(telling, form), "application/zip")
    name = f"{keepsake_name(telling, form)}.zip"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
