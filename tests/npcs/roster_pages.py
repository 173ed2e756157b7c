"""Reaching the roster's pages, and reading them."""

from bs4 import BeautifulSoup
from django.urls import reverse

from tests.forms import submitted

HTMX = {"headers": {"HX-Request": "true"}}


def url(name, row, *more):
    """The address of a page of a campaign, or of one of its NPCs or groups."""
    keys = [row.campaign.key, row.key] if hasattr(row, "campaign") else [row.key]
    namespace = "archives:players" if name in {"people", "face", "page"} else "npcs"
    return reverse(f"{namespace}:{name}", args=[*keys, *more])


def texts(response, selector):
    found = BeautifulSoup(response.text, "html.parser").select(selector)
    return [" ".join(element.text.split()) for element in found]


def opened(client, row, page="edit"):
    """The edit form as a browser would send it back."""
    return submitted(client.get(url(page, row)).text)


def reloaded(row):
    row.refresh_from_db()
    return row
