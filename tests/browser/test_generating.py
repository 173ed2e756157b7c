"""A GM rolls someone up on a phone, and brings in someone else."""

from playwright.sync_api import expect

from tests.browser.test_getting_in import start_a_campaign


def test_a_gm_rolls_an_npc_keeps_the_name_and_saves(server, phone):
    gm = phone()
    start_a_campaign(gm, server)
    gm.get_by_role("link", name="Roster").click()
    gm.get_by_role("link", name="New NPC").click()
    gm.wait_for_url("**/new-npc/")
    name, look = gm.get_by_label("Name", exact=True), gm.get_by_label("Look", exact=True)
    name.fill("Marta Quill")
    gm.get_by_label("Keep the name").check()
    for button in ("Reroll the look", "Roll someone else"):
        before = look.input_value()
        gm.get_by_role("button", name=button).click()
        expect(look).not_to_have_value(before)
        expect(gm.get_by_role("button", name=button)).to_be_focused()
    gm.get_by_label("Tier or Level").select_option("Level 4")
    expect(gm.locator(".parts p.heading")).to_contain_text("Level 4")
    name.press("Enter")
    expect(gm.get_by_text("Marta Quill is on the roster.")).to_be_visible()

    gm.get_by_role("link", name="Bring someone in").click()
    gm.wait_for_url("**/recast/")
    gm.get_by_label("Search").fill("gatepost tolls")
    expect(gm.get_by_text("No template matches")).to_be_visible()
    gm.get_by_label("Search").fill("cannot count past four")
    gm.get_by_role("link", name="Level 5 Giant").click()
    gm.get_by_role("button", name="Save to the roster").click()
    expect(gm.get_by_text("Ogre is on the roster.")).to_be_visible()


def test_a_b_x_goblin_still_fights_in_osr_plus_at_the_level_the_gm_chooses(server, phone):
    gm = phone()
    start_a_campaign(gm, server)
    gm.get_by_role("link", name="Roster").click()
    gm.get_by_role("link", name="Bring someone in").click()
    gm.wait_for_url("**/recast/")
    gm.get_by_label("Search").fill("goblin")
    gm.get_by_role("link", name="Goblin Tunnel scavenger · HD 1-1").click()
    expect(gm.get_by_text("Level 1 Monster")).to_be_visible()
    gm.get_by_label("Tier or Level").select_option("Level 3")
    expect(gm.get_by_text("Level 3 Monster")).to_be_visible()
    gm.get_by_role("button", name="Save to the roster").click()
    expect(gm.get_by_text("Goblin is on the roster.")).to_be_visible()
    expect(gm.get_by_text("Level 3 Monster")).to_be_visible()
