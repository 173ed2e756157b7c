"""A fight at the toll gate on two phones, in which nobody does a sum."""

from playwright.sync_api import expect

from tests.browser.playing import (
    assert_usable,
    card,
    menu,
    open_demo,
    panel,
    press,
    press_again,
    seat,
)


def tap(page, name):
    """A strip's button ignores taps for a second after someone else's move has changed it."""
    expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()
    page.wait_for_timeout(1100)
    press(page, name)


def test_two_phones_attack_and_defend(server, laptop, phone):
    gm = open_demo(laptop(viewport={"width": 1280, "height": 720}), server)
    ilse, maud = seat(phone(), server, gm, "Ilse"), seat(phone(), server, gm, "Maud")

    press(ilse, "Attack Guard 1")
    ilse.get_by_label("Attribute").fill("9")
    ilse.get_by_label("Weapon’s damage").fill("6")
    ilse.get_by_label("Real dice").fill("6 6 6 6 6 6 6 6 2")  # The app rolls the defence.
    expect(ilse.locator("#sheet")).to_contain_text("d6 +11 against their defence")
    assert_usable(ilse)
    press(ilse, "Roll the attack")
    expect(maud.locator("#latest")).to_contain_text("Ilse hits Guard 1: 61 against")
    tap(ilse, "Deal 6")
    expect(card(maud, "Guard 1")).to_contain_text("On death’s door")

    knight = menu(gm, "Toll Knight")
    press(knight, "Longsword +6")
    gm.get_by_label("Real dice").fill("2")
    gm.locator("#sheet").get_by_role("button", name="Maud").click()
    tap(maud, "Defend!")
    maud.get_by_label("Real dice").fill("4")
    assert_usable(maud)
    maud.locator("#sheet").get_by_role("button", name="Pip’s “Never Where You Left Her”").click()
    expect(ilse.locator("#latest")).to_contain_text(
        "Toll Knight misses Maud: 8 against 9, with Pip"
    )

    press(menu(gm, "Guard 2"), "Spear +5")
    gm.get_by_label("Real dice").fill("6 6 6 6 6 6 6 6 2")
    gm.locator("#sheet").get_by_role("button", name="Ilse").click()
    roll_for_ilse = panel(gm, "Guard 2").get_by_role("button", name="Defend for Ilse")
    expect(roll_for_ilse).to_be_in_viewport()
    roll_for_ilse.click()
    tap(ilse, "Take 3")
    expect(ilse.locator("#strip")).to_contain_text("6/9 HP")

    press_again(gm, "Next round")
    press(ilse, "Attack Guard 2")
    expect(ilse.get_by_label("Weapon’s damage")).to_have_value("6")
