from fractions import Fraction

import pytest

from rulebook.core.dice import Dice, Thrown
from rulebook.core.formula import Formula
from rulebook.core.refusals import Refusal


def refusal(text, names=(), **values):
    with pytest.raises(Refusal) as refused:
        Formula.read(text, names or values).given(values)
    return str(refused.value)


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("2d6+1", [3, 4], "3 + 4 + 1 = 8"),
        (" D20 − 2 ", [11], "11 − 2 = 9"),
        ("2 d 8 - d4", [8, 1, 3], "8 + 1 − 3 = 6"),
        ("d6!", [6, 6, 2], "6 + 6 + 2 = 14"),
        ("d%", [100], "100"),
        ("7", [], "7"),
        ("+0d6", [], "0"),
        ("1d4 + -1", [3], "3 − 1 = 2"),
        ("1 - 2d4", [3, 1], "1 − (3 + 1) = −3"),
        ("-d4 - -1", [3], "−3 − (−1) = −2"),
        ("2d20kh1+4", [4, 17], "17 (dropped 4) + 4 = 21"),
        ("2d20KL", [4, 17], "4 (dropped 17) = 4"),
        ("4d6dl1", [6, 1, 3, 1], "6 + 1 + 3 (dropped 1) = 10"),
        ("3d6dh2", [5, 2, 6], "2 (dropped 5, 6) = 2"),
        ("2d6!kl1", [6, 1, 4], "4 (dropped 6 + 1) = 4"),
        ("4dF", [1, 0, -1, -1], "1 + 0 − 1 − 1 = −1"),
        ("d66", [3, 5], "35"),
        ("d066", [7], "7"),
        ("4d10>=8", [8, 3, 10, 7], "2 (succeeded 8, 10; failed 3, 7) = 2"),
        ("2d10!>7", [10, 8, 7], "2 (succeeded 10, 8; failed 7) = 2"),
        ("2d20kl1<10 + 1", [10, 12], "0 (failed 10; dropped 12) + 1 = 1"),
        *((f"2d6{it}10", [1, 2], "(1 + 2) × 10 = 30") for it in ("×", "x", "*", " X ")),
        ("1 + d6 × 1,000", [2], "1 + 2 × 1000 = 2001"),
        ("(d6 - 10) / 2", [3], "(3 − 10) / 2 = −4"),
        ("3 × (d6 / 2)", [3], "3 × (3 / 2) = 3"),
    ],
)
def test_a_formula_shows_its_arithmetic(text, faces, working):
    thrown = Thrown(faces)
    assert Formula.read(text).roll(thrown).working == working
    assert not thrown.unread


def test_a_roll_gives_the_faces_that_it_kept():
    assert Formula.read("2d20kh1 + d4! + 3").roll(Thrown([7, 20, 4, 1])).faces == (20, 5)


def test_a_die_explodes_20_times_at_most():
    assert Formula.read("d6!").roll(Thrown([6] * 21)).total == 126


@pytest.mark.parametrize(
    ("text", "at", "why"),
    [
        ("2d6+", 4, "“+” needs a number or dice after it."),
        ("2d6 + × 2", 5, "“+” needs a number or dice after it."),
        ("6d10>=", 5, "“>=” needs a number after it."),
        ("*2", 1, "It cannot begin with “*”."),
        ("d", 1, "A die needs its sides, as in d6."),
        ("2d+1", 2, "A die needs its sides, as in d6."),
        ("1 2", 3, "A sign such as + or × is missing before “2”."),
        ("d6d6", 3, "A sign such as + or × is missing before “d6”."),
        ("tier d6", 1, "A field that counts dice goes in brackets: (tier)d6."),
        ("2×(d6+(1)", 3, "This bracket is never closed."),
        ("d6)", 3, "This bracket was never opened."),
        ("d20+5>=15", 6, "Successes are counted straight after the dice, as in 6d10>=8."),
        ("d6+1!", 5, "A “!” goes straight after the die, as in 3d6!."),
        ("d6×1.5", 5, "Numbers are whole. For a half, write / 2."),
        ("٣d6", 1, "“٣” has no meaning here."),
        ("2d6 fire", 5, "“fire” has no meaning here."),
        ("d20 + dex", 7, "“dex” is not a number or a die. Try 2d6+1."),
        ("d1!", 1, "A die has from 2 to 1,000 sides."),
        ("1 + d1001", 5, "A die has from 2 to 1,000 sides."),
        ("60d6+41d6", 5, "A roll can have 100 dice at most."),
        ("51d66", 3, "A roll can have 100 dice at most."),
        ("d6/0", 3, "It divides by 0."),
        ("6/(d4-1)", 2, "It could divide by 0."),
        ("2d20kh3", 5, "It cannot keep 3 of 2 dice."),
        ("2d6dl2", 4, "It cannot drop 2 of 2 dice."),
        ("(d4)d6", 5, "A number of dice cannot itself be rolled."),
        ("(-1)d6", 5, "A number of dice cannot be below 0."),
        ("d6>(d6)", 3, "The number to succeed cannot itself be rolled."),
        ("4dF!", 4, "A dF cannot explode."),
        ("4d6!kh2>3", 4, "Dice that explode can be kept or counted, but not both."),
        ("d1000×9999×9999", 11, "No part of a roll can come to over 1,000,000,000."),
        ("(" * 11 + "1" + ")" * 11, 11, "Brackets can go 10 deep at most."),
    ],
)
def test_a_bad_formula_is_refused_with_the_place_and_the_cause(text, at, why):
    assert refusal(text) == f"“{text}” is not a roll (character {at}). {why}"


def test_a_formula_is_neither_empty_nor_long():
    assert refusal("  ") == "An empty formula is not a roll. Try 2d6+1."
    assert Formula.read("1+" * 99 + "10").roll(Dice()).total == 109
    assert refusal("1+" * 100 + "1") == "A formula can have 200 characters at most."


def test_a_formula_says_which_fields_it_uses():
    fields = ["dex", "dfn", "tier", "xp", "skill", "wis"]
    formula = Formula.read("(tier)d6<=skill + DEX x xp - dfn", fields)
    assert formula.names == {"dex", "dfn", "tier", "xp", "skill"}


@pytest.mark.parametrize(
    ("text", "values", "faces", "working"),
    [
        ("d20 + dex", {"dex": 2}, [14], "14 + 2 (dex) = 16"),
        ("d20 + dex", {"dex": -1}, [14], "14 − 1 (dex) = 13"),
        ("(str - 10) / 2", {"str": 9}, [], "(9 (str) − 10) / 2 = −1"),
        ("(tier)d6kh1", {"tier": 3}, [2, 5, 1], "5 (dropped 2, 1) = 5"),
        ("(tier)d6kh1", {"tier": 0}, [], "0"),
        ("(tier)d6kh2", {"tier": 1}, [4], "4"),
        ("(tier - 2)d6", {"tier": 1}, [], "0"),
        ("d20<=str", {"str": 12}, [12], "1 (succeeded 12) = 1"),
    ],
)
def test_fields_are_numbers_or_counts(text, values, faces, working):
    assert Formula.read(text, values).given(values).roll(Thrown(faces)).working == working


def test_a_field_may_hold_dice():
    formula = Formula.read("2 × bite", ["bite"]).given({"bite": Formula.read("d6+1")})
    assert formula.roll(Thrown([3])).working == "2 × (3 + 1) = 8"


def test_what_is_wrong_whatever_the_fields_hold_is_refused_on_reading():
    for text in ("d1 + dex", "dex + 101d6", "dex / 0", "2d6kh3 + dex", "(dex + d4)d6", "dx"):
        with pytest.raises(Refusal, match="is not a roll"):
            Formula.read(text, ["dex"])
    assert Formula.read("6 / (dex - 1)", ["dex"]).given({"dex": 3}).total == 3


def test_a_field_is_known_has_a_value_and_keeps_within_the_limits():
    assert refusal("d20 + dx", ["dex"]).endswith("(character 7). No field is called “dx”.")
    assert refusal("d20 + dex", ["dex"]) == "“d20 + dex” needs a value for “dex”."
    assert refusal("(tier)d6", tier=101).endswith("A roll can have 100 dice at most.")
    assert refusal("d6 / tier", tier=0).endswith("It divides by 0.")
    with pytest.raises(Refusal, match="needs a value for “dex”"):
        Formula.read("d20 + dex", ["dex"]).roll(Dice())


def test_only_a_formula_with_no_dice_has_a_total():
    with pytest.raises(Refusal, match="has dice in it"):
        _ = Formula.read("d6").total


@pytest.mark.parametrize(
    ("text", "lowest", "average", "highest"),
    [
        ("3", 3, 3, 3),
        ("2d4+1", 3, 6, 9),
        ("d6-2", -1, Fraction(3, 2), 4),
        ("d8-2d4", -7, Fraction(-1, 2), 6),
        ("4d6dl1", 3, Fraction(15869, 1296), 18),
        ("100d1000×2", 200, 100_100, 200_000),
    ],
)
def test_a_formula_knows_its_lowest_average_and_highest(text, lowest, average, highest):
    formula = Formula.read(text)
    assert (formula.lowest, formula.average, formula.highest) == (lowest, average, highest)
