import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.bx import library
from rulebook.bx.reader import read
from rulebook.bx.rivals import roll_band
from rulebook.bx.stat_line import write
from rulebook.core.refusals import Refusal

BOOK = """Cave Newt: AC 7 [12], HD 2+1* (10hp), Att [2 × claw (1d3), 1 × bite (1d6 + poison)] or
1 × spit (blindness), THAC0 17 [+2], MV 90’ (30’) / 120’ (40’) swimming, SV D12 W13 P14 B15 S16 (2),
ML 8 (10 in water), AL Neutral, XP 1,035, NA 1d4 (2d4), TT U"""


def test_every_monster_and_rival_reads_back_as_it_was_printed():
    rivals = [it for seed in range(10) for it in roll_band("expert", seed).members]
    for profile in (*library.bestiary().values(), *rivals):
        [again] = read(write(profile))
        assert (again.name, again.level) == (profile.name, profile.level)
        assert again.sheet.model_dump() == profile.sheet.model_dump() | {"band": None}


def test_a_books_line_is_read_however_it_wraps():
    [newt] = read(BOOK)
    sheet = newt.sheet
    assert (newt.name, newt.level, sheet.ac, sheet.hp, sheet.xp) == ("Cave Newt", 2, 7, 10, 1035)
    assert [[it.name for it in routine] for routine in sheet.routines] == [
        ["claw", "bite"],
        ["spit"],
    ]
    assert (sheet.morale, sheet.morale_note) == (8, "10 in water")


def test_a_bare_line_takes_average_hit_points_and_leaves_the_rest_open():
    [rat] = read("Rat AC 14 HD 1–1 SV F1 ML Varies")
    sheet = rat.sheet
    assert (sheet.ac, sheet.hp, sheet.save_as, sheet.thac0) == (5, 3, "F1", None)
    assert (sheet.morale, sheet.morale_note) == (None, "Varies")


def test_prose_is_nobody():
    assert read("The AC is broken.\n\nCall someone.") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [("AC 5, HD 1", "Put the name before"), ("Orc AC 5, HD 1, ML 13", "Orc: “Morale” must be 12")],
)
def test_a_block_that_is_wrong_is_told_why(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@given(at=st.integers(0, len(BOOK)), junk=st.text(max_size=5))
def test_a_damaged_block_is_read_or_refused(at, junk):
    try:
        assert len(read(BOOK[:at] + junk + BOOK[at + 2 :])) <= 1
    except Refusal as refusal:
        message = str(refusal)
        assert message.endswith(".")


@pytest.mark.parametrize(
    ("written", "damage", "effect"),
    [
        ("2d6kh1+1", "2d6kh1+1", ""),
        ("1d8 + 2d6 fire", "1d8", "2d6 fire"),
        ("1d6 + 2 rounds of pain", "1d6", "2 rounds of pain"),
        ("1d4+1 rounds", "", "1d4+1 rounds"),
    ],
)
def test_damage_is_one_roll_of_the_dice_language(written, damage, effect):
    [newt] = read(f"Newt: AC 7, HD 2, Att 1 × bite ({written}), ML 8")
    assert [(it.damage, it.effect) for it in newt.sheet.attacks] == [(damage, effect)]


def test_hit_points_given_as_a_roll_are_its_average():
    [newt] = read("Newt: AC 7, HD 3, HP 2d8+1d4+1, Att 1 × bite (1d4), ML 8")
    assert newt.sheet.hp == 12
