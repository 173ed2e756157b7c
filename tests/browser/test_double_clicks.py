"""On a slow link, a double click on any form counts once."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import add_latency
from tests.browser.playing import live, make_owner, open_demo


def double_click(page, button, gap_ms=60):
    """As a hand does it: the second click goes to whatever is under the pointer by then."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(gap_ms)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


@pytest.fixture
def gm(server, laptop):
    page = open_demo(laptop(), server)
    page.home = page.url
    return add_latency(page)


def test_a_double_click_makes_one_demo(server, laptop):
    gm = add_latency(make_owner(laptop(), server))
    double_click(gm, gm.locator("button[name=system]").first)
    live(gm).goto(server.url)
    expect(gm.locator("main a[href^='/c/']")).to_have_count(1)


def test_a_double_click_makes_one_template_group_and_encounter(server, gm):
    for form, add, listing in (
        (
            f"{server.url}/bestiary/minor/add/?system=osrplus",
            "Save",
            f"{server.url}/bestiary/?q=zed",
        ),
        (f"{gm.home}roster/groups/", "Add group", f"{gm.home}roster/groups/"),
        (f"{gm.home}encounters/", "Prepare a new encounter", f"{gm.home}encounters/"),
    ):
        gm.goto(form)
        gm.locator("input[name=name]").fill("Zed")
        double_click(gm, button(gm, add))
        expect(gm).not_to_have_url(form)
        gm.goto(listing)
        expect(gm.get_by_role("link", name="Zed").filter(has_text="Zed")).to_have_count(1)


def test_going_back_to_send_the_same_again_counts_again(gm):
    gm.goto(listing := f"{gm.home}encounters/")
    for _ in range(2):
        gm.get_by_role("button", name="More for").first.click()
        double_click(gm, button(gm, "Duplicate"))
        live(gm).go_back()
        gm.keyboard.press("Escape")
    gm.goto(listing)
    expect(gm.get_by_role("heading", name="(copy)")).to_have_count(2)


def test_the_second_click_does_not_press_what_the_first_put_there(gm):
    gm.goto(f"{gm.home}roster/")
    members = gm.get_by_role("button", name="Leave the party")
    before = members.count()
    double_click(gm, gm.get_by_role("button", name="Join the party").first, gap_ms=450)
    expect(members).to_have_count(before + 1)


def test_a_download_can_be_asked_for_twice(server, gm):
    gm.goto(f"{server.url}/account/backups/")
    for _ in range(2):
        with gm.expect_download() as download:
            gm.locator("main form button").click()
        assert download.value.suggested_filename.endswith(".sqlite3")
