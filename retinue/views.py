"""The answers that belong to the server itself, not to any app."""

import sys

from django.core.exceptions import DisallowedHost
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views import defaults
from django.views.decorators.cache import never_cache

from retinue import outages

UNKNOWN_HOST = (
    "Retinue does not answer to this address. Use one that it printed when it started, "
    "restart it if the network has changed, or add this name to RETINUE_HOSTS."
)


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return plain("ok")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return plain(UNKNOWN_HOST, status=400)
    return defaults.bad_request(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if outage := outages.explain(sys.exception()):
        return plain(outage, status=503)
    return defaults.server_error(request)


def plain(text: str, status: int = 200) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")
