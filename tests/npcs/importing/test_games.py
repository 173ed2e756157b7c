"""A game's labels read its stat blocks, however they come."""

import json

import pytest

from rulebook.registry import SYSTEMS
from tests.npcs.importing.reading import one, some

CLUB = "Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) bludgeoning damage."
SCORES = {"str": 12, "dex": 14, "con": 10, "int": 9, "wis": 8, "cha": 11}
IN_FULL = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
FLAT = dict(zip(IN_FULL, SCORES.values(), strict=True)) | {"name": "Marsh Reeve", "hit_points": 27}
FLAT |= {"actions": [{"name": "Club", "desc": CLUB}], "hit_dice": "6d8", "size": "Medium"}
LAYOUTS = {
    "2014.txt": f"""Marsh Reeve
Medium humanoid, neutral
Armor Class 17 (scale, shield)
Hit Points 27 (6d8)
Speed 30 ft.
STR DEX CON INT WIS CHA
12 (+1) 14 (+2) 10 (+0) 9 (−1) 8 (−1) 11 (+0)
Challenge 1/2 (100 XP)
Actions
Club. {CLUB}""",
    "2024.txt": f"""Marsh Reeve
Medium Humanoid, Neutral
AC 17 Initiative +2 (12)
HP 27 (6d8)
MOD SAVE MOD SAVE MOD SAVE
Str 12 +1 +1 Dex 14 +2 +2 Con 10 +0 +0
Int 9 −1 −1 Wis 8 −1 −1 Cha 11 +0 +0
CR 1/2 (XP 100; PB +2)
Actions
Club. {CLUB}""",
    "brewed.md": f"""> ## Marsh Reeve
> *Medium humanoid, neutral*
> - **Armor Class** 17
> - **Hit Points** 27 (6d8)
> |STR|DEX|CON|INT|WIS|CHA|
> |:-:|:-:|:-:|:-:|:-:|:-:|
> |12 (+1)|14 (+2)|10 (+0)|9 (-1)|8 (-1)|11 (+0)|
> - **Challenge** 1/2 (100 XP)
> ### Actions
> ***Club.*** {CLUB}""",
    "statblocks.md": f"""```statblock
name: Marsh Reeve
ac: 17
hp: 27
stats: [12, 14, 10, 9, 8, 11]
cr: 1/2
actions:
  - name: Club
    desc: "{CLUB}"
```""",
    "sheet.csv": "Name;ac;Hit points;CR;STR;DEX;CON;INT;WIS;CHA;Actions\n"
    f"Marsh Reeve;17;27;1/2;12;14;10;9;8;11;Club. {CLUB}",
    "open5e.json": json.dumps({"results": [FLAT | {"armor_class": 17, "challenge_rating": "1/2"}]}),
    "database.json": json.dumps(
        [FLAT | {"armor_class": [{"type": "armor", "value": 17}], "challenge_rating": 0.5}]
    ),
    "initiative.json": json.dumps(
        {
            "ImprovedInitiative.Creatures.a1": json.dumps(
                {"Name": "Marsh Reeve", "HP": {"Value": 27, "Notes": "(6d8)"}, "Challenge": "1/2"}
                | {"AC": {"Value": 17, "Notes": ""}, "Actions": [{"Name": "Club", "Content": CLUB}]}
                | {"Abilities": {key.title(): it for key, it in SCORES.items()}}
            )
        }
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_5e_monster_reads_the_same_in_every_layout(name):
    record = one(name, LAYOUTS[name], likely="5e")
    sheet = record.profile["sheet"]
    assert (record.profile["name"], record.remarks) == ("Marsh Reeve", [])
    assert some(sheet, "ac", "hp", "cr", *SCORES) == (17, 27, "1/2", *SCORES.values())
    assert sheet["actions"] == [{"name": "Club", "text": CLUB}]


@pytest.mark.parametrize("likely", ["plain", "cairn", "bx"])
def test_hit_points_are_kept_whichever_game_is_expected(likely):
    assert one("a.txt", LAYOUTS["2014.txt"], likely=likely).profile["sheet"]["hp"] == 27


def test_a_value_that_is_not_read_whole_is_pointed_out_and_kept():
    record = one("a.txt", LAYOUTS["2014.txt"].replace("17 (scale, shield)", "17-19"), likely="5e")
    assert "ac" not in record.profile["sheet"]
    assert "17-19" in record.remarks[0]
    assert "17-19" in record.profile["sheet"]["text"]


@pytest.mark.parametrize("key", ["5e", "cairn", "forged", "fate", "plain"])
def test_what_a_game_prints_it_reads_back(key):
    system = SYSTEMS[key]
    for profile in system.starters()[:: 9 if key == "5e" else 1]:
        [back] = system.read(system.stat_block(profile))
        assert (back.name, back.sheet) == (profile.name, profile.sheet)


def test_a_sum_in_words_is_not_half_read():
    text = LAYOUTS["2014.txt"].replace("27 (6d8)", "5 + five times your level")
    assert "five times" in one("a.txt", text, likely="5e").remarks[0]


def test_legendary_uses_are_read_before_their_aside():
    more = "\nLegendary Actions\nLegendary Action Uses: 2 (3 in Lair). It acts.\nPounce. It moves."
    assert one("a.txt", LAYOUTS["2024.txt"] + more, likely="5e").profile["sheet"]["legendary"] == 2


@pytest.mark.parametrize("boxes", ["[1][2][3]", "1 2 3", "☐☐☐", "OOO", "3"])
def test_stress_boxes_are_counted(boxes):
    text = f"Thug\nPeak skill: 2\nSkills: Fight +2\nStress: {boxes}"
    assert one("a.txt", text, likely="fate").profile["sheet"]["stress"] == 3


RESAVED = {
    "on Windows": lambda it: it.replace("\n", "\r\n").encode("utf-8-sig"),
    "as Unicode text": lambda it: it.encode("utf-16"),
    "loosely": lambda it: "\n\n" + it.replace("\n", "  \n"),
}
SHEET_PAGE = "# Ensign Vane\n\nControl 9, Daring 11, Fitness 10, Insight 7, Presence 8, Reason 9\n"
SHEET_PAGE += "Command 2, Conn 4, Engineering 2, Medicine 1, Science 1, Security 2"


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_copy_reads_the_same(resave):
    for name, text in (LAYOUTS | {"vane.md": SHEET_PAGE}).items():
        copy, original = (one(name, it).profile for it in (resave(text), text))
        assert some(copy, "name", "sheet") == some(original, "name", "sheet"), name
