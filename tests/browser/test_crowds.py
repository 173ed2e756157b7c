"""Forty figures, on screens that are not a laptop's."""

from playwright.sync_api import expect

from tests.browser.playing import assert_usable, card, open_demo, press, quick_add, seat


def test_a_tv_shows_everyone_and_a_tablet_keeps_its_controls_in_reach(server, device):
    gm = open_demo(device(viewport={"width": 820, "height": 1180}), server)
    tv = seat(device(viewport={"width": 960, "height": 540}), server, gm, "Watch on a TV")
    quick_add(gm, "36 goblins")
    for name in ("Goblin 36", "Old Wenna", "The gate closes"):
        expect(card(tv, name)).to_be_in_viewport(ratio=0.99)

    clock, last = (card(gm, name).bounding_box() for name in ("The gate closes", "Goblin 36"))
    assert clock["y"] < last["y"]
    gm.get_by_label("Select Goblin 36").check()
    for name in ("Next round", "Hurt or heal"):
        expect(gm.get_by_role("button", name=name, exact=True)).to_be_in_viewport()
    press(gm, "Select none")
    expect(gm.locator("#selection")).to_be_hidden()


def test_a_crowd_is_selected_in_one_tap_and_stays_folded_or_open_as_it_changes(server, phone):
    gm = open_demo(phone(), server)
    player = seat(phone(), server, gm, "Maud")
    quick_add(gm, "8 goblins")
    expect(player.locator(".crowd summary")).to_have_text("Goblin × 8 8 unhurt")
    expect(card(player, "Goblin 8")).to_be_hidden()
    player.locator(".crowd summary").click()
    assert_usable(player)

    press(gm, "Select all: Goblin × 8")
    gm.get_by_label("Select Goblin 1").uncheck()
    press(gm.locator("#selection"), "Fate")
    press(gm.locator("#sheet"), "Fled")
    expect(player.locator(".crowd summary")).to_have_text("Goblin × 8 1 unhurt · 7 fled")
    expect(card(player, "Goblin 8")).to_be_visible()

    gm.get_by_role("link", name="Clocks").click()
    expect(card(gm, "The gate closes")).to_be_in_viewport()
    press(gm, "Menu")
    assert_usable(gm)
    gm.get_by_role("link", name="Roster", exact=True).click()
    expect(gm.get_by_role("heading", level=1)).to_have_text("Roster")
