import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from rulebook.core.dice import Dice
from rulebook.core.formula import Formula
from rulebook.core.refusals import Refusal, TooCostly

pools = st.tuples(
    st.sampled_from(["", "2", "3"]),
    st.sampled_from(["d2", "d3", "d4", "dF"]),
    st.sampled_from(["", "", "kh1", "kl1", "kh2", "kl2", "dl1", "dh1"]),
    st.sampled_from(["", "", ">=2", "<=1", ">0", "<3"]),
).map("".join)
texts = st.recursive(
    pools | st.sampled_from(["0", "2", "3", "-1", "d2!", "d3!>=2", "d2!<2"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{} {} {}", "({} {} {})", "-({} {} {})"]),
        *(inner, st.sampled_from("+-×/"), inner),
    ),
    max_leaves=3,
)


def read(text):
    with suppress(Refusal):
        return Formula.read(text)
    return reject()


class Counting(Dice):
    """Dice that fall in every possible way in turn, as the wheels of an odometer do."""

    def __init__(self):
        self.wheels, self.at = [], 0

    def roll(self, sides):
        if self.at == len(self.wheels):
            self.wheels.append([1, sides])
        self.at += 1
        return self.wheels[self.at - 1][0]

    def turn(self):
        while self.wheels and self.wheels[-1][0] == self.wheels[-1][1]:
            self.wheels.pop()
        if self.wheels:
            self.wheels[-1][0] += 1
        self.at = 0
        return bool(self.wheels)


def by_rolling(formula):
    dice, chances = Counting(), Counter()
    for _ in range(600):
        total, chance = formula.roll(dice).total, Fraction(1)
        for _, sides in dice.wheels:
            chance /= sides
        chances[total] += chance
        if not dice.turn():
            return chances
    return reject()


@settings(max_examples=100)
@given(texts)
def test_the_odds_are_those_of_rolling_the_dice_in_every_possible_way(text):
    formula = read(text)
    chances = by_rolling(formula)
    assert list(formula.odds().items()) == sorted(chances.items())
    assert (formula.lowest, formula.highest) == (min(chances), max(chances))
    assert formula.average == sum(total * chance for total, chance in chances.items())


@given(texts, st.integers())
def test_the_arithmetic_that_is_shown_comes_to_the_total(text, seed):
    rolled = read(text).roll(Dice(seed))
    sums = re.sub(r" \([a-z][^)]*\)", "", rolled.working)
    sums = sums.translate({ord("−"): "-", ord("×"): "*", ord("/"): "//"})
    assert {eval(side) for side in sums.split(" = ")} == {rolled.total}


@given(st.lists(st.sampled_from([*"0126d%!+-x/()<>=F .é", "kh", "dl", "d6"]), max_size=10))
def test_any_text_is_rolled_or_refused(pieces):
    with suppress(Refusal):
        formula = Formula.read("".join(pieces))
        assert formula.lowest <= formula.roll(Dice(1)).total <= formula.highest


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("3d6!", lambda: 3 @ icepool.d6.explode(depth=20)),
        ("10d10kh4", lambda: icepool.d10.highest(10, 4)),
        ("6d8dh2", lambda: icepool.d8.lowest(6, 4)),
        ("3d4!kh2", lambda: icepool.d4.explode(depth=20).highest(3, 2)),
        ("2d66", lambda: 2 @ (10 * icepool.d6 + icepool.d6)),
        ("100d6", lambda: 100 @ icepool.Die(range(1, 7))),
    ],
)
def test_larger_rolls_agree_with_icepools_own_way(text, die):
    die = die()
    assert Formula.read(text).odds() == dict(zip(die, die.probabilities(), strict=True))


def test_advantage():
    odds = Formula.read("2d20kh1+4").odds()
    assert (len(odds), odds[5], odds[24]) == (20, Fraction(1, 400), Fraction(39, 400))


@pytest.mark.parametrize("text", ["100d1000", "100d1000!", "100d100kh50", "d1000×d1000×d1000"])
def test_a_formula_too_costly_for_odds_still_rolls(text):
    formula = Formula.read(text)
    with pytest.raises(TooCostly):
        formula.odds()
    assert formula.lowest < formula.roll(Dice(1)).total < formula.highest
