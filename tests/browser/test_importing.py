"""Dropping files on the import page, changing a guess, keeping them, and taking it back."""

from playwright.sync_api import expect

from tests.browser.playing import make_owner, press

FILES = {
    "cellar.txt": "Two rats (AC 13, HD 1, #At 1 bite, Dam 1d4, Sv F1).\nOoze: AC soft, HD 3, ML 9",
    "crew.csv": "Who,Job\nOdo,Miller",
}
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_gm_drops_files_corrects_a_guess_keeps_them_and_takes_them_back(server, phone):
    gm = phone()
    make_owner(gm, server)
    gm.get_by_role("link", name="Bestiary").click()
    gm.get_by_role("link", name="Paste or import").click()
    gm.wait_for_url("**/imports/")
    gm.evaluate(DROP, FILES)

    expect(gm.get_by_role("status")).to_contain_text("2 to add, 1 broken")
    expect(gm.locator(".stat-block")).to_contain_text("AC 7 [12]")
    gm.get_by_label("Armour class").select_option("ascending")
    expect(gm.locator(".stat-block")).to_contain_text("AC 6 [13]")
    press(gm, "Add to the bestiary (2)")

    gm.get_by_role("link", name="Take it back").click()
    gm.once("dialog", lambda dialog: dialog.accept())
    press(gm, "Take it back")
    expect(gm.get_by_role("status")).to_contain_text("2 deleted")
