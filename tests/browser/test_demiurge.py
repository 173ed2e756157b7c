"""The world's turn on a phone: solo, and at a table with no GM."""

from playwright.sync_api import expect

from tests.browser.playing import card, open_demo, press, press_again, seat

PAUSE = "The fight pauses for the world’s turn"


def play_rounds(page, button, rounds):
    for number in rounds:
        press_again(page, button)
        expect(page.locator(".round")).to_have_text(f"Round {number}")


def test_ten_turns_a_fight_with_a_pause_and_a_second_player(server, phone):
    page = open_demo(phone(reduced_motion="reduce"), server, "plain")
    told, sheet = page.locator("#panel-worlds-turn .telling"), page.locator("#sheet")
    press(page, "World’s turn")
    expect(told).to_contain_text("A band of eel poachers")

    press(page, "Dice and rerolls")
    sheet.get_by_role("button", name="Oda the ferrywoman").click()
    sheet.get_by_label("Result").select_option(label="Bring a boon into play")
    sheet.get_by_label("Does it work?").select_option(label="It works")
    press(sheet, "Set by hand")
    expect(told).to_contain_text("Oda the ferrywoman brings a boon into play.")
    press(card(page, "Name the boon"), "Change…")
    sheet.get_by_label("Name").fill("A <b>flat</b> boat")
    press(sheet, "Add it")
    expect(page.locator("#panel-tokens")).to_contain_text("A <b>flat</b> boat")

    play_rounds(page, "World’s turn", range(2, 10))
    ninth = told.text_content()
    play_rounds(page, "World’s turn", [10])
    page.get_by_role("button", name="Undo").click()
    expect(told).to_have_text(ninth)
    play_rounds(page, "World’s turn", [10])

    press(page, "Fight")
    play_rounds(page, "Next round", range(11, 17))
    expect(page.locator("#log")).to_contain_text(PAUSE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    player = seat(phone(reduced_motion="reduce"), server, page, "Wren")
    press(player, "End the fight")
    press(player, "Does it work? 4 in 6")
    expect(page.locator("#panel-pcs-turn")).to_contain_text("The attempt: it ")
    press(player, "More for “Yes or no?”")
    player.get_by_label("Your question").fill("Is the ferry here?")
    player.get_by_label("Real dice").fill("5 6")
    press(player, "Even odds, 3 in 6")
    expect(page.locator("#panel-pcs-turn")).to_contain_text("Is the ferry here? Yes, and…")
