import pytest

from rulebook.core.commands.tray import Roll
from rulebook.core.dice import Dice


def test_a_seed_repeats_its_throws_and_every_face_comes_up():
    first, second = ([dice.roll(6) for _ in range(60)] for dice in (Dice(7), Dice(7)))
    assert (first, set(first)) == (second, {1, 2, 3, 4, 5, 6})


@pytest.mark.parametrize("typed", ["3 4", "3,4", " 3 + 4 ", "3; 4;"])
def test_real_dice_are_typed_in_any_usual_way(table, typed):
    roll = Roll(formula="2d6", purpose="luck", dice=typed)
    assert table.play(roll, "ilse") == ["Ilse rolls 2d6 for luck: 7"]


def test_a_typed_zero_is_the_highest_face_of_a_d10_or_d100(table):
    assert table.play(Roll(formula="d10+d100", dice="0 00")) == ["The GM rolls d10+d100: 110"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("3", "This roll needs another d6. Roll it and type it after the rest."),
        ("3 4 5", "You typed 3 dice, and this roll takes 2."),
        ("7 1", "A d6 cannot show 7. Type each die by itself, with no bonus."),
        ("0 1", "A d6 cannot show 0. Type each die by itself, with no bonus."),
        ("six", "Type what each die showed, with spaces between them, like “6 3”."),
        ("1 " * 101, "A roll can have 100 dice at most."),
    ],
)
def test_a_slip_in_real_dice_is_explained(table, typed, why):
    assert table.refusal(Roll(formula="2d6", dice=typed)) == why


def test_only_the_gm_rolls_in_private(table):
    table.play(Roll(quick="d20", private=True), dice=[12])
    assert (str(table.log[0]), table.players_log) == ("The GM rolls d20: 12", [])
    assert table.refusal(Roll(private=True), "ilse") == "Only the GM can roll in private."


@pytest.mark.parametrize("typed", ["+ + - 0", "++-0", "1 1 -1 0", "+1, +1, −1, 0", "+000", "0+00"])
def test_real_fate_dice_are_signs_or_numbers(table, typed):
    assert table.play(Roll(formula="4dF+2", dice=typed)) == ["The GM rolls 4dF+2: 3"]


def test_real_dice_of_several_kinds_are_read_from_left_to_right(table):
    table.play(Roll(formula="d66 + 2dF + d6!", dice="3 5 - + 6+1"))
    assert table.log[0].detail == "35 + (−1 + 1) + 6 + 1 = 42"


@pytest.mark.parametrize(
    ("formula", "typed", "why"),
    [
        ("4dF", "+ + +", "This roll needs another Fate die. Roll it and type it after the rest."),
        ("4dF", "+ + + + +", "You typed 5 dice, and this roll takes 4."),
        ("4dF", "+ 2 0 0", "A Fate die cannot show 2. Type +, - or 0 for each."),
        ("d6", "-1", "A d6 cannot show -1. Type each die by itself, with no bonus."),
        ("d6", "12345", "Type what each die showed, with spaces between them, like “6 3”."),
    ],
)
def test_a_slip_in_fate_dice_is_explained(table, formula, typed, why):
    assert table.refusal(Roll(formula=formula, dice=typed)) == why


@pytest.mark.parametrize(
    ("formula", "lines"),
    [
        ("2d6", ["From 2 to 12, and 7 on average", "4+ 92% · 6+ 72% · 7+ 58% · 9+ 28% · 11+ 8%"]),
        ("2dF", ["From −2 to 2, and 0 on average", "−1+ 89% · 0+ 67% · 1+ 33% · 2+ 11%"]),
        ("d20>=15", ["From 0 to 1, and 0.3 on average", "1+ 30%"]),
        ("3×4", ["Always 12"]),
        ("100d1000", ["The odds of this roll would take too long to work out."]),
        ("2d", ["“2d” is not a roll (character 2). A die needs its sides, as in d6."]),
    ],
)
def test_the_tray_gives_the_odds_as_a_formula_is_typed(table, formula, lines):
    prompt = Roll(formula=formula).prompt(table.sight("ilse"))
    assert prompt.live
    assert [" ".join(line.split()) for line in prompt.lines] == lines
