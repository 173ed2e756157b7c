import pytest

from rulebook.core.commands.initiative import RollInitiative
from rulebook.core.dice import Thrown
from rulebook.osrplus.checks import Check
from rulebook.osrplus.rolls import Approach, Result, best_attack, contest
from rulebook.osrplus.sheet import Sheet
from tests.rulebook.osrplus.cast import npc


def rolled(faces, bonus=0, **how):
    dice = Thrown(faces)
    result = Approach("Check", bonus, **how).roll(dice)
    dice.finish()
    return result


def test_meeting_the_target_succeeds():
    assert (rolled([4], 3).meets(7), rolled([3], 3).meets(7)) == (True, False)


def test_a_six_explodes_as_often_as_it_recurs():
    assert str(rolled([6, 6, 2], 3)) == "6 + 6 + 2 (exploded) + 3 = 17"


def test_a_starred_skill_explodes_on_five_too():
    assert (rolled([5]).total, rolled([5, 6, 5, 4], starred=True).total) == (5, 20)


def test_a_one_then_two_more_fails_whatever_the_total():
    assert str(rolled([1, 1, 1], 10)) == "1 + 10 = 11, a critical failure"
    assert not rolled([1, 1, 1], 10).meets(7)


def test_the_dice_that_check_for_a_critical_failure_add_nothing():
    assert rolled([1, 1, 6], 2) == Result((1,), 2)


def test_a_one_after_an_explosion_is_only_a_one():
    assert rolled([6, 1]) == Result((6, 1), 0)


@pytest.mark.parametrize(
    ("edge", "faces", "told"),
    [
        ("advantage", [2, 6, 3], "6 (not 2) + 3 (exploded) = 9"),
        ("disadvantage", [6, 2], "2 (not 6)"),
        ("advantage", [1, 4], "4 (not 1)"),
        ("disadvantage", [4, 1, 1, 1], "1 (not 4), a critical failure"),
    ],
)
def test_advantage_chooses_one_of_two_dice_before_exploding(edge, faces, told):
    assert str(rolled(faces, edge=edge)) == told


def test_a_critical_failure_loses_a_contest_and_two_cancel_out():
    fumble, lesser_fumble = rolled([1, 1, 1], 9), rolled([1, 1, 1], 2)
    assert contest(fumble, rolled([2]), ties_to_actor=True) is False
    assert contest(rolled([2]), fumble, ties_to_actor=True) is True
    assert contest(fumble, lesser_fumble, ties_to_actor=True) is True
    assert contest(lesser_fumble, fumble, ties_to_actor=True) is False


def test_the_best_attack_counts_advantage_as_a_little_over_one():
    axe, bow = {"name": "Axe", "bonus": 6}, {"name": "Bow", "bonus": 5, "edge": "advantage"}
    assert str(best_attack(Sheet(attacks=[axe, bow]))) == "Bow +5 (A)"
    assert str(best_attack(Sheet(attacks=[axe | {"bonus": 7}, bow]))) == "Axe +7"


def test_with_no_attack_an_npc_fights_with_the_better_of_mighty_and_deft():
    assert str(best_attack(Sheet(mighty=2, deft=4, smart=8))) == "Deft +4"


def test_a_skill_and_a_tag_each_add_two(table):
    check = Check(figure="ilse", bonus=3, skill=True, story_tag="own", own_tag="Bold", target=10)
    assert table.play(check, "ilse", dice=[3]) == ["Ilse rolls 10 with “Bold”, a success"]
    assert table.log[-1].detail == "Check: 3 + 7 = 10, needing 10"


def test_advantage_and_disadvantage_cancel_out(table):
    npc(table, "Sage", 1, smart=4, smart_edge="advantage")
    check = Check(figure="sage", approach="smart", edge="disadvantage")
    assert table.play(check, dice=[3]) == ["Sage rolls 7"]


def test_a_non_adventurer_rolls_a_bare_exploding_die(table):
    table.add("Barmaid")
    assert table.play(Check(figure="barmaid"), dice=[6, 2]) == ["Barmaid rolls 8"]


def test_players_get_an_enemys_result_without_its_arithmetic(table):
    npc(table, "Knight", 3)
    table.play(Check(figure="knight", dice="4"))
    assert (table.log[-1].detail, table.players_log[-1].detail) == ("Sword: 4 + 6 = 10", "")


def test_a_player_checks_only_for_their_own_character_and_in_the_open(table):
    assert table.refusal(Check(figure="korg"), "ilse") == (
        "You can only do that for your own character."
    )
    assert table.refusal(Check(figure="ilse", private=True), "ilse") == (
        "Only the GM can roll in private."
    )


def test_initiative_adds_the_sheets_bonus_or_else_deft_and_companions_have_none(table):
    npc(table, "Knight", 3, deft=4)
    npc(table, "Ooze", 3, deft=4, initiative=0)
    table.play(RollInitiative(), dice=[3, 3])
    assert [table[key].initiative for key in ("knight", "ooze", "korg")] == [7, 3, None]
