"""Two game nights, and the week between them."""

import re

from playwright.sync_api import expect

from tests.browser.playing import assert_usable, live, open_demo, panel, press, seat


def at_the_scenes(gm, button):
    gm.locator("#to-scenes").click()
    with gm.expect_navigation():
        gm.locator("#sheet").get_by_role("button", name=button).click()


def test_two_nights(server, laptop, phone):
    gm = open_demo(laptop(), server)
    ilse, spare, maud = (seat(phone(), server, gm, it) for it in ("Ilse", "Ilse", "Maud"))
    tv = seat(laptop(), server, gm, re.compile("watch|TV"))
    at_the_scenes(gm, "Supper at the Last Well")
    live(gm)

    press(gm, "More for Widow Marl")
    gm.get_by_label("Remember…").fill("Promised Maud the key to the well.")
    for name in ("Odo Fenn", "Widow Marl"):  # What was half written waits.
        press(gm, f"More for {name}")
        expect(panel(gm, name)).to_be_visible()
    panel(gm, "Widow Marl").get_by_label("Promise").check()
    gm.get_by_label("Remember…").press("Enter")
    expect(panel(gm, "Widow Marl")).to_contain_text("Promised Maud the key")
    press(gm, "More for Ilse")
    gm.get_by_label("Whisper…").fill("She wears your mother’s ring.")
    gm.keyboard.press("Enter")
    for hers in (ilse, spare):
        expect(hers.locator("#board")).to_contain_text("She wears your mother’s ring.")
    at_the_scenes(gm, "End scene")
    for other in (maud, tv):
        expect(other.locator("#board")).to_contain_text("Supper at the Last Well ends")
        assert "mother’s ring" not in other.content()

    at_the_scenes(live(gm), "New game night")
    expect(gm.get_by_role("heading", level=1)).to_contain_text("Tonight")
    promises = gm.locator("section", has_text="Promises and debts")
    expect(promises).to_contain_text("Widow Marl: Promised Maud the key to the well.")

    gm.get_by_role("link", name="Time passes…").click()
    gm.get_by_label("Real dice").fill("6 1 1 4 1 1 1")
    press(gm, "Let time pass")
    expect(gm.locator("#away")).to_contain_text("The Tollmen did it: Close the old ford")
    expect(gm.get_by_role("link", name="What do they want next?")).to_be_visible()
    expect(gm.locator("svg.web")).to_be_visible()
    assert_usable(gm)
    assert len(re.findall(rb"/Type /Page\b", gm.pdf(prefer_css_page_size=True))) == 1

    assert "ford" not in maud.content()
    gm.get_by_label("A rumour of The Tollmen").fill("[[The Tollmen]] have chained the ford.")
    gm.get_by_label("A rumour of The Night Panners").fill("[[Finch]] is rich.")
    press(gm.locator(".step", has_text="The Tollmen did it"), "Tell them")
    expect(gm.locator("#away")).to_contain_text("have chained the ford. Told")
    press(gm, "Tell them")
    expect(gm.locator("#away")).to_contain_text("They do not know of Finch yet.")
    expect(maud.locator("#board")).to_contain_text("The Tollmen have chained the ford.")

    maud.goto(f"{maud.url}people/")
    maud.get_by_role("link", name="The Tollmen").first.click()
    expect(maud.locator("main")).to_contain_text("have chained the ford.")
    maud.get_by_label("Add a note").fill("Bring a saw.")
    press(maud, "Add")
    expect(maud.locator("main")).to_contain_text("Maud: Bring a saw.")
    assert_usable(maud)
    gm.reload()
    expect(gm.locator("main")).to_contain_text("Maud, on The Tollmen: Bring a saw.")
