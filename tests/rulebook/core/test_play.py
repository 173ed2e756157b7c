import pytest

from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.tags import UseTag
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import WATCHER
from rulebook.core.state.events import Event
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Engage
from tests.rulebook.monkey import command

QUICK = UseTag(figure="pip", tag="Quick")


def test_of_two_players_who_call_at_once_the_second_is_told_who_was_first(table):
    table.play(QUICK, "ilse")
    assert table.refusal(QUICK, "corvin") == "Ilse has already called on Pip this round."
    assert table.card("pip").actions[0].aside == "+2 · Ilse"


def test_a_player_cannot_give_the_gms_commands_and_a_watcher_none(table):
    assert table.refusal(NextRound(), "ilse") == "Only the GM can do that."
    assert table.refusal(Roll(), WATCHER) == "This screen only watches."
    assert table.refusal(Roll(), "stranger") == "Your character is not in this scene."


def test_a_player_changes_only_their_own_character(table):
    refusals = {table.refusal(ChangeHp(figures=["ilse", it]), "ilse") for it in ("corvin", "pip")}
    assert refusals == {"You can only do that for your own character."}


def test_the_gm_overrules_a_rule_and_only_the_gms_log_says_which(table):
    table.play(QUICK, "ilse")
    assert table.refusal(QUICK, "corvin", overrule=True) == "Only the GM can do that."
    assert table.play(QUICK, overrule=True) == [
        "The GM overrules",
        "The GM calls on Pip’s Quick: +2",
    ]
    assert (table.log[1].detail, table.players_log[1].detail) == (
        "Ilse has already called on Pip this round.",
        "",
    )


def test_overruling_is_logged_only_when_a_rule_was_broken_and_never_makes_sense_of_nonsense(table):
    assert table.play(QUICK, overrule=True) == ["The GM calls on Pip’s Quick: +2"]
    assert table.refusal(UseTag(figure="pip", tag="Slow"), overrule=True) == "Pip has no such tag."


def test_nothing_is_played_in_prep(table):
    table.scene.in_prep = True
    assert table.refusal(NextRound()) == "Start the encounter first."


def test_a_move_leaves_the_scene_before_it_whole_for_undo(table):
    table.play(Engage(figure="ogre", targets=["pip"]))
    table["ogre"].profile.level, table["pip"].lasting.segments_lost = 9, 1
    before = table.scene
    table.play(MoveClock(figure="pip", target="ogre"), "ilse", dice=[2, 5])
    assert (table["pip"].lasting.wounds, table.scene.engagements) == (2, [])
    table.scene = before
    pip = table["pip"]
    assert (pip.clock, pip.lasting.wounds, pip.call, len(before.engagements)) == (1, 0, None, 1)


def test_going_back_before_next_round_finds_tags_spent_again(table):
    table.play(QUICK, "ilse")
    before = table.scene
    table.play(NextRound())
    table.scene = before
    assert table.objection(QUICK, "corvin") == "Ilse has already called on Pip this round."


def test_a_button_carries_its_command_without_the_defaults(table):
    assert QUICK.encoded() == '{"do":"use_tag","figure":"pip","tag":"Quick"}'
    assert command(table.ruleset, QUICK.encoded()) == QUICK


def test_a_stored_event_keeps_the_name_in_use_at_the_time():
    stored = {"kind": "damaged", "who": {"name": "Guard 2"}, "amount": 3}
    spans = Event.load(stored).line().spans
    assert [(it.text, it.strong) for it in spans] == [
        ("Guard 2", True),
        (" is hit for ", False),
        ("3", False),
    ]


def test_two_events_cannot_share_a_kind():
    with pytest.raises(TypeError, match="Two events are called 'damaged'"):

        class Again(Event, kind="damaged"):
            pass
