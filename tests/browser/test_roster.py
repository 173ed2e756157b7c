"""Prep on the roster: paste, search, join the party, edit with a live preview, print."""

import re

from playwright.sync_api import expect

from tests.browser.test_getting_in import start_a_campaign

CARDS = "\n\n".join(
    f"{name}\nHuman Fighter (L: 3)\nM: 5, D: 3, S: 2\nHP: 6/4, DEF: +3\n“Stubborn”"
    for name in ("Éowyn", "Brannoch", "Pip", "Wenna", "Fenn", "Odo")
)


def test_a_gm_pastes_finds_edits_and_prints(server, laptop):
    gm = laptop()
    start_a_campaign(gm, server)
    gm.get_by_role("link", name="Roster").click()
    gm.get_by_role("link", name="Paste or import").click()
    gm.get_by_label("Stat blocks").fill(CARDS)
    gm.get_by_role("button", name="Preview").click()
    gm.get_by_role("button", name="Add to the roster").click()

    gm.get_by_role("button", name="Index cards").click()
    expect(gm.locator(".index-card")).to_have_count(6)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", gm.pdf(format=paper))) == 1
    gm.go_back()

    gm.get_by_label("Choose Pip").check()
    gm.get_by_label("Search").fill("eow")
    expect(gm.locator(".roster h2")).to_have_text(["Éowyn"])
    gm.get_by_label("Choose Éowyn").check()
    gm.get_by_role("button", name="Index cards for those ticked").click()
    expect(gm.locator(".index-card h2")).to_have_text(["Éowyn", "Pip"])
    gm.go_back()

    expect(gm.locator(".roster h2")).to_have_text(["Éowyn"])
    gm.get_by_role("button", name="Join the party").click()
    expect(gm.locator(".roster")).to_contain_text("In the party")

    gm.get_by_role("link", name="Éowyn").click()
    gm.get_by_role("link", name="Edit", exact=True).click()
    gm.wait_for_url("**/edit/")
    gm.get_by_label("HP", exact=True).fill("9")
    expect(gm.get_by_label("Preview")).to_contain_text("HP: 9/4")
    gm.once("dialog", lambda question: question.dismiss())
    gm.get_by_role("link", name="Cancel").click(no_wait_after=True)
    gm.get_by_role("button", name="Save", exact=True).click()
    expect(gm.locator("#stat-block")).to_contain_text("HP: 9/4")
