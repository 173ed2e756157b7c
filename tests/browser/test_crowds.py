"""Forty figures, on screens that are not a laptop's."""

from playwright.sync_api import expect

from tests.browser.playing import card, open_demo, press, quick_add, seat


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
