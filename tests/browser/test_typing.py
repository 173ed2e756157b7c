"""What the GM types is kept until it is used, and is used once."""

from playwright.sync_api import expect

from tests.browser.playing import live, menu, open_demo, press


def note_on(gm, name):
    gm.keyboard.press("Escape")
    press(menu(gm, name), "Note…")
    return gm.get_by_label("Your note for this scene")


def test_unsaved_prose_comes_back_with_its_secrecy_until_saved_or_discarded(server, laptop):
    gm = open_demo(laptop(), server)
    text, secret = gm.get_by_label("What happens?"), gm.get_by_label("Keep it from the players")
    press(gm, "Write in the log")
    text.fill("The mule is a spy")
    secret.check()
    note_on(gm, "Pip").fill("Saw it all")
    gm.keyboard.press("Escape")
    gm.reload()

    press(live(gm), "Write in the log")
    expect(text).to_have_value("The mule is a spy")
    expect(secret).to_be_checked()
    press(gm, "Add to the log")
    expect(gm.locator("#sheet")).to_be_hidden()
    press(gm, "Write in the log")
    expect(text).to_have_value("")

    note = note_on(gm, "Pip")
    expect(note).to_have_value("Saw it all")
    press(gm, "Discard")
    expect(note).to_have_value("")


def test_an_answer_clears_what_was_sent_and_nothing_that_came_after(server, laptop):
    gm = open_demo(laptop(), server)
    press(gm, "Dice")
    gm.get_by_label("Real dice").fill("17")
    press(gm, "d20")
    expect(gm.locator("#sheet-notice")).to_have_text("The GM rolls d20: 17")
    expect(gm.get_by_label("Real dice")).to_have_value("")

    held = []
    gm.route("**/give/", lambda route: held.append(route), times=1)  # noqa: PLW0108
    press(gm, "Write in the log")
    gm.get_by_label("What happens?").fill("Dusk falls")
    press(gm, "Add to the log")
    expect(gm.get_by_role("button", name="Add to the log")).to_contain_class("heard")
    press(gm, "Dice")
    expect(next_sheet := gm.get_by_label("Real dice")).to_be_visible()
    held[0].continue_()
    expect(gm.locator("#notice .toast")).to_be_attached()
    expect(next_sheet).to_be_visible()

    box = gm.get_by_label("Add by name")
    gm.route("**/give/", lambda route: (gm.keyboard.type("a ferry"), route.continue_()))
    box.fill("2 wolves")
    gm.get_by_label("Hidden", exact=True).check()
    box.press("End")
    box.press("Enter")
    expect(box).to_have_value("a ferry")
    expect(gm.get_by_label("Hidden", exact=True)).to_be_checked()
