"""After the game: star a moment, publish the recap, read it on a phone, and keep it on disk."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.playing import open_demo, press, seat


def test_a_night_is_recapped_searched_and_kept(server, laptop, phone, tmp_path):
    gm = open_demo(laptop(), server)
    ilse = seat(phone(), server, gm, "Ilse")
    gm.keyboard.press("s")
    gm.wait_for_url("**/search/")
    gm.get_by_label("Search for").press_sequentially("ALDEMAR app")
    gm.get_by_role("link", name="The Toll Gate begins").click()
    gm.wait_for_url("**/scenes/**")
    press(gm, "Star this moment")
    expect(gm.get_by_role("button", pressed=True)).to_be_focused()

    gm.get_by_role("link", name="Game night 3").click()
    gm.get_by_role("link", name="Edit and publish").click()
    press(gm, "Publish to the players")
    expect(gm.get_by_role("status")).to_contain_text("The recap is published")

    ilse.get_by_role("link", name="Chronicle").click()
    ilse.get_by_role("link", name="Read the recap").click()
    expect(ilse.locator(".recap")).to_contain_text("The party meets Toll Knight")

    gm.get_by_role("link", name="Chronicle").click()
    gm.get_by_role("link", name="Take it with you").click()
    gm.wait_for_url("**/export/")
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Players’ site").click()
    expect(gm.get_by_text("The Salt Road (players, site).zip is with your")).to_be_visible()
    with ZipFile(download.value.path()) as zipped:
        zipped.extractall(tmp_path / "kept")
    gm.goto(next(tmp_path.glob("kept/*/index.html")).as_uri())
    gm.get_by_role("link", name="Game night 3").click()
    gm.get_by_role("link", name="Hooded man").click()
    expect(gm.get_by_role("heading", level=1)).to_have_text("Hooded man")
