"""Ending a scene by mistake."""

from playwright.sync_api import expect

from tests.browser.playing import open_demo, press, seat


def test_undo_puts_an_ended_scene_back_on_every_screen(server, laptop, phone):
    gm = open_demo(laptop(), server)
    ilse = seat(phone(), server, gm, "Ilse")
    gm.get_by_role("link", name="End scene…").click()
    press(gm, "End scene")
    expect(ilse.locator("#opposition .piece")).to_have_count(0)

    gm.get_by_role("button", name="Undo").click()
    expect(gm.get_by_role("link", name="End scene…")).to_be_visible()
    for page in (gm, ilse):
        expect(page.locator("#opposition")).to_contain_text("Toll Knight")
