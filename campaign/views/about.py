"""Whose games these are."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulebook.registry import ADDONS, SYSTEMS


def about(request: HttpRequest) -> HttpResponse:
    return render(request, "campaign/about.html", {"systems": [*SYSTEMS.values(), *ADDONS]})
