"""The GM's screen, by mouse and by keyboard, while phones act."""

from playwright.sync_api import expect

from tests.browser.playing import (
    assert_usable,
    card,
    menu,
    open_demo,
    panel,
    press,
    press_again,
    quick_add,
    seat,
)

WHERE_I_WAS = """() => ({
  text: document.activeElement.value,
  caret: document.activeElement.selectionStart,
  scroll: document.getElementById("opposition").scrollTop,
  notes: document.getElementById("notes").open,
  readAloud: document.querySelector(".read-aloud").open,
  more: document.querySelector("[id^=more-of]").open,
  sheet: document.getElementById("sheet").open,
  adding: document.querySelector("#quick-add [name=text]").value,
  selected: document.querySelectorAll("[data-figure]:checked").length,
})"""


def test_text_caret_menu_and_scroll_survive_every_update(server, laptop, phone):
    gm = open_demo(laptop(), server)
    player = seat(phone(), server, gm, "Ilse")
    quick_add(gm, "19 guards")
    gm.get_by_text("To read aloud").click()
    gm.get_by_text("Your notes").click()
    gm.get_by_label("Select Guard 9").check()
    gm.get_by_label("Add by name").fill("half a tho")
    press(menu(gm, "Guard 21"), "Note…")
    note = gm.get_by_label("Your note for this scene")
    note.fill("Owes Pip money")
    note.evaluate("field => field.setSelectionRange(4, 4)")
    before = gm.evaluate(WHERE_I_WAS)
    assert before["scroll"] > 0

    for button, line in (("I’ve acted", "Ilse has acted"), ("Not yet", "Ilse is still to act")):
        press_again(player, button)
        expect(gm.get_by_role("log")).to_contain_text(line)
        assert gm.evaluate(WHERE_I_WAS) == before
    kept = {"caret": 4, "adding": "half a tho", "selected": 1}
    kept |= {"notes": True, "readAloud": False, "more": True, "sheet": True}
    assert before.items() >= kept.items()
    press(gm, "Save note")
    expect(card(gm, "Guard 21")).to_contain_text("has a note")


def test_a_wrong_answer_keeps_what_was_typed_and_a_rule_can_be_overruled(server, laptop):
    gm = open_demo(laptop(color_scheme="light"), server)
    press(gm, "New clock")
    gm.get_by_label("Name", exact=True).fill("The tide")
    gm.get_by_label("Segments").fill("40")
    press(gm, "Add clock")
    expect(gm.locator("#sheet")).to_contain_text("“Segments” must be 24 or less.")
    expect(gm.get_by_label("Name", exact=True)).to_have_value("The tide")
    assert_usable(gm)

    press(gm, "Close")
    press(menu(gm, "Old Wenna"), "Move a clock…")
    expect(gm.locator(".odds")).to_contain_text("10% to win")
    gm.get_by_label("Whose").select_option(label="Guard 1 (level 1)")
    expect(gm.locator(".odds")).to_contain_text("23% to win")
    press(gm, "Close")
    press(panel(gm, "Old Wenna"), "Engage…")
    gm.get_by_role("group", name="Whom").get_by_label("Toll Knight").check()
    press(gm, "Engage")
    expect(gm.locator("#sheet")).to_contain_text("level 0 against 3")
    press(gm, "Overrule")
    expect(card(gm, "Toll Knight")).to_contain_text("Tied down by Old Wenna")
    expect(gm.get_by_role("log")).to_contain_text("The GM overrules")
    assert_usable(gm)


def test_a_round_is_played_by_keyboard_alone(server, laptop):
    gm = open_demo(laptop(color_scheme="dark"), server)
    keys, log = gm.keyboard, gm.get_by_role("log")
    keys.press("/")
    keys.type("2 nuns")
    keys.press("Enter")
    expect(log).to_contain_text("Nun 1 and 2 appear")
    expect(gm.locator(".round")).to_have_text("Round 1")

    for name in ("Guard 1", "Guard 2"):
        gm.get_by_label(f"Select {name}").press("Space")
    keys.press("d")
    expect(gm.get_by_label("Amount")).to_be_focused()
    keys.type("3")
    keys.press("Enter")
    for name in ("Guard 1", "Guard 2"):
        expect(card(gm, name)).to_contain_text("3 HP · 0 AP")

    gm.get_by_role("button", name="Light Fingers").press("Enter")
    expect(gm.locator("#sheet").get_by_role("button", name="Ilse")).to_be_focused()
    keys.press("Enter")
    expect(gm.locator(".lit")).to_have_text("Light Fingers +2 · Ilse")
    gm.get_by_role("button", name="More for Maud").press("Enter")
    expect(gm.get_by_label("Amount")).to_be_focused()
    keys.type("2")
    keys.press("Enter")
    expect(card(gm, "Maud")).to_contain_text("4/6 HP")
    expect(gm.get_by_label("Amount")).not_to_be_focused()
    expect(gm.locator("#sheet")).to_be_hidden()
    keys.press("-")
    expect(log).to_contain_text("The gate closes: 5 of 6")
    keys.press("n")
    expect(gm.locator(".lit")).to_have_count(0)
    keys.press("u")
    expect(gm.locator(".lit")).to_have_count(1)
    keys.press("y")
    expect(gm.locator(".round")).to_have_text("Round 2")
    keys.press("?")
    expect(gm.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()
    assert_usable(gm)
