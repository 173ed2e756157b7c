"""The story on a phone: solo from an empty campaign, and at a table with no GM."""

from playwright.sync_api import expect

from tests.browser.playing import (
    assert_usable,
    card,
    live,
    make_owner,
    open_demo,
    post,
    press,
    seat,
)

PAUSE = "The fight pauses for the world’s turn"
BOX = "A question, or a line of the story"
TURNS = [
    ("Wren wades out to the first milestone.", "Write", "first milestone."),
    ("Is the ferry here?", "Likely, 4 in 6", "Is the ferry here? "),
    ("Wren climbs the wall", "Even odds, 3 in 6", "Wren climbs the wall: it "),
    ("", "What is here?", "What is here? "),
    ("What does Oda want?", "Ask", "What does Oda want? To "),
    ("", "Spark", "Sparks: "),
    ("", "Unlikely, 2 in 6", "The oracle says: "),
    ("Why do the wolves wait?", "Ask", "Why do the wolves wait? "),
    ("", "What do they want?", "What do they want? To "),
    ("She lights a <b>fire</b>.", "Write", "a <b>fire</b>."),
]
TOO_SMALL = """[...document.querySelectorAll("#board :is(button, #line)")]
  .map((it) => [it.textContent, it.getBoundingClientRect()])
  .filter(([, { width, height }]) => width && Math.min(width, height) < 44)
  .map(([label]) => label)"""


def newest(page):
    return page.locator("#log > div").last


def expect_in_view(page, text):
    expect(newest(page)).to_contain_text(text)
    expect(newest(page).locator("p").first).to_be_in_viewport(ratio=0.95)


def play_rounds(page, button, rounds):
    for number in rounds:
        page.wait_for_timeout(1000)  # A button that has only just changed takes no tap.
        press(page, button)
        expect(page.locator(".round")).to_have_text(f"Round {number}")


def begin_alone(page, server):
    fields = {"name": "Alone", "system": "plain", "demiurge-mode": "gmless"}
    characters = post(make_owner(page, server), f"{server.url}/campaigns/new/", **fields)
    page.goto(server.url + characters)
    page.get_by_role("link", name="Table", exact=True).click()
    press(live(page), "Make the world…")
    page.get_by_label("A friend").fill("Oda")
    page.get_by_label("A foe").fill("The wolves")
    press(page, "Make it")
    expect_in_view(page, "The wolves take part in the world’s turn")
    return page


def test_ten_solo_turns_from_an_empty_campaign_never_leave_one_screen(server, phone):
    page = begin_alone(phone(), server)
    for number, (words, button, answer) in enumerate(TURNS, 1):
        play_rounds(page, "World’s turn", [number])
        expect_in_view(page, "The world’s turn")
        if (suggested := page.locator("#undecided .primary")).count():
            entries = page.locator("#log > div")
            last = entries.last.get_attribute("id")
            suggested.first.click()
            expect(entries.last).not_to_have_attribute("id", last)
        page.get_by_label(BOX).fill(words)
        press(page, button)
        expect_in_view(page, answer)
        expect(page.get_by_label(BOX)).to_have_value("")
    assert page.evaluate("document.documentElement.scrollHeight") == 740
    assert page.evaluate(TOO_SMALL) == []
    assert_usable(page)

    too_long = "Is it " + "very " * 50 + "far?"
    page.get_by_label(BOX).fill(too_long)
    page.get_by_label(BOX).press("Enter")
    expect(page.locator("#notice")).to_contain_text("200 characters at most")
    expect(page.get_by_label(BOX)).to_have_value(too_long)


def test_a_result_set_by_hand_a_fight_with_a_pause_and_a_second_player(server, phone):
    page = open_demo(phone(), server, "plain")
    sheet = page.locator("#sheet")
    press(page, "World’s turn")
    expect_in_view(page, "A band of eel poachers")

    press(page, "More rolls and tools")
    press(sheet, "Reroll a result…")
    page.wait_for_timeout(600)
    sheet.get_by_role("button", name="Oda the ferrywoman").click()
    sheet.get_by_label("Result").select_option(label="Bring a boon into play")
    sheet.get_by_label("Does it work?").select_option(label="It works")
    press(sheet, "Set by hand")
    expect_in_view(page, "Oda the ferrywoman brings a boon into play")
    press(card(page, "Name the boon"), "Change…")
    sheet.get_by_label("Name").fill("A <b>flat</b> boat")
    press(sheet, "Add it")
    press(page, "Table")
    expect(page.locator("#panel-tokens")).to_contain_text("A <b>flat</b> boat")
    assert_usable(page)

    press(page, "Story")
    press(page, "Fight")
    expect(page.locator("#party")).to_be_visible()
    play_rounds(page, "Next round", range(2, 8))
    press(page, "Story")
    expect(page.locator("#log")).to_contain_text(PAUSE)

    player = seat(phone(), server, page, "Wren")
    press(player, "End the fight")
    player.get_by_label(BOX).fill("Is the ferry here?")
    player.get_by_label(BOX).press("Enter")
    for screen in (player, page):
        expect_in_view(screen, "Is the ferry here? ")
    assert player.evaluate(TOO_SMALL) == []
    assert_usable(player)
    press(player, "Undo")
    for screen in (player, page):
        expect_in_view(screen, "The fight is over")


def test_a_seated_player_gets_the_story_when_the_gm_steps_down(server, laptop, phone):
    gm = open_demo(laptop(), server)
    ilse = seat(phone(), server, gm, "Ilse")
    gm.goto(f"{gm.url}settings/")
    gm.get_by_label("The world’s turn").select_option("gmless")
    press(gm, "Save")
    expect(ilse.get_by_role("button", name="Table", exact=True)).to_be_in_viewport()
    ilse.wait_for_timeout(1000)
    ilse.get_by_label(BOX).fill("What is in the cart?")
    press(ilse, "Ask")
    for screen in (ilse, live(gm)):
        expect_in_view(screen, "What is in the cart? ")
    assert_usable(gm)
