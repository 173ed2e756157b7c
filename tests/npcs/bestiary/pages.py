"""Making templates, and using the bestiary's pages as a browser does."""

from bs4 import BeautifulSoup

from npcs.models import Template
from tests.forms import submitted

MINOR = "/bestiary/minor/"


def template(name="Toll Guard", owner=None, system="osrplus", **columns):
    return Template.objects.create(name=name, owner=owner, system=system, **columns)


def page(response):
    return BeautifulSoup(response.text, "html.parser")


def names(response):
    return [link.text for link in page(response).select(".template-name")]


def notices(response):
    return [notice.text.strip() for notice in page(response).select("main > p.notice")]


def act(client, action, *templates, at=MINOR, **more):
    ticked = [each.key for each in templates]
    data = {"action": action, "_selected_action": ticked, **more}
    return client.post(at, data, follow=True)


def editor(response):
    """What the editor in this page would post, untouched."""
    return submitted(str(page(response).select_one("#template-form")))
