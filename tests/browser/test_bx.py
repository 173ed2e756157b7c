from playwright.sync_api import expect

from tests.browser.playing import (
    assert_usable,
    card,
    from_menu,
    live,
    menu,
    open_demo,
    press,
    press_again,
    quick_add,
    seat,
)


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
    expect(player.locator("body")).to_contain_text(
        "20 XP for 4 foes defeated: 3 each, and 1 for a retainer"
    )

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
    expect(player.locator("#foes").get_by_role("button", name="Attack")).to_have_count(2)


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


def test_a_delve_is_played_from_hiring_to_pay_day(server, laptop, phone):
    gm = open_demo(laptop(), server, "bx")
    player, sheet = seat(phone(), server, gm, "Nim"), gm.locator("#sheet")
    gm.get_by_role("link", name="End scene…").click()
    sheet.get_by_role("button", name="End").first.click()
    expect(gm.locator("#board.talk")).to_be_visible()

    quick_add(gm, "Jory")
    press(gm, "Hire a retainer")
    sheet.get_by_label("Employer", exact=True).select_option(label="Nim")
    sheet.get_by_label("Employer’s Charisma").fill("14")
    sheet.get_by_label("Hit points").fill("4")
    expect(sheet).to_contain_text("71% to accept, with loyalty 8")
    roll(gm, "6 5", "Make the offer")
    expect(card(player, "Jory")).to_contain_text("works for Nim")

    press(gm, "Dungeon level, real dice, or leaving")
    roll(gm, "1 6 1 1 3 4 2", "Ten minutes pass")
    expect(card(gm, "Goblin A and B")).to_contain_text("70 feet away The party is surprised")
    expect(card(player, "Torch")).to_contain_text("4 turns left")
    expect(player.locator("body")).not_to_contain_text("Goblin A")
    press(gm, "Reaction of the wandering monsters")
    expect(card(gm, "Goblin B")).to_contain_text("Reaction: ")
    press(gm, "Reveal them")
    expect(card(player, "Goblin 1")).to_be_visible()
    press(gm, "Roll initiative")

    expect(card(player, "Jory")).to_contain_text("4/4 HP")
    assert_usable(player)
    press(menu(player, "Jory"), "Attack…")
    roll(player, "20", "Roll the attack", damage="6")
    expect(gm.locator("#log")).to_contain_text("Jory hits Goblin 1: 6 damage")
    mine = menu(player, "Jory")
    press(mine, "Breath")
    expect(gm.locator("#log")).to_contain_text("against breath")
    press(gm, "End the fight")
    expect(card(player, "Torch")).to_contain_text("3 turns left")
    press_again(gm, "Ten minutes pass")
    expect(card(player, "Torch")).to_contain_text("2 turns left")

    press(gm, "Pay the retainers")
    sheet.get_by_label("Days").fill("3")
    sheet.get_by_label("The haul, in gp").fill("1000")
    sheet.get_by_label("Hob Tallow").check()
    expect(sheet).to_contain_text("Jory: 103 gp (100 gp of the haul + 3 gp for 3 days from Nim)")
    roll(gm, "1 1 1 1 5 5", "Pay them")
    expect(card(player, "Hob Tallow")).to_contain_text("owed 6 sp")
    expect(player.locator("body")).to_contain_text("Jory leaves the party")
