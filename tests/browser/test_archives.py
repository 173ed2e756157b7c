"""Taking a fight away, and playing its next turn from the archive."""

from playwright.sync_api import expect

from tests.browser.playing import assert_usable, live, open_demo, press


def test_a_gm_exports_a_fight_imports_it_and_plays_on(server, laptop, tmp_path):
    gm = open_demo(laptop(), server)
    table = gm.url
    gm.goto(f"{table}export/")
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Download the archive").click()
    download.value.save_as(whole := tmp_path / "road.zip")
    (cut := tmp_path / "cut.zip").write_bytes(whole.read_bytes()[:-100])

    gm.get_by_role("link", name="Campaigns", exact=True).click()
    gm.get_by_role("link", name="Import", exact=True).click()
    gm.wait_for_url("**/import/")
    gm.get_by_label("Campaign archive").set_input_files(cut)
    expect(gm.locator("#outcome")).to_contain_text("damaged or cut short")
    gm.get_by_label("Campaign archive").set_input_files(whole)
    expect(gm.get_by_label("Name", exact=True)).to_have_value("The Salt Road (imported)")
    assert_usable(gm)
    press(gm, "Import as a new campaign")

    assert live(gm).url != table
    gm.get_by_role("button", name="Next round").click()
    expect(gm.locator("#board")).to_contain_text("Round 2")
