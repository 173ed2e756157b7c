"""One intent counts once, on a network as slow as a real one."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import add_latency
from tests.browser.playing import card, join_path, live, open_demo, press, seat

GAPS_MS = (60, 250, 420)
"""Before the answer, just after it, and once the board has long changed."""


def button(where, name):
    return where.get_by_role("button", name=name, exact=True)


def tap_on(target, gaps=()):
    """A finger, which does not check what is under it by now."""
    page = target.page
    target.hover()
    page.wait_for_timeout(550)
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The page keeps the time, as a busy machine would stretch the gaps between the test's calls.
    page.evaluate(
        """async ([[clientX, clientY], gaps]) => {
          const how = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
          const click = () => new MouseEvent("click", how);
          const tap = () => document.elementFromPoint(clientX, clientY).dispatchEvent(click());
          tap();
          for (const gap of gaps) await new Promise((go) => setTimeout(() => go(tap()), gap));
        }""",
        [spot, gaps],
    )


def double_tap(target, gap):
    tap_on(target, [gap])
    settled(target.page)


def settled(page):
    page.wait_for_function(
        "() => Object.values(sessionStorage).every((it) => !it.includes('fields'))"
    )
    page.wait_for_timeout(300)


def log(gm):
    return gm.locator("#log > div")


@pytest.fixture
def gm(server, laptop):
    return add_latency(open_demo(laptop(), server))


def test_a_double_tap_on_a_phone_is_one_move(server, gm, phone):
    ilse, before = add_latency(seat(phone(), server, gm, "Ilse")), log(gm).count()
    for gap, left in zip(GAPS_MS, (7, 5, 3), strict=True):
        tap_on(ilse.locator("#strip .me"))
        ilse.get_by_label("Amount").fill("2")
        double_tap(button(ilse, "Damage"), gap)
        expect(card(gm, "Ilse")).to_contain_text(f"{left}/9 HP")
        expect(ilse.locator("#sheet")).to_be_hidden()
    for gap, labels in zip(
        GAPS_MS, [("I’ve acted", "Not yet"), ("Not yet", "I’ve acted")] * 2, strict=False
    ):
        double_tap(button(ilse, labels[0]), gap)
        expect(button(ilse, labels[1])).to_be_visible()
    expect(log(gm)).to_have_count(before + 6)


def test_a_double_tap_ends_one_round_and_rolls_real_dice_once(gm):
    for gap, number in zip(GAPS_MS, (2, 3, 4), strict=True):
        double_tap(button(gm, "Next round"), gap)
        expect(gm.locator(".round")).to_have_text(f"Round {number}")
    press(gm, "Dice")
    for gap in GAPS_MS:
        gm.get_by_label("Real dice").fill("17")
        double_tap(button(gm, "d20"), gap)
    expect(log(gm).filter(has_text="rolls d20")).to_contain_text(["d20: 17"] * 3)
    expect(log(gm).filter(has_text="rolls d20")).to_have_count(3)


def test_a_double_tap_ends_one_turn(server, laptop):
    gm = add_latency(open_demo(laptop(), server, "qstar"))
    for turns, gap in enumerate(GAPS_MS, 1):
        double_tap(button(gm, "Next turn"), gap)
        expect(log(gm).filter(has_text="has acted")).to_have_count(turns)


def test_an_impatient_tap_on_a_very_slow_link_does_not_take_the_first_back(server, gm, phone):
    ilse = add_latency(seat(phone(), server, gm, "Ilse"), 900)
    tap_on(button(ilse, "I’ve acted"), [600, 400])
    settled(ilse)
    expect(log(gm).filter(has_text="Ilse")).to_have_count(1)
    expect(button(ilse, "Not yet")).to_be_visible()


def test_a_run_of_taps_on_a_clock_all_count(gm):
    tap_on(button(gm, "Add 1 to Riders arrive"), [60, 200])
    expect(card(gm, "Riders arrive").get_by_label("Clock at 3 of 4")).to_be_visible()


def test_a_run_of_taps_on_undo_or_redo_all_count(gm):
    tap_on(button(gm, "Add 1 to Riders arrive"), [60, 60])
    clock = card(gm, "Riders arrive")
    expect(clock.get_by_label("Clock at 3 of 4")).to_be_visible()
    tap_on(button(gm, "Undo"), [420, 420])
    expect(clock.get_by_label("Clock at 0 of 4")).to_be_visible()
    gm.evaluate(
        """(redo) => {
          new MutationObserver(() => redo.click()).observe(redo, { attributeFilter: ["value"] });
          redo.click();
        }""",
        button(gm, "Redo").element_handle(),
    )
    expect(clock.get_by_label("Clock at 3 of 4")).to_be_visible()


def test_two_players_who_tap_a_moment_apart_take_one_worlds_turn(server, laptop, phone):
    gm = open_demo(laptop(), server, "plain")
    first, second = (add_latency(seat(phone(), server, gm, "Wren")) for _ in range(2))
    second.evaluate(
        """(turn) => new MutationObserver((_, observer) => {
          observer.disconnect();
          setTimeout(() => turn.click(), 250);
        }).observe(turn, { attributeFilter: ["value"] })""",
        button(second, "World’s turn").element_handle(),
    )
    double_tap(button(first, "World’s turn"), 250)
    expect(second.locator("#notice")).to_contain_text("Someone else moved just before you")
    expect(log(gm).filter(has_text="The world’s turn")).to_have_count(1)

    second.wait_for_timeout(500)
    tap_on(button(second, "World’s turn"))
    expect(log(gm).filter(has_text="The world’s turn")).to_have_count(2)


@pytest.fixture
def cut_off(server, gm, phone):
    """A phone whose Damage 3 has arrived, but that hears no answer until that is mended."""
    ilse = phone()
    ilse.goto(server.url + join_path(gm))
    ilse.get_by_role("button", name="Ilse").click()
    live(ilse).route("**/give/", lambda route: (route.fetch(), route.abort()))
    tap_on(ilse.locator("#strip .me"))
    ilse.get_by_label("Amount").fill("3")
    press(ilse, "Damage")
    expect(ilse.locator("#unsent")).to_contain_text("Waiting for the connection: Damage.")
    expect(card(gm, "Ilse")).to_contain_text("6/9 HP")
    return ilse


def mend_connection(page):
    """The newest route wins. Removing the old one would fail a request that it is handling."""
    page.route("**/give/", lambda route: route.continue_())


def assert_counted_once(ilse, gm):
    expect(ilse.get_by_text("That had already been counted.")).to_be_visible()
    expect(ilse.locator("#unsent")).to_be_hidden()
    settled(ilse)
    expect(card(gm, "Ilse")).to_contain_text("6/9 HP")


def test_a_tap_waits_out_a_long_drop_and_trying_again_adds_nothing(cut_off, gm):
    cut_off.wait_for_timeout(5000)
    press(cut_off, "Close")
    tap_on(cut_off.locator("#strip .me"))
    cut_off.get_by_label("Amount").fill("3")
    press(cut_off, "Damage")
    expect(cut_off.locator("#failure")).to_be_hidden()
    mend_connection(cut_off)
    assert_counted_once(cut_off, gm)


def test_a_waiting_tap_survives_a_reload(cut_off, gm):
    cut_off.reload()
    expect(cut_off.locator("#unsent")).to_be_visible()
    mend_connection(cut_off)
    assert_counted_once(cut_off, gm)


def covered_by_waiting_notice(page):
    """The controls that lie under it."""
    return page.locator("#sheet, #bar, #strip, #tools").evaluate_all(
        """(places) => {
          const box = document.getElementById("unsent").getBoundingClientRect();
          const overlaps = ({ left, right, top, bottom }) =>
            left < box.right && right > box.left && top < box.bottom && bottom > box.top;
          return places
            .flatMap((it) => (it.matches("dialog") ? [it] : [...it.querySelectorAll("a, button")]))
            .filter((it) => overlaps(it.getBoundingClientRect()))
            .map((it) => it.textContent);
        }"""
    )


def test_a_waiting_tap_is_in_view_beside_the_sheet_and_the_controls(cut_off, gm):
    gm.route("**/give/", lambda route: route.abort())
    press(gm, "Dice")
    press(gm, "d20")
    for page, width in ((cut_off, 360), (cut_off, 800), (gm, 1280), (gm, 800), (gm, 360)):
        page.set_viewport_size({"width": width, "height": 720})
        expect(page.locator("#sheet")).to_be_visible()
        expect(page.locator("#unsent")).to_be_in_viewport(ratio=1)
        assert covered_by_waiting_notice(page) == [], width
    press(gm, "Close")
    gm.evaluate("scrollTo(0, 0)")
    assert covered_by_waiting_notice(gm) == []


def test_taps_made_offline_are_all_played_in_order_on_reconnecting(gm):
    gm.route("**/give/", lambda route: route.abort())
    tap_on(button(gm, "Add 1 to Riders arrive"), [100])
    tap_on(button(gm, "Next round"), [600])
    expect(gm.locator("#unsent")).to_be_visible()
    mend_connection(gm)
    expect(gm.locator(".round")).to_have_text("Round 2")
    expect(card(gm, "Riders arrive").get_by_label("Clock at 2 of 4")).to_be_visible()


def test_an_undo_whose_answer_was_lost_is_not_doubled_by_trying_again(gm):
    tap_on(button(gm, "Add 1 to Riders arrive"), [60])
    expect(card(gm, "Riders arrive").get_by_label("Clock at 2 of 4")).to_be_visible()
    gm.route("**/stream/*", lambda route: route.abort())
    gm.reload()
    gm.route("**/undo/", lambda route: (route.fetch(), route.abort()), times=1)
    press(gm, "Undo")
    expect(gm.locator("#failure")).to_be_visible()
    press(gm, "Undo")
    expect(gm.locator("#notice")).to_contain_text("Nothing was undone")


def test_an_archived_table_says_so_on_every_open_screen(server, gm, phone):
    ilse, settings = seat(phone(), server, gm, "Ilse"), gm.context.new_page()
    settings.on("dialog", lambda dialog: dialog.accept())
    settings.goto(f"{gm.url}settings/")
    settings.get_by_role("button", name="Archive").click()
    for page in (gm, ilse):
        expect(page.locator(".link-state .live")).to_have_text("Archived")
        expect(page.locator("#bar")).to_contain_text("archived")
    gm.set_viewport_size({"width": 360, "height": 740})
    gm.get_by_role("heading", name="The Toll Gate").click()  # The notice does not cover it.
    press(gm, "Next round")
    expect(gm.locator("#failure")).to_contain_text("is archived, so nothing in it can change")
