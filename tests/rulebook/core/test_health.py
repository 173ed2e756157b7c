import pytest

from rulebook.core.commands.conditions import AddCondition, EndCondition
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.rounds import MarkActed, NextRound, NextTurn, Rest
from rulebook.core.commands.scenes import End
from rulebook.core.commands.tags import UseTag
from tests.rulebook.table import Table


def conditions(table, key="ilse"):
    return [str(it) for it in table[key].lasting.conditions]


def test_hit_points_stay_between_zero_and_the_most(table):
    left = []
    for amount, heals in ((20, False), (3, True), (20, True)):
        table.play(ChangeHp(figures=["ilse"], amount=amount, heals=heals), "ilse")
        left.append(table["ilse"].hp)
    assert left == [0, 3, 8]


def test_what_zero_means_for_a_character_is_for_its_player_to_say(table):
    assert table.play(ChangeHp(figures=["ilse"], amount=8), "ilse") == ["Ilse is hit for 8"]
    table.play(SetFate(figures=["ilse"], fate="out"), "ilse")
    assert table["ilse"].health == "Defeated"


def test_a_character_need_not_track_hit_points(table):
    table.add("Maud", kind="character")
    assert table.refusal(ChangeHp(figures=["ogre", "maud"])) == "Maud has no hit points to track."
    assert table["ogre"].hp == 9


@pytest.mark.parametrize(
    ("damage", "looks"), [(1, "Hurt"), (5, "Hurt"), (6, "Badly hurt"), (9, "On death’s door")]
)
def test_an_enemy_is_badly_hurt_with_a_third_left(table, damage, looks):
    table.play(ChangeHp(figures=["ogre"], amount=damage))
    assert table.card("ogre").facts[0].text == looks


def test_a_figure_chosen_twice_is_hit_once(table):
    assert table.play(ChangeHp(figures=["ogre", "ogre"])) == ["Ogre is hit for 1"]
    assert table.refusal(ChangeHp()) == "Choose someone first."


def test_healing_does_not_raise_the_dead(table):
    table.play(ChangeHp(figures=["ogre"], amount=9))
    table.play(SetFate(figures=["ogre"], fate="dead"))
    table.play(ChangeHp(figures=["ogre"], heals=True))
    assert table["ogre"].lasting.fate == "dead"


def test_a_timed_condition_counts_the_round_it_began_in(table):
    table.play(AddCondition(figures=["ilse"], name="Stunned", rounds=2), "ilse")
    table.play(NextRound())
    assert conditions(table) == ["Stunned, 1 round"]
    assert table.play(NextRound()) == ["Round 3", "Ilse is no longer Stunned"]


@pytest.mark.parametrize(
    ("order", "acting"),
    [
        ("acted", MarkActed(figure="ilse")),
        ("numeric", NextTurn(up="ilse")),
        ("sides", NextTurn(up="ilse")),
    ],
)
def test_a_timed_condition_on_someone_who_has_acted_covers_their_next_turn(table, order, acting):
    table.scene.chosen_order = order
    table.play(acting)
    table.play(AddCondition(figures=["ilse", "ogre"], name="Stunned", rounds=1))
    assert conditions(table) == ["Stunned, 1 round"]
    assert table.play(NextRound()) == ["Round 2", "Ogre is no longer Stunned"]
    assert table.play(NextRound()) == ["Round 3", "Ilse is no longer Stunned"]


def test_a_companion_who_has_been_called_on_has_had_their_turn(table):
    table.play(UseTag(figure="pip", tag="Quick"), "ilse")
    table.play(AddCondition(figures=["pip"], name="Stunned", rounds=1))
    table.play(NextRound())
    assert conditions(table, "pip") == ["Stunned, 1 round"]


def test_so_has_an_npc_with_no_action_left():
    table = Table("qstar")
    table.play(AddCondition(figures=[table.add("Ogre", actions_taken=2)], name="Prone", rounds=1))
    table.play(NextRound())
    assert conditions(table, "ogre") == ["Prone, 1 round"]


def test_a_condition_given_again_replaces_itself(table):
    table.play(AddCondition(figures=["ilse"], name="Prone", rounds=2))
    table.play(AddCondition(figures=["ilse"], name="prone"))
    assert conditions(table) == ["prone"]


@pytest.mark.parametrize("time_passing", [End(), Rest()])
def test_timed_conditions_end_with_a_scene_or_a_rest_and_others_last(table, time_passing):
    table.play(MarkActed(figure="ilse"))
    table.play(AddCondition(figures=["ilse"], name="Stunned", rounds=50))
    table.play(AddCondition(figures=["ilse"], name="Cursed"))
    table.play(time_passing)
    assert conditions(table) == ["Cursed"]


def test_a_condition_ends_once(table):
    table.play(AddCondition(figures=["ilse", "ogre"], name="Prone"))
    table.play(EndCondition(figures=["ilse"], name="Prone"), "ilse")
    assert (conditions(table), conditions(table, "ogre")) == ([], ["Prone"])
    assert (
        table.refusal(EndCondition(figures=["ilse"], name="Prone")) == "“Prone” has already ended."
    )
