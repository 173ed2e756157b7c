"""Getting a GM and their players to a table, by the pages, as they would."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.factories import PASSWORD


def make_owner(page, server):
    page.goto(server.setup_link.replace("localhost", "127.0.0.1"))
    page.get_by_label("Username").fill("gm")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_role("button", name="Create my account").click()
    return page


def open_demo(page, server, system="osrplus"):
    make_owner(page, server)
    page.locator(f"button[name=system][value='{system}']").first.click()
    return live(page)


def live(page):
    expect(page.locator(".link-state .live")).to_be_visible()
    return page


def from_menu(gm, name):
    press(gm, "Menu")
    gm.locator("#pages").get_by_text(name, exact=True).click()


def join_path(gm):
    from_menu(gm, "Invite")
    link = gm.get_by_label("Players’ link").input_value()
    press(gm, "Close")
    return link[link.index("/join/") :]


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


def menu(page, name):
    """A player's sheet, or the GM's panel with all of it unfolded."""
    page.get_by_role("button", name=f"More for {name}", exact=True).click()
    if not page.locator("#board.screen").count():
        sheet = page.locator("#sheet")
        expect(sheet.get_by_role("heading", name=name, exact=True)).to_be_visible()
        return sheet
    panel = page.get_by_role("region", name=name, exact=True)
    panel.locator("[id^=more-of]").evaluate("(it) => (it.open = true)")
    return panel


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
    page.emulate_media(reduced_motion="reduce")
    faults = axe_faults(page) + sideways_scroll(page)
    assert faults == [], (page.url, faults)
