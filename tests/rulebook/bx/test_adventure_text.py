import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.bx.reader import read
from rulebook.bx.sheet import Attack, Profile, Sheet
from rulebook.bx.stat_line import routine, write
from rulebook.core.refusals import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "Imp: AC 6 [13], HD 1-1, Att 1 × bite (1d4), ML 7",
        "Imp (6) [AL C, MV 90' (30'), AC 6, HD 1-1, #AT 1 bite, DG 1d4, ML 7]",
        "Imp: 1-1 HD, AC 6, Att bite (1d4), ML 7",
        "Imp: HD 1-1, AC as leather and shield, Att bite (1d4), ML 7",
        "Imp\nSmall Fairy—Sentient—Chaotic\nAC 6 HD 1-1 Att bite (1d4) ML 7 CL/XP 1/15",
        "Imp AC6[13],HD1–1,Att1×bite(1d4),ML7",
        "- **Imp:** **AC** 6 \\[13\\] **HD** 1-1 **Att** 1 x bite (1d4) **ML** 7",
        "Imp: ac 6; hd 1-1; #at 1 bite; dam 1d4; ml 7.",
        "Imp (2): AC 6; HD 1-1; #AT 1; D 1d4 (bite); ML 7",
        "3 Imp: AC 13 (6), HD 1-1, Att 1 × bite\n(1d4), ML\n7",
        "Imp: AC 14, HD 1-1, #At 1 bite, Dam 1d4, Sv F1, Ml 7",
        "Imp\nArmor Class: 6\nSize: Small\nHit Dice: 1-1\nAttacks: 1 bite\nDamage: 1d4\nMorale: 7",
        "# Imp\n\nIt bites.\n\n| AC | 6 |\n|-|-|\n| HD | 1-1 |\n| Att | bite (1d4) |\n| ML | 7 |",
        "| Name | AC | HD | Att | ML |\n|-|-|-|-|-|\n| Imp | 6 | 1-1 | 1 bite (1d4) | 7 |",
        "Name: Imp\nSize: Small\nAC: 6\nHD: 1-1\nAttack: bite (1d4)\nMorale: 7",
        "The door sticks. Behind it is an Imp (AC 6, HD 1-1, Att bite (1d4), ML 7), asleep.",
    ],
)
def test_one_creature_reads_the_same_however_it_is_written(text):
    [imp] = read(text)
    sheet = imp.sheet
    assert (imp.name, sheet.ac, sheet.hit_dice, sheet.morale) == ("Imp", 6, "1-1", 7)
    assert routine(sheet.attacks) == "1 × bite (1d4)"


def test_creatures_in_one_sentence_are_told_apart_and_the_prose_is_kept():
    orcs, ogre = read(
        "Here wait three orcs (AC 6; HD 1; hp 5, 4, 3) and an ogre (AC 5, HD 4+1). They have 30gp."
    )
    assert (orcs.name, orcs.sheet.hp, ogre.name, ogre.level) == ("orcs", 5, "ogre", 4)
    assert "5, 4, 3" in orcs.private_notes
    assert ogre.private_notes.endswith("They have 30gp.")


def test_a_blank_in_a_column_means_as_on_the_left():
    big, small = read("| | Big | Small |\n|-|-|-|\n| AC: | 4 | 7 |\n| HD: | 3 | |\n\nBoth dig.")
    assert [(it.name, it.sheet.ac, it.level) for it in (big, small)] == [
        ("Big", 4, 3),
        ("Small", 7, 3),
    ]
    assert big.private_notes == small.private_notes == "Both dig."


@pytest.mark.parametrize(
    ("written", "level", "hp"),
    [
        *(("1-1", 0, 3), ("3-7", 3, 13), ("½", 0, 2), ("3+1**", 3, 14), ("1d4 HP", 0, 2)),
        *(("1 HP", 0, 1), ("9 (+8)", 9, 40), ("2 (hp 7, 9)", 2, 7), ("1/6", 0, 1)),
        ("3 to 7* (13 / 18 / 31hp)", 3, 13),
    ],
)
def test_hit_dice_give_a_level_and_hit_points(written, level, hp):
    [it] = read(f"It Itself: AC 5, HD {written}, ML 7")
    assert (it.level, it.sheet.hp) == (level, hp)


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        ("2 claws/1 bite", "1d4/1d4/1d8", "2 × claws (1d4), 1 × bite (1d8)"),
        ("1 bite, 2 claws", "1d4 claw, 2d6 bite", "1 × bite (2d6), 2 × claws (1d4)"),
        ("3", "1-3/1-3/2-8", "2 × attack (1-3), 1 × attack (2-8)"),
        (
            "2 claws/1 bite or 6 spikes",
            "1d4/1d4/2d4 or 1d6",
            "2 × claws (1d4), 1 × bite (2d4) or 6 × spikes (1d6)",
        ),
        ("1 sting", "1d4 + poison", "1 × sting (1d4 + poison)"),
    ],
)
def test_damage_written_apart_finds_its_attack(attacks, damage, expected):
    [bear] = read(f"Bear: AC 14, HD 4, #At {attacks}, Dam {damage}, Sv F4")
    assert " or ".join(map(routine, bear.sheet.routines)) == expected


def test_a_name_may_hold_its_hit_dice_and_a_line_may_run_on():
    [swarm] = read("Swarm 2 HD: AC 13, HD 2*, #At Stings, Dam 1d3, Ml 11 Smoke drives it off")
    assert (swarm.name, swarm.sheet.morale, swarm.sheet.morale_note) == ("Swarm 2 HD", 11, "")
    assert "Smoke drives it off" in swarm.private_notes


def test_a_ten_runs_the_way_the_rest_of_the_text_does():
    assert read("A1: AC 10, HD 1\nB1: AC 4, HD 1")[0].sheet.ac == 10
    assert read("A1: AC 10, HD 1\nB1: AC 15, HD 1")[0].sheet.ac == 9


def test_a_class_and_level_stand_in_for_hit_dice():
    [una] = read("Una: AC 9; MU 3; hp 7; #AT 1; D 1-4")
    assert (una.level, una.sheet.calling, una.sheet.hp) == (3, "Magic-User", 7)


WORDS = st.sampled_from(["claw", "great axe", "tail spike"])
SHEETS = st.builds(
    Sheet,
    ac=st.none() | st.integers(-9, 12),
    hit_dice=st.sampled_from(["½", "1-1", "2", "3+1**", "12*"]),
    hp=st.integers(1, 999),
    thac0=st.none() | st.integers(-5, 25),
    morale=st.none() | st.integers(2, 12),
    xp=st.none() | st.integers(0, 9_999_999),
    fixed_hp=st.booleans(),
    save_as=st.sampled_from(["", "F3", "Elf 1"]),
    attacks=st.lists(
        st.builds(
            Attack,
            name=WORDS,
            count=st.integers(1, 20),
            damage=st.sampled_from(["", "1d6", "2d4+1", "3"]),
            bonus=st.integers(-3, 3),
            effect=st.sampled_from(["", "poison"]),
        ),
        max_size=3,
    ),
)


@given(sheet=SHEETS)
def test_any_sheet_reads_back_as_it_was_printed(sheet):
    [again] = read(write(Profile(name="Newt", sheet=sheet)))
    assert again.sheet == sheet


PIECES = "AC HD hp Att Dam SV ML XP Level 5 1-1 ½ 1d6 0 99999 ( ) [ ] , ; : | ** × or # Orc ▸ . -"


@given(pieces=st.lists(st.sampled_from([*PIECES.split(), "\n", "\n\n", "AC 5, HD 1"]), max_size=30))
def test_any_text_gives_creatures_or_a_reason(pieces):
    try:
        assert all(it.name for it in read(" ".join(pieces)))
    except Refusal as refusal:
        message = str(refusal)
        assert message.endswith(".")


def test_a_class_between_the_name_and_the_numbers_is_not_the_name():
    [sergeant] = read("Sergeant: F3; AC 4; hp 18; #AT 2; D 1 each")
    assert (sergeant.name, sergeant.level, sergeant.sheet.calling) == ("Sergeant", 3, "Fighter")
    assert sergeant.sheet.attacks == [Attack(name="attack", count=2, damage="1")]


def test_a_few_hit_points_in_place_of_hit_dice_are_under_one_die():
    [rat] = read("Rat: AC 7, HD 1-4 hp, ML 8")
    assert (rat.level, rat.sheet.hp) == (0, 2)
