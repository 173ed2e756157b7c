from fractions import Fraction

import pytest

from rulebook.core.commands.initiative import RollInitiative, SetInitiative
from rulebook.core.commands.rounds import NextRound
from rulebook.core.dice import Thrown
from rulebook.core.engine.move import GM
from rulebook.core.state.turns import in_order
from rulebook.core.ui.parts import Pips
from rulebook.qstar.actions import TakeAction
from rulebook.qstar.attacks import Attack
from rulebook.qstar.checks import Check
from rulebook.qstar.rolls import AbilityRoll, odds
from tests.rulebook.monkey import command


@pytest.mark.parametrize(
    ("sides", "chance"), [(4, "25%"), (6, "50%"), (8, "62.5%"), (10, "70%"), (12, "75%")]
)
def test_the_chance_of_a_plain_check(sides, chance):
    assert odds(AbilityRoll(sides).chance(4)) == chance


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
def test_the_odds_equal_icepools(sides):
    from icepool import d

    die = d(sides).explode(depth=10)
    for target in range(4, 40):
        assert AbilityRoll(sides, 2).chance(target) == die.probability(">=", target - 2)


def test_the_top_face_explodes_as_often_as_it_recurs():
    assert str(AbilityRoll(6, 1).throw(Thrown([6, 6, 2]))) == "6 + 6 + 2 (exploded) + 1 = 15"


def test_a_1_stands_unless_it_comes_twice():
    assert AbilityRoll(6, 3).throw(Thrown([1, 6])).total == 4
    assert AbilityRoll(6, 3).throw(Thrown([1, 1])).critical


def test_a_critical_failure_fails_whatever_the_modifier():
    assert not AbilityRoll(4, 9).throw(Thrown([1, 1])).meets(4)
    assert AbilityRoll(4, 9).chance(4) == Fraction(15, 16)


def test_a_1_after_an_explosion_is_not_rolled_again():
    assert AbilityRoll(4).throw(Thrown([4, 1])).total == 5


def test_a_check_offers_the_best_skill_first_with_its_odds(table):
    prompt = Check(figure="raider").prompt(table.sight())
    assert (prompt.inputs[0].choices[0][1], prompt.lines) == ("Stealth d10", ("70% to succeed",))


def test_players_get_a_checks_outcome_and_not_its_arithmetic(table):
    check = Check(figure="raider", ability="melee", modifier=1, dice="3")
    assert table.play(check) == ["Raider succeeds at Melee"]
    assert table.log[-1].detail == "d6+1: 3 + 1 = 4, needing 4"
    assert table.players_log[-1].detail == ""


def test_a_private_check_shows_players_nothing(table):
    before = table.board()
    table.play(Check(figure="raider", private=True), dice=[5])
    assert (table.players_log, table.board()) == ([], before)


def test_a_player_rolls_their_own_die_and_nobody_elses(table):
    assert table.play(Check(figure="ilse", sides=8), "ilse", dice=[1, 1]) == [
        "Ilse fails critically"
    ]
    assert "your own character" in table.refusal(Check(figure="raider"), "ilse")


def test_a_third_action_in_a_round_is_refused(table):
    table.play(TakeAction(figure="raider"))
    assert table.card("raider", GM).pips == (Pips("Actions", 1, 2),)
    table.play(Check(figure="raider"), dice=[2])
    for third in (TakeAction, Check, Attack):
        assert table.refusal(third(figure="raider")) == "Raider has taken both actions this round."


def test_an_unused_action_does_not_make_three_next_round(table):
    table.play(TakeAction(figure="raider"))
    table.play(NextRound())
    table.play(TakeAction(figure="raider"))
    table.play(TakeAction(figure="raider"))
    assert "both actions" in table.refusal(TakeAction(figure="raider"))


def test_a_check_takes_an_action_unless_the_gm_makes_it_free(table):
    table.play(Check(figure="raider", free=True), dice=[2])
    assert table["raider"].actions_left == 2


def test_checks_in_talk_leave_both_actions_for_the_fight(table):
    table.scene.is_fight = False
    for _ in range(3):
        table.play(Check(figure="raider"), dice=[2])
    assert table["raider"].actions_left == 2


def test_with_both_actions_spent_the_card_offers_a_free_check(table):
    table["raider"].actions_taken = 2
    assert [it.label for it in table.card("raider", GM).actions if not it.refusal] == [
        "Free check…"
    ]


def test_a_player_rolls_a_check_by_tapping_its_die(table):
    d10 = Check(figure="ilse").prompt(table.sight("ilse")).options[3]
    assert (d10.label, d10.aside) == ("d10", "70%")
    assert table.play(command(table.ruleset, d10.value), "ilse", dice=[9]) == ["Ilse succeeds"]


def test_initiative_is_a_mind_roll_and_characters_win_ties(table):
    table.add("Quick", level=2, sheet={"perks": [{"name": "Lightning Reflexes"}]})
    table.play(SetInitiative(figure="corvin", initiative=5), "corvin")
    table.play(RollInitiative(), dice=[6, 2, 5, 2])
    order = [(it.key, it.initiative) for it in in_order(table.scene, table.scene.figures)]
    assert order[:4] == [("raider", 8), ("corvin", 5), ("second", 5), ("quick", 4)]


def test_initiative_takes_real_dice_and_says_whose_are_missing(table):
    assert (
        "in this order: Raider and Second." in RollInitiative().prompt(table.sight()).inputs[0].hint
    )
    assert table.refusal(RollInitiative(dice="6 2")).startswith(
        "Second: This roll needs another d6."
    )
    table.play(RollInitiative(dice="6 2 5"))
    assert (table["raider"].initiative, table["second"].initiative) == (8, 5)
