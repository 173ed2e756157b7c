"""What is in front of the GM, on a small laptop."""

import pytest
from playwright.sync_api import expect

from rulebook.registry import SYSTEMS
from tests.browser.playing import assert_usable, card, from_menu, open_demo, panel, press, quick_add

SMALL = {"viewport": {"width": 1280, "height": 720}}


def assert_uncovered(locator):
    expect(locator).to_be_in_viewport(ratio=1)
    locator.hover(trial=True)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_numeric_fight_shows_twelve_figures_with_a_stat_block_clocks_and_log(
    server, laptop, system
):
    gm = open_demo(laptop(**SMALL), server, system)
    if gm.locator("#board.talk").count():
        press(gm, "Fight")
    from_menu(gm, "Turn order")
    press(gm, "Numeric initiative")
    rows = gm.locator("#order .piece")
    expect(rows.first).to_be_visible()
    for number in range(12 - rows.count()):
        quick_add(gm, f"Bystander {'ABCDEFGHIJKL'[number]}")
    expect(rows).to_have_count(12)
    press(gm.locator("#opposition"), "Roll initiative")

    expect(gm.locator("#beside .figure-panel h2")).to_have_text(
        gm.locator("#order .up").get_attribute("data-name")
    )
    expect(rows.last).to_be_in_viewport(ratio=1)
    assert gm.locator("#bar").bounding_box()["height"] < 60
    assert_uncovered(gm.locator("#clocks .piece").first)
    is_a_story = gm.locator("#story").count()
    assert_uncovered(gm.locator("#log > div").last if is_a_story else gm.locator("#log"))


def test_the_panel_follows_the_turn_unless_the_gm_is_typing_in_it(server, laptop):
    gm = open_demo(laptop(**SMALL), server, "qstar")
    other_tab, up = gm.context.new_page(), gm.locator("#order .up")
    other_tab.goto(gm.url)
    first = up.get_attribute("data-name")
    press(gm, "Next turn")
    expect(up).not_to_have_attribute("data-name", first)
    second = up.get_attribute("data-name")
    panel(gm, second).get_by_label("Condition").fill("Daz")

    other_tab.wait_for_timeout(1000)
    press(other_tab, "Next turn")
    expect(up).not_to_have_attribute("data-name", second)
    gm.keyboard.type("ed")
    gm.keyboard.press("Enter")
    expect(card(gm, second)).to_contain_text("Dazed")


def test_in_talk_a_person_opens_in_place_and_an_attitude_is_one_tap(server, laptop):
    gm = open_demo(laptop(**SMALL), server)
    press(gm, "End the fight")
    duke = card(gm, "Duke Aldemar")
    expect(duke).to_contain_text("Wants every cart searched")
    expect(gm.locator("main")).not_to_contain_text("to act")
    expect(gm.locator("meter")).to_have_count(0)

    duke.locator("h3").first.click()
    expect(duke.locator(".figure-panel")).to_contain_text("Lord of the salt flats")
    assert_uncovered(gm.locator("#clocks .piece").first)
    assert_uncovered(gm.locator("#log"))
    press(gm, "Duke Aldemar warms to the party")
    expect(gm.get_by_role("log")).to_contain_text("Duke Aldemar is now")
    assert_usable(gm)


def test_a_selection_may_hold_characters_says_who_and_ends_with_its_action(server, laptop):
    gm = open_demo(laptop(**SMALL), server)
    bar = gm.get_by_role("region", name="For the selected figures")
    for victims in (("Guard 1", "Ilse"), ("Maud",)):
        for name in victims:
            gm.get_by_label(f"Select {name}").check()
        expect(bar).to_contain_text(f"{len(victims)} selected: {', '.join(victims)}")
        press(bar, "Hurt or heal")
        gm.locator("#sheet").get_by_label("Amount").fill("2")
        press(gm.locator("#sheet"), "Damage")
        expect(bar).to_be_hidden()
    expect(card(gm, "Maud")).to_contain_text("4/6 HP")
    expect(card(gm, "Ilse")).to_contain_text("7/9 HP")
