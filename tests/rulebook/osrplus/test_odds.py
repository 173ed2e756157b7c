from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rulebook.osrplus import odds
from rulebook.osrplus.matchups import chance_to_outlast, panel
from rulebook.osrplus.rolls import Approach
from tests.rulebook.osrplus.cast import foes, npc, table_with_korg

HALF = Fraction(1, 2)


@cache
def every_throw(edge, starred):
    """The chance of each (total, is it a critical failure), counted without the code under test."""
    choose = {"": lambda pair: pair[0], "advantage": max, "disadvantage": min}[edge]
    rolling, ended = Counter(), Counter()
    for pair in product(range(1, 7), repeat=2):
        rolling[choose(pair), choose(pair)] += 1 / 36
    for _ in range(25):
        falling, rolling = rolling, Counter()
        for (total, last), chance in falling.items():
            if last == 6 or (starred and last == 5):
                rolling.update({(total + face, face): chance / 6 for face in range(1, 7)})
            else:
                ended[total, False] += chance
    ended[1, True] = ended[1, False] / 36
    ended[1, False] -= ended[1, True]
    return list(ended.items())


def counted_contest(actor, defender):
    wins = ties = 0
    for (ours, we_fumble), chance in every_throw(actor.edge, actor.starred):
        for (theirs, they_fumble), their_chance in every_throw(defender.edge, defender.starred):
            us, them = (
                (not we_fumble, ours + actor.bonus),
                (not they_fumble, theirs + defender.bonus),
            )
            wins += chance * their_chance * (us > them)
            ties += chance * their_chance * (us == them)
    return wins, ties, 1 - wins - ties


@pytest.mark.parametrize("lead", [-9, -2, -1, 0, 1, 2, 9])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (("", False), ("", False)),
        (("advantage", True), ("disadvantage", False)),
        (("disadvantage", False), ("", True)),
    ],
)
def test_a_contests_odds_agree_with_counting_every_throw(lead, ours, theirs):
    actor, defender = Approach("Attack", 4 + lead, *ours), Approach("Defence", 4, *theirs)
    wins, ties, losses = counted_contest(actor, defender)
    assert odds.contest(actor, defender, True) == pytest.approx((wins + ties, losses), abs=1e-8)
    assert odds.contest(actor, defender, False) == pytest.approx((wins, losses), abs=1e-8)


@pytest.mark.parametrize("lead", [-2, 0, 9])
def test_an_attacks_odds_count_a_critical_failure_as_a_miss_whatever_the_defence(lead):
    throws = list(product(every_throw("", False), repeat=2))
    hits = sum(
        chance * their_chance
        for ((ours, we_fumble), chance), ((theirs, they_fumble), their_chance) in throws
        if not we_fumble and (they_fumble or ours + lead >= theirs)
    )
    assert odds.attack(Approach("Attack", lead), Approach("Defence")) == pytest.approx(
        hits, abs=1e-8
    )


@pytest.mark.parametrize(
    ("lead", "chance", "within"), [(0, 4 / 7, 1e-9), (2, 0.776, 5e-4), (-2, 0.314, 5e-4)]
)
def test_case_11_the_actor_wins_four_sevenths_of_even_contests(lead, chance, within):
    _, loses = odds.leaving_criticals_aside(Approach("Attack", lead), Approach("Defence"))
    assert float(1 - loses) == pytest.approx(chance, abs=within)


@pytest.mark.parametrize(
    ("target", "chance"),
    [(1, Fraction(215, 216)), (2, Fraction(5, 6)), (7, Fraction(1, 6)), (8, Fraction(5, 36))],
)
def test_the_chance_to_meet_a_target(target, chance):
    assert odds.to_meet(Approach("Check"), target) == chance


def test_outlasting_is_a_race_of_wins_against_losses():
    assert odds.outlasts(2, 1, ((HALF, HALF),)) == Fraction(1, 4)
    assert odds.outlasts(1, 3, ((HALF, HALF),)) == Fraction(7, 8)
    assert odds.outlasts(1, 1, ((Fraction(1, 10), Fraction(3, 10)),)) == Fraction(1, 4)


def test_two_bouts_a_round_take_turns():
    assert odds.outlasts(2, 1, ((HALF, HALF), (Fraction(1, 3), Fraction(2, 3)))) == Fraction(1, 6)


def test_nobody_outlasts_when_neither_can_move_a_clock():
    table = table_with_korg(low_levels="move_nothing")
    table["korg"].profile.level = 2
    foes(table, 1)
    assert chance_to_outlast(table.sight(), table["korg"], table["foe-a"]) is None


def test_korg_outlasts_his_equal_a_little_more_often_than_not(table):
    foes(table, 3)
    chance = chance_to_outlast(table.sight(), table["korg"], table["foe-a"])
    assert float(chance) == pytest.approx(0.631, abs=1e-3)


def warnings(table):
    return [line.text for it in panel(table.sight()) for line in it.lines]


def test_prep_warns_only_of_foes_whom_a_companion_beats_less_than_one_time_in_three(table):
    foes(table, 1, 3)
    assert warnings(table) == []
    npc(table, "Knight", 6)
    assert warnings(table) == ["Korg would probably fall to Knight (12% to win)."]


def test_among_many_kinds_of_foe_prep_names_the_worst_of_the_twenty_strongest(table):
    for level in range(9, 32):
        npc(table, f"Foe {level}", level)
    [warning] = warnings(table)
    assert warning.startswith("Korg would probably fall to Foe 31 (under 1% to win), Foe 30 (")
    assert warning.endswith(" and 17 more.")
