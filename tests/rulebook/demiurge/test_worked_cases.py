"""The procedure's worked cases. Those about odds are in test_distributions."""

import pytest

from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import NextRound
from rulebook.demiurge.commands.questions import JudgeOutcome, TryChance
from tests.rulebook.demiurge.world import WorldTable

PAUSE = "The fight pauses for the world’s turn"


@pytest.mark.parametrize(
    ("stance", "interest", "face"),
    [
        ("friend", "engaged", 2),
        ("foe", "disinterested", 2),
        ("friend", "disinterested", 5),
        ("foe", "engaged", 5),
    ],
)
def test_interest_picks_from_dice_of_2_and_5(stance, interest, face):
    table = WorldTable(boons=["Rope"], banes=["Mud"])
    table.entity("Oda", stance, interest=interest, chance=6).turn(2, 5)
    assert table.world.results[0].what.face == face


def test_a_near_foe_closes_on_a_6_and_attacks_on_the_next():
    table = WorldTable().entity("Reeve")
    assert table.turn(6) == ["Reeve comes closer, and is now close."]
    assert table.turn(6, 2, 4) == ["Reeve attacks at range."]


def test_a_friend_who_prepared_rolls_no_action_and_tries_as_competent():
    table = WorldTable().entity("Oda", "friend")
    assert table.turn(4, 2) == ["Oda gets ready to bring a boon into play."]
    assert table.turn(1, 4)[0].startswith("Oda, as planned, brings a boon into play, perhaps")
    assert table.log[-1].detail == "prepared last turn · 3 in 6 (4 or more): 4 (higher of 1 and 4)"


def test_no_chance_and_certainty_draw_no_die():
    table = WorldTable()
    assert table.play(TryChance(chance=0)) == ["The attempt: it fails."]
    assert table.play(TryChance(chance=6)) == ["The attempt: it works."]


def test_a_d6_of_3_pauses_after_round_3_and_then_a_1_after_round_4():
    table = WorldTable().aspect("Fog")
    table.play(SetFight(), dice=[3])
    assert table.play(NextRound()) == ["Round 2"]
    assert table.play(NextRound()) == ["Round 3"]
    assert table.play(NextRound(), dice=[3, 1]) == ["Round 4", PAUSE, "Fog stays as it is."]
    assert table.play(NextRound(), dice=[3, 6]) == ["Round 5", PAUSE, "Fog stays as it is."]


def test_a_success_by_41_percent_and_a_d6_of_3_read_the_same():
    table = WorldTable()
    assert table.play(JudgeOutcome(roll=91, target=50, sides=100)) == [
        "It works with room to spare."
    ]
    assert table.play(JudgeOutcome(), dice=[3]) == ["It works with room to spare."]


def test_high_stakes_with_1_and_6_give_the_last_row():
    assert WorldTable().play(JudgeOutcome(success=False, stakes="high"), dice=[1, 6]) == [
        "It fails, in disaster for the character and their allies."
    ]
