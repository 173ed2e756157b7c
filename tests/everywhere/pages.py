"""Finding the forms and the query strings that the pages offer."""

from dataclasses import dataclass
from urllib.parse import parse_qs, urljoin, urlsplit

from bs4 import BeautifulSoup
from django.urls import resolve

from tests.everywhere.world import routes
from tests.forms import submitted

TYPED_IN = "textarea[name], input[name]:is([type=text], [type=search], :not([type]))"


@dataclass
class Form:
    client: object
    method: str
    path: str
    data: dict
    typed: tuple = ()

    @property
    def view(self):
        return resolve(urlsplit(self.path).path)._func_path, self.client, self.method

    @property
    def kind(self):
        """Forms that differ only in their values are one."""
        return *self.view, *sorted(self.data)


def readable(world):
    """Each address that answers a GET, with whoever it is for."""
    for route in routes():
        if not route.endswith(("stream/", "/give/", "/ask/", "/open/")):
            yield world.rightful(route), world.path(route)


def forms_of(client, response):
    """A form for each named button, and one for each link with a query string."""
    if not response.get("Content-Type", "").startswith("text/html") or response.streaming:
        return
    page, here = BeautifulSoup(response.text, "html.parser"), response.wsgi_request.get_full_path()
    if here.endswith(("/ask/", "/open/", "/give/", "/suggest/")):
        here = urljoin(here, "../")  # These answer with a piece of the table's page.
    for link in page.select("a[href*='?']"):
        address = urlsplit(urljoin(here, link["href"]))
        if not address.netloc:
            yield Form(client, "get", address.path, parse_qs(address.query))
    for form in page.select("form:not([method=dialog])"):
        data, typed = submitted(str(form)), tuple(it["name"] for it in form.select(TYPED_IN))
        data.pop("csrfmiddlewaretoken", None)
        outside = page.select(f"button[form='{form['id']}']") if form.get("id") else []
        for button in [*form.select("button"), *outside] or [{}]:
            method = button.get("formmethod") or form.get("method", "get")
            action = urljoin(here, button.get("formaction") or form.get("action", ""))
            action = action.partition("?" if method == "get" else "#")[0]
            pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
            yield Form(client, method, action, data | pressed, typed)
