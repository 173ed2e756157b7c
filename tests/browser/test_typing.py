"""What the GM types is kept until it is used, and is used once."""

from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.browser.network import late_answer
from tests.browser.playing import card, live, menu, open_demo, panel, press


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


def test_a_late_answer_leaves_what_has_been_typed_in_a_panel_since(server, laptop):
    gm = open_demo(laptop(), server, "qstar")
    name = gm.locator("#order .up").get_attribute("data-name")
    condition = panel(gm, name).get_by_label("Condition")
    condition.fill("Dazed")
    with late_answer(gm, "give/", to=lambda: condition.press("Enter")):
        gm.keyboard.type("Pro")
    expect(gm.locator("#notice .toast")).to_contain_text("Dazed")
    gm.keyboard.type("ne")
    expect(condition).to_have_value("Prone")
    condition.press("Enter")
    expect(card(gm, name)).to_contain_text("Prone")
    expect(condition).to_have_value("")


def test_suggestions_that_come_after_someone_was_added_are_not_shown(server, laptop):
    gm = open_demo(laptop(), server)
    box = gm.get_by_label("Add by name")
    with late_answer(gm, "suggest/", to=lambda: box.fill("guard")):
        box.press("Enter")
        expect(box).to_have_value("")
    expect(box).not_to_contain_class("htmx-request")
    expect(gm.locator("#suggestions button")).to_have_count(0)

    box.fill("guard")
    expect(gm.locator("#suggestions button").first).to_be_visible()


def test_a_number_typed_in_a_panel_never_joins_the_one_before(server, laptop):
    gm = open_demo(laptop(), server, "qstar")
    name = gm.locator("#order .up").get_attribute("data-name")
    amount = panel(gm, name).get_by_label("Amount")
    sent = []
    gm.on("request", lambda it: sent.extend(parse_qs(it.post_data).get("amount", ())))
    amount.fill("2")
    with late_answer(gm, "give/", to=lambda: amount.press("Enter")):
        gm.keyboard.type("3")
    expect(gm.locator("#notice .toast")).to_be_attached()
    gm.keyboard.press("Enter")
    expect(amount).to_have_value("1")

    amount.click()
    gm.keyboard.type("4")
    expect(amount).to_have_value("4")
    assert sent == ["2", "3"]


def test_two_quick_names_are_two_figures_and_a_refused_one_is_kept(server, laptop):
    gm = open_demo(laptop(), server)
    box = gm.get_by_label("Add by name")
    box.fill("ogre")
    with late_answer(gm, "give/", to=lambda: box.press("Enter")):
        gm.keyboard.type("troll\n")
    expect(card(gm, "Ogre")).to_be_visible()
    expect(card(gm, "Troll")).to_be_visible()
    expect(box).to_have_value("")

    box.fill("999 rats")
    with late_answer(gm, "give/", to=lambda: box.press("Enter")):
        gm.keyboard.type("imp")
    expect(gm.locator("#notice .refusal")).to_be_attached()
    gm.keyboard.press("Enter")
    expect(card(gm, "Imp")).to_be_visible()
    expect(box).to_have_value("999 rats")


def test_a_line_typed_twice_is_sent_twice_but_not_one_entered_twice(server, laptop):
    gm = open_demo(laptop(), server)
    box = gm.get_by_placeholder("Write what happens")
    box.fill("Knock")
    with late_answer(gm, "give/", to=lambda: box.press("Enter")):
        gm.keyboard.type("\nKnock\nEnough\n")
    expect(gm.get_by_role("log")).to_contain_text("Enough")
    expect(gm.get_by_role("log").get_by_text("Knock", exact=True)).to_have_count(2)


def test_answering_a_question_sends_its_line_and_not_the_one_begun_since(server, laptop):
    gm = open_demo(laptop(), server)
    box, log = gm.get_by_placeholder("Write what happens"), gm.get_by_role("log")
    box.fill("[[Duke Aldemar]] waves")
    with late_answer(gm, "give/", to=lambda: box.press("Enter")):
        gm.keyboard.type("It rains")
    press(gm, "Name them anyway")
    expect(log).to_contain_text("Duke Aldemar waves")
    expect(box).to_have_value("It rains")
    expect(log).not_to_contain_text("It rains")


def test_a_refused_number_outlasts_the_answer_before_it(server, laptop):
    gm = open_demo(laptop(), server, "qstar")
    amount = panel(gm, gm.locator("#order .up").get_attribute("data-name")).get_by_label("Amount")
    amount.fill("2")
    with late_answer(gm, "give/", to=lambda: amount.press("Enter")):
        gm.keyboard.type("0\n")
    expect(gm.locator("#notice")).to_contain_text("Amount")
    expect(amount).to_have_value("0")
    expect(amount).to_be_focused()


def test_a_line_that_was_sent_does_not_come_back_with_its_panel(server, laptop):
    gm = open_demo(laptop(), server)
    box = menu(gm, "Pip").locator(".remember [name=text]")
    box.fill("They paid well")
    with late_answer(gm, "give/", to=lambda: box.press("Enter")):
        gm.keyboard.press("Escape")
    expect(gm.locator("#notice .toast")).to_be_attached()
    expect(menu(gm, "Pip")).to_contain_text("They paid well")
    expect(box).to_have_value("")


def test_suggestions_hold_still_while_one_is_chosen_and_pass_typing_to_the_box(server, laptop):
    gm = open_demo(laptop(), server, "bx")
    box, suggestions = gm.get_by_label("Add by name"), gm.locator("#suggestions button")
    box.fill("dr")
    expect(suggestions.first).to_be_visible()
    with late_answer(gm, "suggest/", to=lambda: gm.keyboard.type("a")):
        gm.keyboard.press("ArrowDown")
    expect(box).not_to_contain_class("htmx-request")
    expect(suggestions.first).to_be_focused()

    gm.keyboard.type("n")
    expect(box).to_have_value("dran")
    box.fill("orc")
    expect(suggestions.first).to_contain_text("Orc")
    expect(gm.locator("#bar")).to_contain_text("Round 1")
    gm.keyboard.press("Escape")
    expect(suggestions).to_have_count(0)
