from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.commands.tray import Roll
from rulebook.core.dice import Dice, Thrown
from rulebook.core.formula import Formula
from rulebook.core.refusals import Refusal


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("2d6+1", [3, 4], "3 + 4 + 1 = 8"),
        (" D20 − 2 ", [11], "11 − 2 = 9"),
        ("2 d 8 - d4", [8, 1, 3], "8 + 1 − 3 = 6"),
        ("d6!", [6, 6, 2], "6 + 6 + 2 = 14"),
        ("d%", [100], "100"),
        ("7", [], "7"),
    ],
)
def test_a_formula_shows_its_arithmetic(text, faces, working):
    assert Formula.read(text).roll(Thrown(faces)).working == working


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *((text, "is not a roll") for text in ("", "d", "2d6+", "1 2", "d6d6", "2d6*2", "٣d6")),
        ("d1!", "A die has from 2 to 1,000 sides"),
        ("d1001", "A die has from 2 to 1,000 sides"),
        ("60d6+41d6", "A roll can have 100 dice at most"),
    ],
)
def test_a_bad_formula_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        Formula.read(text)


@given(st.text("0123456789d%!+- ", max_size=12))
def test_any_formula_is_rolled_or_refused(text):
    with suppress(Refusal):
        rolled = Formula.read(text).roll(Dice(1))
        assert rolled.working.endswith(str(rolled.total))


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


@pytest.mark.parametrize(("text", "highest"), [("3", 3), ("2d4+1", 9), ("d6-2", 4), ("d8-2d4", 6)])
def test_a_formula_knows_the_most_it_can_come_to(text, highest):
    assert Formula.read(text).highest == highest
