import pytest

from tests.npcs.importing.reading import one, reading, some


@pytest.mark.parametrize(
    "saves", ["B15 D12 P14 W13 S16", "Wands 13, Death 12, Paralysis 14, Breath 15, Spells 16"]
)
def test_saves_in_another_order_go_by_their_initials(saves):
    sheet = one("a.txt", f"Orc: AC 6; HD 1; SV {saves}").profile["sheet"]
    assert some(sheet["saves"], "death", "wands", "paralysis", "breath") == (12, 13, 14, 15)


def test_one_number_for_every_save_is_not_a_level_to_save_at():
    ooze = one("a.txt", "Ooze: HD 10; AC 6[13]; Save 5; CL/XP 12/2000;<br>Special: acid").profile
    assert some(ooze["sheet"], "save_as", "xp") == ("", None)
    assert ooze["private_notes"] == "Saving throw: 5\nCL/XP: 12/2000\n\nSpecial: acid"


@pytest.mark.parametrize(("written", "hp"), [("3d8+4", 17), ("2d8 (11)", 11), ("1,200", 1200)])
def test_hit_points_may_be_a_roll_or_in_thousands(written, hp):
    assert one("a.txt", f"Orc: AC 6; HD 3; hp {written}").profile["sheet"]["hp"] == hp


@pytest.mark.parametrize(
    ("text", "level"),
    [("Una (Ftr3): HP 22; AC 4", 3), ("She has a captain (AC 4, 6 HD, Sv F6).", 6)],
)
def test_a_level_may_stand_beside_the_name_or_before_its_label(text, level):
    assert one("a.txt", text).profile["level"] == level


@pytest.mark.parametrize(("other", "ac"), [("16 [3]", 7), ("3 [16]", 12)])
def test_a_pair_that_could_run_either_way_runs_as_the_others_do(other, ac):
    scout, _ = reading("a.txt", f"Scout: AC 12 [7], HD 1\nGuard: AC {other}, HD 1").records
    assert (scout.profile["sheet"]["ac"], bool(scout.armour)) == (ac, True)


def test_the_gm_can_turn_such_a_pair_round():
    assert one("a.txt", "Scout: AC 12 [7], HD 1", armour="ascending").profile["sheet"]["ac"] == 7


@pytest.mark.parametrize(
    ("facts", "remark"),
    [
        ("AC 9 [19], HD 2", "Its armour classes, 9 and [19], disagree. It is taken as 9."),
        ("AC 5, hp 30", "No Hit Dice or level could be read, so it counts as under 1 Hit Die."),
        ("AC 5, HD D48, hp 3", "No Hit Dice or level could be read"),
        ("AC 5; HD 2; #At 1 bite, 1 kick; Dam 1d4", "Check its attacks and damage"),
    ],
)
def test_a_number_that_may_be_wrong_is_pointed_out(facts, remark):
    [said] = one("a.txt", f"Orc: {facts}", likely="bx").remarks
    assert said.startswith(remark)


@pytest.mark.parametrize(
    "lines", ["Damage: 1d4 and -2 to AC for a round", "No. of Attacks: 1\nSpecial Attacks: Hug"]
)
def test_a_labels_word_in_passing_does_not_end_the_block(lines):
    bear = one("a.txt", f"Bear\nArmor Class: 5\nHit Dice: 4\n{lines}\nMorale: 9")
    assert bear.profile["sheet"]["morale"] == 9


def test_only_brackets_round_the_whole_of_a_note_are_dropped():
    sheet = one("a.txt", "Orc: AC 6; HD 1; ML 7 (9 led) or (5 alone)").profile["sheet"]
    assert sheet["morale_note"] == "(9 led) or (5 alone)"


def test_a_line_that_ends_in_a_unit_does_not_take_the_next_name():
    found = reading("a.txt", "Worm: AC 6, HD 15, SV 8 HD\nImp: AC 6, HD 1").records
    assert [(it.name, it.profile["sheet"]["save_as"]) for it in found] == [
        ("Worm", "8 HD"),
        ("Imp", ""),
    ]


def test_a_value_may_have_a_second_part():
    orc = one("a.txt", "Orc: AC 6, HD 2, 4, or 6 (9hp), TT Q each; D, K in lair; XP 25").profile
    assert some(orc["sheet"], "hit_dice", "treasure_type", "xp") == (
        "2, 4, or 6",
        "Q each; D, K in lair",
        25,
    )


def test_a_secret_among_the_bullets_stays_off_the_sheet():
    odo = one("a.txt", "Odo: AC 9, HD 1\n- Nimble: Climbs well.\n- Secret: The heir.").profile
    assert [it["name"] for it in odo["sheet"]["abilities"]] == ["Nimble"]
    assert odo["private_notes"] == "- Secret: The heir."
