"""Tracks and pools that are only declared, in a system made at run time with no rules."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from rulebook import registry
from rulebook.core.commands.pools import ChangePool
from rulebook.core.commands.rounds import NextRound, Rest
from rulebook.core.commands.scenes import Begin
from rulebook.core.commands.tracks import SetTracks, SpendTrack
from rulebook.core.engine.move import GM, PLAYERS
from rulebook.core.model import explain
from rulebook.core.state.events import Event
from rulebook.core.state.tracks import PoolTrack, Track
from rulebook.core.ui.parts import Meter
from rulebook.core.view.menus import menu
from tests.rulebook.home_made import make_system
from tests.rulebook.monkey import Monkey, buttons, command, pages
from tests.rulebook.table import Table

LANTERN = replace(
    make_system("Lantern", "Nerve"),
    tracks=(
        Track("nerve", "Nerve", "number", resets=["rest"], shown_as="meter"),
        Track("deeds", "Deeds", 3, resets=["round"], seen_by="everyone"),
        Track("tricks", "Tricks", 2, resets=["scene"]),
        Track("lives", "Lives", 9, seen_by="gm"),
    ),
    pools=(
        PoolTrack("hope", "Hope", 4, starts_at=2, resets=["rest"], spent_by="players"),
        PoolTrack("dread", "Dread", 12, seen_by="gm"),
    ),
)


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setitem(registry.SYSTEMS, "lantern", LANTERN)
    table = Table("lantern")
    table.add("Ghoul", sheet={"number": 7})
    return table


def left(table):
    return [track.left(table["ghoul"]) for track in LANTERN.tracks]


def pips(card):
    return [(it.label, it.filled, it.most) for it in card.pips]


def pools(board):
    return [(it.name, it.value, it.most) for it in board.pools]


def test_the_gm_sees_every_track(table):
    card = table.card("ghoul", GM)
    assert card.meter == Meter("Nerve 7/7", 7, 7)
    assert pips(card) == [("Deeds", 3, 3), ("Tricks", 2, 2), ("Lives", 9, 9)]


def test_a_character_has_none_and_an_npc_with_no_sheet_has_none_that_needs_one(table):
    assert table.card("ilse", GM).pips == ()
    assert table.card(table.add("Rat"), GM).meter is None
    assert table.refusal(SpendTrack(figure="rat", track="nerve")) == "Rat has no such number."


@pytest.mark.parametrize(
    ("state", "facts", "seen"),
    [
        ({}, [], ["Deeds"]),
        ({"numbers_open": True}, ["Nerve 5/5"], ["Deeds", "Tricks"]),
        ({"numbers_open": True, "alias": "A monk"}, [], []),
    ],
)
def test_players_see_only_the_tracks_that_they_may(table, state, facts, seen):
    card = table.card(table.add("Wight", sheet={"number": 5}, **state))
    assert ([it.text for it in card.facts], [it.label for it in card.pips]) == (facts, seen)


def test_the_gm_spends_one_from_the_menu_and_players_hear_of_one_that_they_see(table):
    offered = {(it.group, it.label): it.value for it in buttons(menu(table.sight(), "ghoul"))}
    assert table.play(command(table.ruleset, offered["Deeds", "Spend 1"])) == [
        "Deeds 3 → 2: Ghoul spends 1"
    ]
    assert pips(table.card("ghoul")) == [("Deeds", 2, 3)]
    table.play(command(table.ruleset, offered["Deeds", "Regain 1"]))
    assert [str(it) for it in table.players_log] == [
        "Deeds 3 → 2: Ghoul spends 1",
        "Deeds 2 → 3: Ghoul regains 1",
    ]


def test_nothing_reaches_players_of_a_track_or_a_pool_that_they_may_not_see(table):
    before = pages(table.sight("ilse"))
    table.play(SpendTrack(figure="ghoul", track="nerve", amount=4))
    table.play(SetTracks(figure="ghoul", left={"lives": 5}))
    table.play(ChangePool(pool="dread", amount=3))
    assert (pages(table.sight("ilse")), table.players_log) == (before, [])
    assert left(table) == [3, 3, 2, 5]
    assert pools(table.board(GM)) == [("Hope", 2, 4), ("Dread", 3, 12)]
    assert pools(table.board()) == [("Hope", 2, 4)]
    assert table.refusal(ChangePool(pool="dread"), "ilse") == "There is no such pool."


def test_setting_by_hand_tells_players_only_their_part(table):
    table["ghoul"].numbers_open = True
    table.play(SetTracks(figure="ghoul", left={"nerve": 2, "lives": 1}))
    assert [it.detail for it in table.log] == ["Lives 9 → 1", "Nerve 7 → 2"]
    assert [it.detail for it in table.players_log] == ["Nerve 7 → 2"]


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ({"nerve": 8}, "Nerve can be 7 at most. To go higher, change the sheet."),
        ({"deeds": 4}, "“Deeds” must be 3 or less."),
        ({"deeds": -1}, "“Deeds” must be 0 or more."),
        ({}, "Fill in at least one number."),
    ],
)
def test_a_number_set_by_hand_stays_within_bounds(table, typed, refusal):
    assert table.refusal(SetTracks(figure="ghoul", left=typed)) == refusal


def test_an_answer_that_is_no_number_is_refused_under_its_label():
    with pytest.raises(ValidationError) as refused:
        SetTracks(figure="ghoul", left={"nerve": "lots"})
    assert explain(refused.value, {"left.nerve": "Grit"}) == "“Grit” needs a whole number."


def test_spending_stays_within_bounds_and_is_the_gms(table):
    spend = SpendTrack(figure="ghoul", track="tricks", amount=3)
    assert table.refusal(spend) == "Tricks is 1 short: that takes 3, and there is 2."
    assert table.refusal(spend, "ilse") == "Only the GM can do that."
    assert table.refusal(spend.model_copy(update={"regains": True})) == "Tricks is full."


@pytest.mark.parametrize(
    ("moment", "after", "hope"),
    [
        (NextRound(), [1, 3, 1, 1], 0),
        (Begin(), [1, 1, 2, 1], 0),
        (Rest(figure="ghoul"), [7, 1, 1, 1], 0),
        (Rest(), [7, 1, 1, 1], 2),
    ],
)
def test_each_comes_back_only_at_its_own_moment(table, moment, after, hope):
    table["ghoul"].profile.in_party = True
    table.play(SetTracks(figure="ghoul", left={it.key: 1 for it in LANTERN.tracks}))
    table.play(ChangePool(pool="hope", how="spend", amount=2), "ilse")
    table.play(moment)
    assert (left(table), pools(table.board())) == (after, [("Hope", hope, 4)])


def test_what_no_round_or_scene_gives_back_is_carried_to_the_next_scene(table):
    table["ghoul"].profile.in_party = True
    table.play(SetTracks(figure="ghoul", left={it.key: 1 for it in LANTERN.tracks}))
    table.play(ChangePool(pool="hope", amount=5))
    assert table.log[-1].detail == "3 lost: the group holds 4 at most"
    table.next_scene()
    assert (left(table), pools(table.board())) == ([1, 3, 2, 1], [("Hope", 4, 4)])


def test_random_play_never_names_the_gms_own_to_players(table):
    monkey = Monkey(table)
    spending = [it for it in buttons(menu(table.sight(), "ghoul")) if it.group == "Lives"]
    requests = [monkey.step(GM, spending) for _ in range(5)] + [monkey.step() for _ in range(150)]
    given = {request["do"] for request in requests if request}
    assert {"spend_track", "change_pool"} <= given
    received = repr([table.players_log, pages(table.sight(PLAYERS))])
    assert "Lives" not in received
    assert "Dread" not in received


def test_what_version_1_logged_of_2d20s_pools_reads_the_same():
    pool = {"kind": "twod20.pool_changed", "pool": "momentum", "before": 5, "after": 6, "lost": 2}
    line = Event.load(pool | {"reason": "the GM adds 3"}).line()
    assert str(line) == "Momentum 5 → 6: the GM adds 3"
    assert line.detail == "2 lost: the group holds 6 at most"
    personal = {"kind": "twod20.personal_threat_changed", "who": {"name": "Vex"}, "before": 3}
    line = Event.load(personal | {"after": 1, "reason": "spends 2"}).line()
    assert str(line) == "Personal Threat 3 → 1: Vex spends 2"
