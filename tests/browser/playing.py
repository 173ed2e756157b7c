"""Getting a GM and their players to a table, and the steps that tests there share."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.factories import PASSWORD


def post(page, url, **fields):
    """A form, sent with the page's cookies and never drawn. Returns where it leads."""
    token = next(it["value"] for it in page.context.cookies() if "csrf" in it["name"])
    answer = page.request.post(url, form=fields | {"csrfmiddlewaretoken": token}, max_redirects=0)
    return answer.headers["location"]


def sign_up(page, server):
    """The pages for this are tried in test_getting_in.py and in hosting/."""
    link = server.setup_link.replace("localhost", "127.0.0.1")
    page.request.get(link)
    post(page, link, username="gm", password1=PASSWORD, password2=PASSWORD)


def make_owner(page, server):
    sign_up(page, server)
    page.goto(server.url)
    return page


def open_demo(page, server, system="osrplus"):
    sign_up(page, server)
    page.goto(server.url + post(page, f"{server.url}/demo/", system=system))
    return live(page)


def live(page):
    expect(page.locator(".link-state .live")).to_be_visible()
    return page


def from_menu(gm, name):
    press(gm, "Menu")
    gm.locator("#pages").get_by_text(name, exact=True).click()


def join_path(gm):
    invitation = gm.locator("#to-invite").evaluate("async (it) => (await fetch(it.href)).text()")
    return re.search(r"/join/[\w-]+/", invitation).group()


def seat(page, server, gm, character):
    """Over plain HTTP at a LAN name, as a real phone is."""
    page.goto(server.lan_url + join_path(gm))
    page.get_by_role("button", name=character).click()
    return live(page)


def card(page, name):
    return page.locator("#board .piece").filter(
        has=page.get_by_role("heading", name=name, exact=True).or_(
            page.get_by_role("heading", name=f"{name} , up now", exact=True)
        )
    )


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def press_again(where, name):
    """Late enough not to be taken for half of a double tap."""
    getattr(where, "page", where).wait_for_timeout(600)
    press(where, name)


def menu(page, name):
    """A player's sheet, or the GM's panel with all of it unfolded."""
    if not page.locator("#board.screen").count():
        press(page, f"More for {name}")
        sheet = page.locator("#sheet")
        expect(sheet.get_by_role("heading", name=name, exact=True)).to_be_visible()
        return sheet
    if not panel(page, name).count():
        press(page, f"More for {name}")
    panel(page, name).locator("[id^=more-of]").evaluate("(it) => (it.open = true)")
    return panel(page, name)


def panel(gm, name):
    return gm.get_by_role("region", name=name, exact=True)


def quick_add(gm, text):
    box = gm.get_by_label("Add by name")
    box.fill(text)
    box.press("Enter")
    expect(box).to_have_value("")


def names(page, group="#opposition"):
    return page.locator(f"{group} .piece h3")


def axe_faults(page):
    found = Axe().run(page).response["violations"]
    return [f"{it['help']}: {node['html']:.200}" for it in found for node in it["nodes"]]


def sideways_scroll(page):
    extra = page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
    return [f"Scrolls {extra} px sideways at {page.viewport_size}"] if extra else []


def assert_usable(page):
    faults = axe_faults(page) + sideways_scroll(page)
    assert faults == [], (page.url, faults)
