from playwright.sync_api import expect

from tests.browser.playing import assert_usable, from_menu, live, open_demo, press, seat

PASTE = (
    "Forest road (d6)\n1-3 Nothing stirs\n4-5 1d4 goblins, [[Mood]]\n\nMood\n1. asleep\n2. cross"
)


def test_a_pasted_random_table_is_rolled_shown_and_put_on_the_table(server, laptop, phone):
    gm = open_demo(laptop(), server, "bx")
    table_url = gm.url
    player = seat(phone(), server, gm, "Aldith")
    from_menu(gm, "Random tables")
    gm.get_by_role("link", name="Paste or drop").click()
    gm.get_by_label("Paste a list").fill(PASTE)
    expect(gm.get_by_text("Gap: no row has 6")).to_be_visible()
    assert_usable(gm)
    press(gm, "Save")
    expect(gm.get_by_role("link", name="Mood")).to_be_visible()

    gm.goto(table_url)
    press(live(gm), "Roll on…")
    gm.get_by_role("textbox", name="Real dice").fill("4 3 2")
    gm.keyboard.press("Shift+Tab")
    gm.keyboard.type("for")
    expect(gm.get_by_text("Enter rolls on “Forest road”")).to_be_visible()
    gm.keyboard.press("Enter")
    result = gm.locator("#last-result")
    expect(result).to_contain_text("3 goblins, cross")
    expect(player.locator("#board")).not_to_contain_text("3 goblins, cross")
    press(result, "Show the players this result")
    expect(player.locator("#board")).to_contain_text("3 goblins, cross")
    result.get_by_role("button", name="Put on the table").click()
    expect(gm.locator("#log")).to_contain_text("Goblin")
    assert_usable(gm)
