"""The bestiary as a GM uses it, on a laptop and on a phone."""

from playwright.sync_api import expect

from tests.browser.playing import assert_usable
from tests.browser.test_getting_in import start_a_campaign


def open_the_bestiary(gm, server):
    start_a_campaign(gm, server)
    gm.get_by_role("link", name="Bestiary").click()
    gm.wait_for_url("**/bestiary/**")


def add(gm, tier, name, hp):
    gm.get_by_role("link", name="All", exact=True).click()
    gm.get_by_role("link", name=f"Add a {tier} template").click()
    gm.wait_for_url("**/add/**")
    if not gm.get_by_label("Name", exact=True).count():
        gm.get_by_role("link", name="OSR+").click()
        gm.wait_for_url("**/add/?system=osrplus")
    gm.get_by_label("Name", exact=True).fill(name)
    gm.get_by_role("button", name="Add a row").first.click()
    gm.keyboard.type("Never Sleeps")
    gm.get_by_label("HP", exact=True).fill(str(hp))
    expect(gm.locator(".stat-block")).to_contain_text(f"HP {hp}")
    expect(gm.locator(".stat-block")).to_contain_text("Never Sleeps")
    gm.get_by_role("button", name="Save", exact=True).click()
    expect(gm.locator(".template-name").first).to_have_text(name)


def test_a_gm_makes_a_template_of_each_tier_and_plays_one(server, laptop):
    gm = laptop(color_scheme="dark")
    open_the_bestiary(gm, server)
    add(gm, "minor", "Lamplighter", 3)
    add(gm, "notable", "Lamp Warden", 7)
    add(gm, "major", "Lantern Queen", 19)

    gm.get_by_role("link", name="Campaigns").click()
    gm.get_by_role("link", name="Mire").click()
    gm.get_by_role("link", name="Go to the table").click()
    gm.get_by_role("button", name="Fight").click()
    gm.get_by_label("Add by name").fill("lamp warden")
    gm.keyboard.press("Enter")
    warden = gm.locator("#opposition article", has_text="Lamp Warden")
    expect(warden).to_contain_text("7 HP")
    warden.get_by_title("Hurt or heal").click()
    gm.get_by_role("dialog").get_by_role("spinbutton").fill("2")
    gm.keyboard.press("Enter")
    expect(warden).to_contain_text("5 HP")


def test_a_gm_on_a_phone_finds_copies_and_moves_a_starter(server, phone):
    gm = phone(color_scheme="light")
    open_the_bestiary(gm, server)
    gm.get_by_label("System").select_option("OSR+")
    gm.get_by_label("Search").fill("hedge witch")
    expect(gm.locator(".template-name")).to_have_text(["Hedge Witch"])
    gm.get_by_role("link", name="Hedge Witch").tap()
    expect(gm.locator(".stat-block")).to_contain_text("Hedge Witch")
    gm.go_back()
    expect(gm.locator(".template-name")).to_have_text(["Hedge Witch"])

    gm.get_by_role("link", name="Hedge Witch").tap()
    gm.get_by_role("button", name="Copy to change").tap()
    expect(gm.get_by_label("Name", exact=True)).to_have_value("Hedge Witch (copy)")
    gm.wait_for_load_state()
    gm.get_by_label("Name", exact=True).fill("Bog Witch")
    gm.once("dialog", lambda question: question.dismiss())
    gm.get_by_role("link", name="Minor", exact=True).tap(no_wait_after=True)
    gm.get_by_role("button", name="Save", exact=True).tap()

    gm.get_by_label("Whose").select_option("Mine")
    expect(gm.locator(".template-name")).to_have_text(["Bog Witch"])
    gm.get_by_label("Tick every template").check()
    expect(gm.get_by_role("group", name="Actions")).to_contain_text("1 ticked")
    assert_usable(gm)
    gm.get_by_role("button", name="Move to Major").tap()
    expect(gm.get_by_text("Moved Bog Witch to Major.")).to_be_visible()
