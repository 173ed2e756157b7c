"""The pictures in the docs. `bin/screenshots` runs this; the test suite does not."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.playing import card, menu, open_demo, press, seat
from tests.browser.test_supper import start
from tests.serving import CHECKOUT

GAP = 24
PHONE = {"width": 390, "height": 900}


def picture(page):
    page.mouse.move(0, 0)
    page.evaluate("document.getElementById('notice')?.replaceChildren(); scrollTo(0, 0)")
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def save(name, *pictures):
    width = sum(it.width + GAP for it in pictures) - GAP
    sheet = Image.new("RGBA", (width, max(it.height for it in pictures)))
    left = 0
    for it in pictures:
        sheet.paste(it, (left, 0))
        left += it.width + GAP
    sheet.save(CHECKOUT / "docs" / "images" / name, quality=90)


def test_take_the_pictures(server, laptop, phone):
    gm = open_demo(laptop(color_scheme="dark"), server)
    maud = seat(phone(color_scheme="dark", viewport=PHONE), server, gm, "Maud")
    ilse = seat(phone(color_scheme="light", viewport=PHONE), server, gm, "Ilse")

    press(card(maud, "Brannoch"), "Engage…")
    maud.get_by_label("Toll Knight (level 3)").check()
    press(maud, "Engage")
    press(menu(gm, "Brannoch"), "Move a clock…")
    gm.get_by_label("Brannoch’s real dice").fill("6 3")
    gm.get_by_label("Toll Knight’s real dice").fill("4")
    press(gm, "Roll the contest")
    menu(gm, "Guard 2").get_by_label("Amount").fill("6")
    press(gm, "Damage")
    expect(card(gm, "Guard 2")).to_contain_text("On death’s door")
    press(gm, "Next round")
    for page in (gm, ilse):
        expect(page.locator(".round")).to_have_text("Round 2")
    press(gm, "Add 1 to Riders arrive")
    press(ilse, "Light Fingers")
    for page in (gm, maud, ilse):
        expect(page.locator(".lit")).to_be_visible()

    press(gm, "More for Toll Knight")
    expect(gm.get_by_role("region", name="Toll Knight", exact=True)).to_be_visible()
    save("table.webp", picture(gm), picture(maud))
    press(card(ilse, "Brannoch"), "My dice")
    expect(ilse.get_by_label("Brannoch’s real dice")).to_be_visible()
    save("phones.webp", picture(maud), picture(ilse))

    gm.goto(f"{gm.url}tonight/")
    expect(gm.locator("svg.web")).to_be_visible()
    save("tonight.webp", picture(gm))


def test_take_the_picture_of_a_conversation(server, laptop, phone):
    gm = open_demo(laptop(color_scheme="dark"), server)
    ilse = seat(phone(color_scheme="dark", viewport=PHONE), server, gm, "Ilse")
    start(gm, "Supper at the Last Well")
    card(gm, "Hesper Quill").locator("h3").click()
    gm.get_by_label("Remember…").fill("Ilse paid for the broken lamp.")
    gm.keyboard.press("Enter")
    expect(card(gm, "Hesper Quill")).to_contain_text("broken lamp")
    save("talk.webp", picture(gm), picture(ilse))
