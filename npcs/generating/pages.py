"""One template serves a generator's page and the part of it that a reroll replaces."""

from django.http import HttpRequest


def page_or_fragment(request: HttpRequest, page: str, fragment: str) -> str:
    template = f"npcs/generating/{page}.html"
    return f"{template}#{fragment}" if "HX-Request" in request.headers else template
