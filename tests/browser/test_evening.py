"""A whole evening from nothing, with real input, two phones and a server that is killed."""

from playwright.sync_api import expect

from tests.browser.playing import card, live, make_owner, menu, press, quick_add, seat

CARDS = """
Bog Strider
Human Ranger (L: 3 Wayfinder)
M: 4, D: 4, S: 3
HP: 5/6, DEF: +6, MP: 2, APR: 1
Skills: Survival +6
“Knows the Dry Path”
Attacks:
- Boar Spear +6: 4

Lantern Witch
Fen Folk Mage (L: 2 Wisp Caller)
M: 1 (D), D: 3, S: 7 (A)
HP: 2/2, DEF: +3, MP: 12, APR: 1
(Reed Cloak)

Thing Under the Weir
Eldritch (L: 12)
M: 7, D: 2, S: 1
HP: 14, DEF: +2, MP: 9, SOAK: 2, INIT: +0, APR: 3
"""


def go(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def prepare(gm, server):
    make_owner(gm, server)
    go(gm, "New campaign")
    gm.get_by_label("Name").fill("The Fens")
    press(gm, "Create campaign")
    for name in ("Ada", "Bram"):
        gm.get_by_label("Name").fill(name)
        gm.get_by_label("Hit points").fill("8")
        press(gm, "Add character")
    go(gm, "Roster")
    go(gm, "Paste or import")
    gm.get_by_label("Stat blocks").fill(CARDS)
    press(gm, "Preview")
    gm.get_by_role("button", name="Add to the roster").click()
    strider = gm.get_by_role("listitem").filter(has_text="Bog Strider")
    strider.get_by_role("button", name="party").click()
    expect(strider.get_by_role("button", name="Leave")).to_be_visible()

    go(gm, "Encounters")
    gm.get_by_label("Name").fill("The Weir")
    press(gm, "Prepare a new encounter")
    for name in ("lantern witch", "thing under the weir"):
        quick_add(live(gm), name)
    press(gm, "Reveal all")
    expect(gm.get_by_text("Hidden from players")).to_have_count(0)
    press(gm, "Start")
    live(gm)


def win_a_contest(phone):
    """With these real dice the companion cannot lose, short of six explosions against it."""
    press(card(phone, "Bog Strider"), "My dice")
    phone.get_by_label("Bog Strider’s real dice").fill("6 6 6 6 6 6 6 6 6 6 5")
    press(phone, "Roll the contest")
    expect(phone.locator("#notice")).to_contain_text("Bog Strider beats Lantern Witch")


def test_an_evening_is_played_until_a_clock_runs_out_and_survives_a_kill(server, laptop, phone):
    gm = laptop(reduced_motion="no-preference")
    prepare(gm, server)
    ada, bram = seat(phone(), server, gm, "Ada"), seat(phone(), server, gm, "Bram")
    everyone = (gm, ada, bram)
    press(gm, "Fight")
    press(gm, "All against the party")

    press(ada, "Knows the Dry Path")
    for page in everyone:
        expect(page.locator(".lit")).to_have_text("Knows the Dry Path +2 · Ada")
    press(gm, "New clock")
    gm.get_by_label("Name", exact=True).fill("The sluice opens")
    gm.get_by_label("Ticks each round").check()
    press(gm, "Add clock")
    menu(bram, "Bog Strider").get_by_role("button", name="Engage…").click()
    bram.get_by_label("Lantern Witch (level 2)").check()
    press(bram, "Engage")
    expect(card(gm, "Lantern Witch")).to_contain_text("Tied down by Bog Strider")
    press(gm, "Next round")
    win_a_contest(bram)
    press(ada, "I’ve acted")
    expect(card(gm, "Ada")).to_contain_text("✓ acted")

    gm.reload()
    live(gm)
    server.kill()
    for page in everyone:
        expect(page.get_by_text("Offline · retrying")).to_be_visible()
    server.start()
    for page in everyone:
        expect(live(page).locator(".round")).to_have_text("Round 2")
    ada.reload()
    for page in everyone:
        expect(card(page, "Lantern Witch").get_by_label("Clock at 1 of 2")).to_be_visible()
        expect(card(page, "The sluice opens").get_by_label("Clock at 1 of 6")).to_be_visible()
        expect(card(page, "Bog Strider")).to_contain_text("by Bram")
        expect(card(page, "Ada")).to_contain_text("✓ acted")

    press(gm, "Next round")
    win_a_contest(ada)
    for page in everyone:
        expect(card(page, "Lantern Witch")).to_contain_text("On death’s door")
        expect(card(page, "Bog Strider")).not_to_contain_text("Engaged")
