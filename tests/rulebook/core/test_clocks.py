import pytest

from rulebook.core.commands.clocks import AddClock, EditClock, RemoveClock, Tick
from rulebook.core.commands.rounds import NextRound


def clock(table, name="Dawn", **settings):
    table.play(AddClock(name=name, **settings))
    return table.scene.clocks[-1].key


def test_a_clock_fills_up_and_stops_at_its_end(table):
    dawn = clock(table, segments=4)
    assert table.play(Tick(clock=dawn, by=3)) == ["Dawn: 3 of 4"]
    assert table.play(Tick(clock=dawn, by=3)) == ["Dawn: time is up"]
    assert table.refusal(Tick(clock=dawn)) == "“Dawn” is already at 4."


def test_a_clock_counts_down_each_round_and_says_once_that_time_is_up(table):
    clock(table, segments=2, counts_down=True, each_round=True)
    assert [table.play(NextRound())[1:] for _ in range(3)] == [
        ["Dawn: 1 of 2"],
        ["Dawn: time is up"],
        [],
    ]


def test_a_counter_has_no_end_and_may_go_below_zero(table):
    assert table.play(Tick(clock=clock(table, "Debt", segments=None, value=2), by=-5)) == [
        "Debt: -3"
    ]


@pytest.mark.parametrize(("visibility", "shown"), [("secret", []), ("veiled", ["Dawn"])])
def test_players_see_no_change_when_a_secret_or_veiled_clock_runs_out(table, visibility, shown):
    dawn = clock(table, visibility=visibility)
    before = table.board()
    table.play(Tick(clock=dawn, by=6))
    assert (table.board(), table.players_log) == (before, [])
    assert [card.name for card in before.clocks] == shown


def test_editing_a_clock_keeps_a_tick_that_came_meanwhile(table):
    dawn = clock(table)
    edit = EditClock.of(table.scene.clocks[0]).model_copy(update={"name": "Dusk"})
    table.play(Tick(clock=dawn, by=5))
    assert table.play(edit) == ["Dusk: 5 of 6"]
    assert table.play(EditClock(clock=dawn, name="Dusk", segments=3)) == ["Dusk: time is up"]


def test_a_value_set_by_hand_is_logged_as_such(table):
    table.play(EditClock(clock=clock(table), name="Dawn", segments=6, value=2))
    assert (str(table.log[-1]), table.log[-1].detail) == ("Dawn: 2 of 6", "Set by hand")


def test_a_removed_clock_cannot_be_ticked(table):
    dawn = clock(table)
    assert table.play(RemoveClock(clock=dawn)) == ["Dawn is taken off the table"]
    assert table.refusal(Tick(clock=dawn)) == "That clock is no longer on the table."


def test_a_clock_needs_a_name_and_room(table):
    assert table.refusal(AddClock()) == "“Name” cannot be empty."
    clock(table)
    table.scene.clocks *= 100
    assert table.refusal(AddClock(name="More")) == "A scene holds 100 clocks and counters at most."


def test_only_campaign_clocks_outlast_the_scene(table):
    clock(table)
    clock(table, "War", lasts=True, value=2)
    table.next_scene()
    assert [(it.name, it.value) for it in table.scene.clocks] == [("War", 2)]


@pytest.mark.parametrize(("in_prep", "names"), [(False, ["Dawn"]), (True, ["Dawn", "War"])])
def test_a_paused_scene_does_not_bring_back_a_campaign_clock_but_prep_adds_one(
    table, in_prep, names
):
    clock(table)
    war = clock(table, "War", lasts=True)
    waiting = table.scene.model_copy(deep=True, update={"in_prep": in_prep})
    table.play(RemoveClock(clock=war))
    waiting.inherit(table.scene)
    assert [it.name for it in waiting.clocks] == names
