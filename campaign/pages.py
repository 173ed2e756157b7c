"""What the views of every app share: paging, answering htmx, and showing a refusal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from django_htmx.middleware import HtmxDetails

from rulebook.core.refusals import Refusal


def page_of(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], size: int) -> Page[Any]:
    """The page that `?page=` names, or the nearest that there is."""
    return Paginator(rows, size).get_page(request.GET.get("page"))


def is_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def render_page_or_part(
    request: HttpRequest, template: str, part: str, context: Mapping[str, Any]
) -> HttpResponse:
    """htmx gets one partial. `Vary` keeps the Back button from showing that as the page."""
    response = render(request, f"{template}#{part}" if is_htmx(request) else template, context)
    patch_vary_headers(response, ["HX-Request"])
    return response


def refused(request: HttpRequest, refusal: Refusal, back_to: str) -> HttpResponse:
    """htmx shows the reason on the current page. A plain form goes to `back_to` to show it."""
    if is_htmx(request):
        return HttpResponse(str(refusal), status=409, content_type="text/plain; charset=utf-8")
    messages.error(request, str(refusal))
    return redirect(back_to)


@contextmanager
def showing_refusal(request: HttpRequest) -> Iterator[None]:
    """A refusal ends the block, and is shown on the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, str(refusal))


def way_back(request: HttpRequest, otherwise: str) -> str:
    """The page that a form says it came from, if that is one of ours."""
    asked = request.POST.get("next") or request.GET.get("next", "")
    is_ours = re.fullmatch(r"/c/[\w/-]{1,100}(#[\w-]{1,40})?", asked, re.ASCII)
    return asked if is_ours else otherwise
