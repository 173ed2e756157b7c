"""Play with no GM: the one box, the next step, and making the world."""

import pytest

from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.notes import Narrate
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.commands.rounds import NextRound
from rulebook.core.engine.move import GM, PLAYERS, WATCHER
from rulebook.core.random_tables.model import RandomTable
from rulebook.core.view.last_result import result_strip
from rulebook.demiurge.commands.asking import AskAnything, AskOpenly
from rulebook.demiurge.commands.beginning import MakeWorld
from rulebook.demiurge.commands.story_tools import StoryTools
from rulebook.registry import SYSTEMS
from tests.rulebook.demiurge.world import WorldTable
from tests.rulebook.monkey import command
from tests.rulebook.table import Table


def own_table(table, name, row, **more):
    table.ruleset.library.rows["own"] = RandomTable.of(name, [row, row], key="own", **more)


def steps(table, by=GM):
    return [it.label for it in table.board(by).story.steps]


def test_only_those_who_run_a_table_with_no_gm_have_a_story():
    assert WorldTable().board(PLAYERS).story.ask.label == "Ask"
    assert WorldTable().board(WATCHER).story is None
    assert WorldTable("gm").board(GM).story is None


def test_the_next_step_makes_the_world_then_takes_its_turn_then_ends_a_round_of_a_fight():
    table = WorldTable()
    assert steps(table) == ["Fight", "Make the world…"]
    table.play(MakeWorld(friend="Oda", foe="The wolves"))
    assert steps(table) == steps(table, PLAYERS) == ["Fight", "World’s turn"]
    assert [(it.name, it.stance) for it in table.world.entities] == [
        ("Oda", "friend"),
        ("The wolves", "foe"),
    ]
    table.play(SetFight(), dice=[3])
    assert steps(table) == steps(table, PLAYERS) == ["End the fight", "Next round"]


def test_a_world_needs_something_in_it_and_is_made_once():
    table = WorldTable()
    assert table.refusal(MakeWorld(aspect="")) == "Name at least one of them."
    table.play(MakeWorld())
    assert table.refusal(MakeWorld()).startswith("The world is already made.")


@pytest.mark.parametrize(
    ("text", "dice", "said"),
    [
        ("", [4, 3], "The oracle says: Yes."),
        ("Locked?", [3, 1], "Locked? No, but…"),
        ("is it locked", [4, 6], "is it locked? Yes, and…"),
        ("Wren climbs the wall.", [4], "Wren climbs the wall: it works."),
        ("Will jumps.", [3], "Will jumps: it fails."),
        ("What’s here?", [2], "What’s here? Tracks that come in and do not go out"),
        ("What does he want?", [2], "What does he want? To be paid what they were promised"),
    ],
)
def test_the_words_in_the_box_choose_the_roll(text, dice, said):
    table = WorldTable()
    assert table.play(AskAnything(text=text), "ilse", dice=dice) == [said]
    assert str(table.players_log[-1]) == said


def test_any_other_open_question_gets_the_sparks():
    table = WorldTable()
    own_table(table, "Mine", "Broken oath", purpose="sparks")
    assert table.play(AskAnything(text="Why is she late"), dice=[1]) == [
        "Why is she late? Broken oath"
    ]


def test_a_gms_own_table_answers_what_is_here_and_offers_whoever_it_names():
    table = WorldTable()
    table.stock(SYSTEMS["plain"].profile_type(name="Eel"))
    own_table(table, "The marsh", "2 eels", purpose="here")
    here = command(table.ruleset, table.board(GM).story.ideas[0].value)
    assert table.play(here, dice=[1]) == ["The marsh: 2 eels"]
    assert table.offers(PLAYERS) == ()
    table.play(command(table.ruleset, table.offers()[0].actions[0].value))
    assert [it.name for it in table.scene.figures[2:]] == ["Eel 1", "Eel 2"]


def test_only_the_gm_can_ask_a_random_table_by_its_name():
    table = WorldTable()
    own_table(table, "Traitors", "The Duke")
    assert table.play(AskAnything(text="Traitors?"), "ilse", dice=[1, 3]) == ["Traitors? No."]
    assert "no longer in this campaign" in table.refusal(AskOpenly(source="own"), "ilse")
    assert "no longer" in table.refusal(RollOn(source="own", private=False), "ilse")
    assert table.play(AskAnything(text="Traitors?"), dice=[1]) == ["Traitors? The Duke"]


@pytest.mark.parametrize(
    "ask", [AskOpenly(source="our.here"), RollOn(source="our.here", private=False)]
)
def test_players_never_learn_the_names_of_the_gms_random_tables(ask):
    table = WorldTable()
    own_table(table, "zzcult", "A [[zzagents]] badge", purpose="here")
    table.ruleset.library.rows["in"] = RandomTable.of("zzagents", ["tin", "jet"], key="in")
    table.play(ask, "ilse", dice=[1, 2])
    told = table.players_log[-1]
    assert (str(told), told.detail) == ("What is here? A jet badge", "d2: 1 · d2: 2")
    table.ruleset.library.rows["in"] = RandomTable.of("zzagents", ["[[zzcult]]"], key="in")
    assert "zz" not in table.refusal(ask, "ilse", dice=[1])


def test_again_answers_the_same_question_as_openly():
    table = WorldTable()
    own_table(table, "Mine", "Broken oath", purpose="sparks")
    table.play(AskAnything(text="Why is she late?"), dice=[1])
    [again] = [it for it in result_strip(table.sight()).actions if it.label == "Again"]
    table.play(command(table.ruleset, again.value), dice=[2])
    assert [str(it) for it in table.players_log[-2:]] == ["Why is she late? Broken oath"] * 2


def test_an_answers_strip_goes_with_the_next_line_and_a_secret_ones_with_the_round():
    table = WorldTable()
    table.play(AskOpenly(), dice=[1, 1])
    table.play(Narrate(text="Wren walks on."))
    assert result_strip(table.sight()) is None
    table.play(RollOn(source="our.sparks"), dice=[1, 1])
    table.play(Narrate(text="Wren stops."))
    assert result_strip(table.sight()).is_secret
    table.play(NextRound())
    assert result_strip(table.sight()) is None


def more(table, by):
    return {it.label: it for it in StoryTools().prompt(table.sight(by)).options}


def test_a_solo_player_rolls_for_their_character_from_the_story():
    table = Table("qstar", addons={"demiurge": {"mode": "gmless"}})
    table.scene.is_fight = False
    check = command(table.ruleset, more(table, GM)["Roll for Ilse…"].value)
    assert table.play(check, dice=[5]) == ["Ilse succeeds"]


def test_players_with_no_gm_rest_and_tick_only_open_clocks_from_the_story():
    table = WorldTable()
    table.play(AddClock(name="Tide"))
    table.play(AddClock(name="Doom", visibility="secret"))
    offered = {label for label, it in more(table, "ilse").items() if not it.refusal}
    assert {"Rest", "New clock…", "Tide +1"} <= offered
    assert "Doom" not in repr(more(table, "ilse"))
