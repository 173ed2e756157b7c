"""From the one-time link to a seated phone, and the scripts that ordinary pages share."""

from crispy_forms.utils import render_crispy_form
from playwright.sync_api import expect
from pydantic import BaseModel

from campaign.schema_forms import form_for
from tests.browser.playing import live
from tests.factories import PASSWORD


def start_a_campaign(gm, server):
    gm.goto(server.setup_link.replace(server.url, server.lan_url))
    gm.get_by_label("Username").fill("anna")
    gm.get_by_label("Password", exact=True).fill(PASSWORD)
    gm.get_by_label("Password again").fill(PASSWORD)
    gm.get_by_role("button", name="Create my account").click()
    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("Name", exact=True).fill("Mire")
    gm.get_by_role("button", name="Create campaign").click()
    expect(gm.get_by_role("heading", name="Add a character")).to_be_visible()
    gm.get_by_label("Name", exact=True).fill("Ilse")
    gm.get_by_role("button", name="Add character").click()
    expect(gm.get_by_text("Ilse joins the party.")).to_be_visible()


def test_a_gm_seats_a_phone_over_plain_http_then_shuts_it_out(server, laptop, phone):
    gm, player = laptop(color_scheme="dark"), phone(color_scheme="light")
    start_a_campaign(gm, server)
    gm.get_by_role("link", name="Invite the players").click()
    gm.get_by_role("button", name="Copy").click()
    expect(gm.get_by_role("button", name="Copied")).to_be_visible()
    link = gm.get_by_label("Players’ link").input_value()

    player.goto(link)
    player.get_by_role("button", name="Ilse").tap()
    expect(gm.locator("#seats")).to_contain_text("Ilse")
    live(player)

    gm.once("dialog", lambda question: question.accept())
    gm.get_by_role("button", name="Replace the link").click()
    expect(gm.get_by_label("Players’ link")).not_to_have_value(link)
    with player.expect_navigation():
        gm.get_by_role("button", name="Remove: Ilse").click()
    expect(gm.locator("#seats")).to_contain_text("Nobody yet")
    assert player.goto(link).status == 404

    gm.context.clear_cookies(name="retinue_session")
    expect(gm.locator("#failure")).to_have_text("This page does not exist, or is not open to you.")
    expect(gm.locator("#seats")).to_contain_text("Nobody yet")


def test_a_new_campaign_leads_to_a_fight_with_two_people_in_it(server, laptop):
    gm = laptop()
    start_a_campaign(gm, server)
    gm.get_by_role("link", name="Next: your first scene").click()
    gm.get_by_label("Who does the party meet?").fill("Old Tam")
    gm.get_by_role("button", name="Start a fight").click()
    expect(live(gm).locator("#foes .piece")).to_have_count(2)
    expect(gm.locator("#foes")).to_contain_text("Old Tam")


def test_rows_are_added_and_removed(server, phone):
    class Sheet(BaseModel):
        skills: dict[str, int] = {"Lore": 1, "Riding": 2}

    form, page = form_for(Sheet), phone()
    html = f"<!doctype html><meta charset=utf-8><form>{render_crispy_form(form())}</form>"
    page.route("**/sheet/", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{server.url}/sheet/")
    page.get_by_role("button", name="Remove this row").first.click()
    page.get_by_role("button", name="Add a row").click()
    page.keyboard.type("Stealth")
    page.keyboard.press("Tab")
    page.keyboard.type("3")
    page.get_by_role("button", name="Add a row").click()

    sent = form(page.evaluate("Object.fromEntries(new FormData(document.forms[0]))"))
    assert sent.is_valid()
    assert sent.validated.skills == {"Riding": 2, "Stealth": 3}
