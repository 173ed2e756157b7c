"""Stat blocks as web pages, e-books and other programs lay them out."""

import pytest

from tests.npcs.importing.reading import one, reading, some

LYNX = "Lynx\n\nArmor Class: 6\n\nHit Dice: 2\n\n{}\n\nSave: F1\n\nMorale: 8"


def attacks(record):
    found = record.profile["sheet"]["attacks"]
    return [some(it, "count", "name", "damage", "effect") for it in found]


@pytest.mark.parametrize("between", [" ", "\n", " \n\n "])
def test_attacks_may_be_parted_by_only_a_space_or_a_line(between):
    lynx = one("a.txt", LYNX.format(f"Attacks: 2x Paw (1d3){between}Nip (1d6)"))
    assert attacks(lynx) == [(2, "Paw", "1d3", ""), (1, "Nip", "1d6", "")]
    assert (lynx.profile["sheet"]["morale"], lynx.remarks) == (8, [])


def test_the_next_creatures_name_and_number_are_no_attack():
    found = reading("a.txt", "Lynx: AC 6, HD 2, Att 1 × nip (1d6)\nVoles (2d4)\nAC 9, HD 1, ML 5")
    assert [len(attacks(it)) for it in found.records] == [1, 0]
    assert found.records[1].name.startswith("Voles")


def test_a_list_that_wraps_is_no_name_and_does_not_end_the_block():
    text = LYNX.format("Special: Climbs,\n\nSees In Fog")
    lynx = one("a.txt", text.replace("Lynx", "Lynx\n\nHabitat: Crags,\n\nPine Woods"))
    assert (lynx.name, lynx.profile["sheet"]["morale"]) == ("Lynx", 8)
    assert "Special: Climbs, Sees In Fog" in lynx.profile["private_notes"]


def test_a_list_that_ends_with_a_comma_does_not_take_the_next_name():
    text = "Ogre\nAC 5, HD 4, ML 10\nHabitat: hills, caves,\n\nTroll\nAC 4, HD 6, ML 10"
    assert [it.name for it in reading("a.txt", text).records] == ["Ogre", "Troll"]


def test_a_block_that_breaks_off_is_pointed_out():
    lynx = one("a.txt", LYNX.format("Page 47"))
    assert lynx.remarks == ["Its stat block breaks off before “Save: F1”. See the notes."]


def test_a_short_description_above_a_rule_is_no_name():
    text = "## Marsh Light\n\nDrifting balls of flame\n\n---\n\nAC 3, HD 2, ML 8"
    assert one("a.md", f"# Fens\n\n{text}").name == "Marsh Light"


def test_hit_points_beside_the_hit_dice_may_be_in_thousands():
    assert one("a.txt", "Crag: AC 0; HD 90 (1,200 hp); ML 12").profile["sheet"]["hp"] == 1200


def test_the_unit_of_damage_is_no_effect():
    gnat = one("a.txt", "Gnat: AC 6, HD 1, Att 1 × sting (1hp + fever), ML 8")
    assert attacks(gnat) == [(1, "sting", "1", "fever")]


def test_damage_for_each_hit_die_is_pointed_out():
    hound = one("a.txt", "Hound: AC 4, HD 3, Att 1 × howl (1d4 per HD), ML 9")
    assert hound.remarks == ["The table rolls its howl’s damage once, not per HD."]


def test_each_paragraph_of_html_is_an_action_and_a_modifier_may_be_in_brackets():
    actions = "<p><em><strong>Peck.</strong></em> It pecks. </p><p><b>Flap.</b> It flaps.</p>"
    given = {"name": "Rook", "AC": "12", "HP": "3", "STR": "4", "STR_mod": "(-3)"}
    rook = one("a.json", [given | {"Actions": actions}], likely="5e")
    assert [it["name"] for it in rook.profile["sheet"]["actions"]] == ["Peck", "Flap"]
    assert rook.remarks == []


@pytest.mark.parametrize(
    "block",
    [
        ":::statblock\n4 HP, 8 STR, 14 DEX\nAttacks: nip (d6)\n:::",
        "Small and quick\n4 HP, 8 STR, 14 DEX\nAttacks: nip (d6)",
        "Small and quick\n4 HP, 8 STR, 14 DEX, nip (d6)",
    ],
)
def test_what_stands_above_the_stats_is_not_among_the_attacks(block):
    sheet = one("a.txt", f"## Stoat\n{block}", likely="cairn").profile["sheet"]
    assert sheet["attacks"] == "nip (d6)"
    assert sheet["text"] == ("Small and quick" if "Small" in block else "")


@pytest.mark.parametrize(
    "odd", ["1. Old — Grey all over. 6 HP, STR 12, Armor 1", "## Mist\n? HP, 18 DEX, chill (d4)"]
)
def test_stats_that_make_nobody_are_pointed_out(odd):
    stoat = one("a.txt", f"## Stoat\n4 HP, 8 STR, 14 DEX\n\n{odd}", likely="cairn")
    assert odd.splitlines()[-1] in stoat.remarks[0]


def test_a_numbered_list_may_hold_a_creature_on_each_line():
    found = reading("a.txt", "1. Stoat: 4 HP, 8 STR\n2. Mink: 5 HP, 9 STR", likely="cairn")
    assert [it.name for it in found.records] == ["Stoat", "Mink"]


def test_a_no_break_space_may_follow_a_bullet():
    stoat = one("a.txt", "Stoat\n4 HP, 8 STR\n-\xa0Hunts alone.", likely="cairn")
    assert stoat.profile["sheet"]["text"] == "Hunts alone."
