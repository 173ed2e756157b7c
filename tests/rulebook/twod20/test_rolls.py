from fractions import Fraction
from itertools import product

import pytest

from rulebook.core.dice import Thrown
from rulebook.twod20.rolls import Result, Target, TaskRoll


@pytest.mark.parametrize(
    ("face", "plain", "specialized"), [(1, 2, 2), (2, 1, 2), (3, 1, 1), (11, 1, 1), (12, 0, 0)]
)
def test_a_die_scores_at_or_under_the_target_and_twice_for_a_critical(face, plain, specialized):
    assert Target(9, 2).successes(face) == plain
    assert Target(9, 2, specialized=True).successes(face) == specialized


def test_the_odds_are_exact():
    assert TaskRoll(Target(10, 3, specialized=True)).chance(2) == Fraction(211, 400)
    assert TaskRoll(Target(9, 2)).chance(2) == Fraction(139, 400)
    assert TaskRoll(Target(9, 2)).chance(0) == 1


@pytest.mark.parametrize(
    "roll",
    [
        TaskRoll(Target(9, 2), reroll=True),
        TaskRoll(Target(8, 1, True), ship=Target(9, 3, True), help=1),
    ],
)
def test_the_odds_agree_with_every_way_that_the_dice_can_fall(roll):
    scores = [roll.throw(Thrown(faces)).successes for faces in product(range(1, 21), repeat=3)]
    for difficulty in range(1, 6):
        assert roll.chance(difficulty) == Fraction(sum(it >= difficulty for it in scores), 8000)


@pytest.mark.parametrize(("spread", "complications"), [(1, 1), (2, 2), (4, 2), (5, 3)])
def test_a_wider_complication_range_starts_at_21_less_the_range(spread, complications):
    assert Result((15, 16, 19), 0, ship_face=20).complications(spread) == complications


def test_a_reroll_goes_to_the_highest_die_and_only_if_it_failed():
    roll = TaskRoll(Target(9, 2), reroll=True)
    assert roll.throw(Thrown([14, 20, 3])) == Result((14, 3), 1, rerolled=20)
    assert roll.throw(Thrown([11, 4])) == Result((11, 4), 2)


def test_help_counts_only_if_the_roller_scores():
    roll = TaskRoll(Target(10, 3, True), ship=Target(8, 2, True), help=1)
    assert roll.throw(Thrown([14, 15, 1])).successes == 0
    assert roll.throw(Thrown([13, 15, 2])).successes == 4
