"""People at the table: a surprise, a memory, and a supper that turns into a fight."""

import re

import pytest
from playwright.sync_api import expect

from rulebook.registry import SYSTEMS
from tests.browser.playing import assert_usable, card, live, names, open_demo, panel, press, seat

SMALL = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}}


def start(gm, button, title=""):
    gm.locator("#to-scenes").click()
    if title:
        gm.locator("#sheet").get_by_label("Name").fill(title)
    with gm.expect_navigation():
        gm.locator("#sheet").get_by_role("button", name=button).click()
    live(gm)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_surprise_is_one_tap_and_a_memory_one_more_and_outlasts_a_restart(server, laptop, system):
    gm = open_demo(laptop(**SMALL), server, system)
    start(gm, "Start a new scene", "The Jetty")
    press(gm, "Roll someone")
    stranger = gm.locator("#opposition .piece", has_text="just rolled")
    expect(stranger.locator(".brief")).to_contain_text("Wants ")
    expect(stranger.locator(".brief .dim")).not_to_be_empty()
    name = stranger.get_attribute("data-name")

    stranger.locator("h3").click()
    expect(gm.get_by_label("Remember…")).to_be_focused()
    gm.keyboard.type("Was promised a boat.")
    gm.keyboard.press("Enter")
    expect(panel(gm, name)).to_contain_text("Was promised a boat.")

    server.kill()
    server.start()
    gm.reload()
    start(gm, "Start a new scene", "The Far Bank")
    gm.get_by_label("Add by name").fill(name.lower())
    gm.keyboard.press("Enter")
    expect(card(gm, name)).to_contain_text("Remembers Was promised a boat.")


def test_a_supper_for_five_turns_into_a_fight(server, laptop, phone):
    gm = open_demo(laptop(**SMALL), server)
    ilse, maud = (seat(phone(**PHONE), server, gm, it) for it in ("Ilse", "Maud"))
    start(gm, "Supper at the Last Well")
    guests = ["Hesper Quill", "Widow Marl", "Odo Fenn", "Brother Ansel"]
    expect(names(gm)).to_have_text([*guests, "Finch"])
    expect(names(ilse)).to_have_text(guests)
    expect(gm.get_by_text("One lamp, one pot of mutton")).to_be_in_viewport()
    expect(card(gm, "Finch")).to_contain_text("Wants to hear something that she can sell.")
    for seen in (*guests, "Stubborn as a Mule", "Light Fingers"):
        expect(maud.get_by_text(seen, exact=True).first).to_be_in_viewport(ratio=1)

    card(gm, "Hesper Quill").locator("h3").click()
    hesper = panel(gm, "Hesper Quill")
    expect(hesper).to_contain_text("Widow Marl holds the debts of Hesper Quill here")
    gm.get_by_label("Remember…").press_sequentially("Refused to pay [[duke")
    gm.get_by_role("option", name="Duke Aldemar").click()
    gm.get_by_label("Players know it").check()
    gm.get_by_label("Remember…").press("Enter")
    press(gm, "Use the alias")
    expect(ilse.locator("#latest")).to_have_text(
        "Hesper Quill remembers: Refused to pay Hooded man"
    )
    expect(gm.get_by_label("Remember…")).to_have_value("")
    assert_usable(gm)

    press(gm, "Fight")
    expect(names(ilse, "#foes")).to_have_text(["Widow Marl"])
    press(gm, "More for Widow Marl")
    widow = panel(gm, "Widow Marl")
    press(widow, "Poisoned Stiletto +10")
    gm.locator("#sheet button.primary").click()
    expect(maud.locator("#latest")).to_contain_text(re.compile("Widow Marl (rolls|attacks)"))
    assert_usable(gm)
    press(widow, "Surrenders")
    expect(card(ilse, "Widow Marl")).to_contain_text("Surrendered")
    press(gm, "End the fight")
    expect(names(maud)).to_have_text(guests)
    assert_usable(maud)


def test_a_new_npc_goes_straight_to_the_table_and_a_half_written_one_is_kept(server, laptop):
    gm = open_demo(laptop(), server)
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.goto(f"{gm.url}roster/new-npc/")
    gm.get_by_label("Name", exact=True).fill("Tobit Reed")
    gm.reload()
    expect(gm.get_by_label("Name", exact=True)).to_have_value("Tobit Reed")
    press(gm, "Put on the table")
    expect(card(live(gm), "Tobit Reed")).to_be_visible()
