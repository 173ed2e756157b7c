"""The Q* demo, played by a GM on a laptop and a player on a phone, and the builder."""

from playwright.sync_api import expect

from tests.browser.playing import assert_usable, card, open_demo, panel, press, seat


def test_the_boarders_are_beaten_and_their_loot_is_handed_out(server, laptop, phone):
    gm = open_demo(laptop(color_scheme="dark"), server, "qstar")
    juno = seat(phone(), server, gm, "Juno")
    pirate, prompt = card(gm, "Pirate 1"), gm.locator("#sheet")

    press(gm, "Attack with Pirate 1")
    expect(prompt).to_contain_text("70% to hit, needing 4")
    prompt.get_by_label("With", exact=True).select_option(label="Boarding blade d10, damage 4")
    expect(prompt).to_contain_text("60% to hit, needing 5")
    prompt.get_by_label("Real dice").fill("10 2")
    prompt.get_by_role("button", name="Juno").click()  # Before the shortcut has caught up.
    expect(juno.locator("body")).to_contain_text("Juno takes 6 damage")
    expect(pirate).to_contain_text("Actions: 1 of 2")
    press(gm, "More for Pirate 1")
    press(panel(gm, "Pirate 1"), "Other action for Pirate 1")
    expect(pirate.get_by_role("button", name="Attack with")).to_have_attribute(
        "title", "Pirate 1 has taken both actions this round."
    )

    press(juno, "Attack Pirate 1")
    juno.get_by_label("Skill die").select_option("d8")
    juno.get_by_label("Weapon’s damage").fill("12")
    juno.get_by_label("Real dice").fill("8 5")
    assert_usable(juno)
    press(juno, "Roll the attack")
    expect(card(juno, "Pirate 1")).to_contain_text("Out of action")

    press(gm, "Change Scattergun")
    press(gm, "Mark it as broken")
    press(gm, "Give Scattergun (broken)")
    press(prompt, "Juno")
    expect(juno.locator("#panel-loot")).to_contain_text("Juno: Scattergun (broken)")
    expect(juno.locator("body")).not_to_contain_text("Credits")
    assert_usable(gm)


def test_the_builder_follows_the_difficulty_as_the_gm_edits(server, laptop):
    gm = open_demo(laptop(), server, "qstar")
    gm.goto(f"{server.url}/bestiary/minor/add/?system=qstar")
    preview = gm.get_by_label("Preview")
    gm.get_by_label("Name", exact=True).fill("Wolf")
    for ability, die in {"Body": 8, "Melee": 6, "Stealth": 8, "Search": 6, "Survival": 6}.items():
        gm.get_by_label(ability, exact=True).select_option(f"d{die}")
    expect(preview).to_contain_text("7 of 5, 2 over")

    gm.get_by_label("Difficulty", exact=True).fill("4")
    gm.get_by_label("Perk", exact=True).fill("Healthy")
    expect(preview).to_contain_text("Health 35 Parry 6")
    expect(preview).to_contain_text("7 of 14, 7 left")
    gm.set_viewport_size({"width": 360, "height": 740})
    gm.get_by_label("Tactics", exact=True).select_option("d6")
    gm.get_by_label("Tactics", exact=True).scroll_into_view_if_needed()
    expect(gm.get_by_text("9 of 14, 5 left")).to_be_in_viewport()
    assert_usable(gm)
    press(gm, "Save")
    expect(gm.get_by_text("Saved Wolf.")).to_be_visible()
