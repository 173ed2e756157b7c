from playwright.sync_api import expect

from tests.browser.playing import (
    assert_usable,
    card,
    make_owner,
    open_demo,
    panel,
    press,
    seat,
)


def test_a_5e_round_on_a_laptop_and_a_phone(server, laptop, phone):
    gm = open_demo(laptop(), server, "5e")
    player = seat(phone(), server, gm, "Ysolde")
    press(player, "Attack Guard 1")
    sheet = player.locator("#sheet")
    for label, typed in {"To hit": "+5", "Damage": "1d8+3", "Real dice": "11"}.items():
        sheet.get_by_label(label, exact=True).fill(typed)
    sheet.get_by_label("Real damage dice").fill("4")
    press(sheet, "Roll the attack")
    press(gm, "Deal 7")
    expect(card(gm, "Guard 1").first).to_contain_text("4 HP")
    expect(player.locator("body")).to_contain_text("Ysolde hits Guard 1 for 7")

    press(gm, "More for Guard 2")
    guard = panel(gm, "Guard 2")
    press(guard, "Attack with advantage")
    guard.get_by_role("button", name="Ysolde 70%").first.click()
    expect(gm.get_by_role("log")).to_contain_text("Against 15")
    assert_usable(gm)
    assert_usable(player)


def test_a_game_is_made_in_the_editor_with_its_preview(server, laptop):
    gm = make_owner(laptop(), server)
    gm.goto(f"{server.url}/games/new/")
    fields = gm.get_by_role("group", name="Fields", exact=True)
    press(fields, "+ Add a row")
    fields.get_by_label("Label", exact=True).last.fill("Guard")
    gm.get_by_label("Try it on a stat block").fill("Ghoul\nGuard 14, HP 9")
    expect(gm.locator("#tried .numbers")).to_contain_text("Guard 14")
    gm.get_by_label("Initiative").fill("d20 + wits")
    expect(gm.locator("#tried")).to_contain_text("wits")
    gm.get_by_label("Initiative").fill("d20 + guard")
    press(gm, "Save")
    expect(gm.get_by_role("link", name="Start a campaign")).to_be_visible()
