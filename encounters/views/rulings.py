"""The rulings, which anyone may read."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from encounters.rulings import topics


def index(request: HttpRequest) -> HttpResponse:
    return render(request, "encounters/rulings.html", {"topics": list(topics().values())})
