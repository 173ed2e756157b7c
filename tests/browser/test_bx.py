from playwright.sync_api import expect

from tests.browser.playing import card, from_menu, live, open_demo, press, quick_add, seat


def roll(page, dice, button, damage=""):
    sheet = page.locator("#sheet")
    if damage:
        sheet.get_by_label("Real damage dice").fill(damage)
    sheet.get_by_label("Real dice").fill(dice)
    press(sheet, button)
    expect(sheet).to_be_hidden()


def test_the_demo_is_played_from_first_blood_to_experience(server, laptop, phone):
    gm = open_demo(laptop(), server, "bx")
    player = seat(phone(), server, gm, "Aldith")
    expect(player.locator("#board")).not_to_contain_text("Bugbear")

    press(gm, "Reaction")
    expect(gm.locator("body")).to_contain_text("Reaction: ")
    press(gm, "Attack with Goblin 1")
    gm.locator("#sheet").get_by_label("Target").select_option(label="Aldith")
    expect(gm.locator("#sheet")).to_contain_text("20% to hit AC 2 [17]")
    roll(gm, "17", "Roll the attack", damage="3")
    expect(player.locator("body")).to_contain_text("Goblin 1 hits Aldith: 3 damage")

    press(player, "Attack Goblin 1")
    player.locator("#sheet").get_by_label("Damage", exact=True).fill("1d8+1")
    roll(player, "13", "Roll the attack", damage="8")
    expect(card(player, "Goblin 1")).to_contain_text("Dead")
    press(card(gm, "A morale check is due"), "Adjust…")
    roll(gm, "6 5", "Roll 2d6")
    expect(card(player, "Goblin 2")).to_contain_text("Fleeing")
    press(gm, "All get away")

    press(gm, "Goblin treasure carried")
    press(gm, "The party finds it")
    expect(player.locator("body")).to_contain_text("Treasure: ")
    gm.get_by_role("link", name="End scene…").click()
    gm.locator("#sheet").get_by_role("button", name="End").first.click()
    expect(player.locator("body")).to_contain_text("20 XP for 4 foes defeated: 5 each")

    from_menu(gm, "Roster")
    gm.get_by_role("link", name="Rival party").click()
    gm.get_by_label("Size").fill("2")
    gm.get_by_label("Seed").fill("5")
    press(gm, "Show this seed")
    expect(gm.get_by_text("Basic party of 2 · Neutral · 55 XP")).to_be_visible()
    gm.get_by_label("Where they go").select_option("shown")
    press(gm, "Put on the table")
    press(live(gm), "Fight")
    press(gm, "All against the party")
    expect(gm.locator("#foes")).to_contain_text("Level 2 Halfling")
    expect(player.get_by_role("button", name="Attack")).to_have_count(2)


def test_the_gm_settles_which_way_armour_runs_and_whether_a_hit_counts(server, laptop, phone):
    gm = open_demo(laptop(), server, "bx")
    player, table = seat(phone(), server, gm, "Aldith"), gm.url
    gm.goto(table + "characters/")
    gm.get_by_role("link", name="Aldith").click()
    gm.get_by_label("Defence").fill("12")
    press(gm, "Save")
    gm.goto(table)
    card(live(gm), "Which way does armour class run?").get_by_text("Ascending").click()
    expect(card(gm, "Aldith")).to_contain_text("AC 7 [12]")

    quick_add(gm, "Wight")
    press(player, "Attack Wight")
    roll(player, "20", "Roll the attack", damage="2")
    expect(player.locator("body")).to_contain_text("Aldith hits Wight")
    expect(player.locator("body")).not_to_contain_text("2 damage")
    press(card(gm, "Aldith hits Wight"), "Deal 2")
    expect(player.locator("body")).to_contain_text("Wight is hit for 2")
    expect(card(gm, "Aldith hits Wight")).to_have_count(0)
