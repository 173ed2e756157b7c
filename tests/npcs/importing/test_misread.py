"""Each kind of input that was once misread in silence, with its right values."""

import json

import pytest

from npcs.importing.reading import read_all
from npcs.importing.records import Hints
from npcs.importing.sources import gather
from rulebook.bx.damage import Damage
from tests.npcs.importing.reading import one, reading, readings, some

LURKER = (
    "## REED LURKER\n\n_A flat thing._\n\n"
    "**AC** 15, **HP** 33, **ATK** 2 lash (near) +4 (1d6 + snare) "
    "or 1 bite +4 (2d6), **MV** near (swim), **S** +3 **D** +0 **C** +2, **AL** N, **LV** 7"
)


def attacks(record):
    return [
        some(it, "count", "name", "damage", "instead") for it in record.profile["sheet"]["attacks"]
    ]


def sheets(found, *names):
    return [(it.name, *some(it.profile["sheet"], *names)) for it in found.records]


def monster(line, **weapons):
    stats = {"armorClass": {"value": 18}, "hitDice": {"size": "d8", "number": 7}, "hitPoints": {}}
    items = [
        {"name": name.replace("_", " "), "type": "weapon", "system": {"damage": {"value": it}}}
        for name, it in weapons.items()
    ]
    stats["biography"] = line and f"<p>No. of Attacks: {line}</p>"
    return {"name": "Wyrm", "type": "monster", "system": stats, "items": items}


def test_basic_fantasys_weapons_are_used_as_the_books_line_says():
    weapons = {"Fire_Breath_Weapon": "7d8", "Claw": "1d6", "Bite": "2d8", "Tail": "1d4"}
    assert attacks(one("a.json", monster("2 claws/1 bite or breath/1 tail", **weapons))) == [
        (2, "Claw", "1d6", False),
        (1, "Bite", "2d8", False),
        (1, "Tail", "1d4", False),
        (1, "Fire Breath Weapon", "7d8", True),
    ]
    lout = one("a.json", monster("1 weapon", Heavy_Weapon="1d10", Unarmed="1d4"))
    assert attacks(lout) == [(1, "Heavy Weapon", "1d10", False), (1, "Unarmed", "1d4", True)]


def test_with_no_such_line_several_weapons_are_pointed_out():
    assert one("a.json", monster("", Claw="1d6", Bite="2d8")).remarks == [
        "The file does not say how its attacks are used. Check them."
    ]


@pytest.mark.parametrize(
    ("kind", "scaled", "weapons", "damage"),
    [
        ("starshipweapon2e", "energy", 11, 8),
        ("starshipweapon2e", "torpedo", 7, 1),
        ("starshipweapon2e", "energy", 6, 5),
        ("starshipweapon", True, 13, 7),
        ("starshipweapon", False, 13, 2),
    ],
)
def test_a_ships_weapon_does_what_foundry_rolls(kind, scaled, weapons, damage):
    systems = dict.fromkeys(["communications", "computers", "engines", "sensors", "structure"], 8)
    stats = {"scale": 5, "systems": systems | {"weapons": weapons}, "departments": {"security": 2}}
    item = {"name": "Array", "type": kind, "system": {"damage": 0, "includescale": scaled}}
    ship = one("a.json", {"name": "Kite", "type": "starship", "system": stats, "items": [item]})
    assert ship.profile["sheet"]["attacks"][0]["severity"] == damage


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Name,Type,Armor Class,Hit Points,CR\nBrute,giant,13,52,2"),
        (
            "a.json",
            [{"Name": "Brute", "HP": {"Value": 52, "Notes": "(7d10+14)"}, "Challenge": "2"}],
        ),
        (
            "a.json",
            {
                "Creatures": ["x"],
                "Creatures.x": {"Name": "Brute", "HP": {"Value": 52}, "AC": {"Value": 13}},
            },
        ),
        ("a.json", {"name": "Brute", "type": "npc", "system": {"attributes": {"hp": {"max": 52}}}}),
        ("a.md", "---\nname: Brute\nhp: 52\n---\nLarge."),
        ("a.txt", "Brute\nHit Points: 52\nGrit 4"),
    ],
)
def test_whatever_the_game_hit_points_are_kept(name, content):
    assert sheets(reading(name, content), "hp") == [("Brute", 52)]


@pytest.mark.parametrize("hints", [{}, {"likely": "bx"}, {"likely": "cairn"}, {"system": "plain"}])
def test_another_games_line_is_not_forced_into_one_of_ours(hints):
    lurker = one("a.md", LURKER, **hints)
    assert lurker.system != "bx"
    assert (lurker.name, lurker.profile["sheet"]["hp"]) == ("REED LURKER", 33)
    assert "2 lash (near) +4 (1d6 + snare)" in json.dumps(lurker.profile["sheet"])


def test_the_gms_choice_of_system_wins():
    lurker = one("a.md", LURKER, system="bx")
    assert (lurker.profile["level"], lurker.profile["sheet"]["alignment"]) == (7, "N")
    assert some(lurker.profile["sheet"]["attacks"][0], "count", "name", "bonus", "damage") == (
        2,
        "lash",
        4,
        "1d6",
    )
    assert one("a.txt", "Orc: AC 6, HD 1, HP 4, ML 8", system="plain").system == "plain"


def test_modifiers_are_not_taken_for_another_games_scores():
    giant = {"name": "Giant", "ac": 15, "hp": 58, "level": 12, "stats": {"str": "+6", "dex": "+2"}}
    assert one("a.json", [giant]).system == "plain"


def test_attacks_with_no_label_are_attacks_and_not_hit_dice():
    stoat = one(
        "a.md", "**Stoat**: AC6[13],HD3+1,2×claw(1d4)+bite(1d8),THAC0 16[+3],MV150',F2,ML8,N,XP50"
    )
    assert some(stoat.profile["sheet"], "hit_dice", "movement", "save_as", "alignment") == (
        "3+1",
        "150'",
        "F2",
        "N",
    )
    assert attacks(stoat) == [(2, "claw", "1d4", False), (1, "bite", "1d8", False)]


def test_each_heading_over_a_line_of_stats_is_a_record():
    text = (
        "# Beasts\n\n## Heron\n\n5 HP, 9 STR, 14 DEX, 8 WIL\n\n"
        "## Hound\n\n7 HP, 1 Armor, 12 STR, 13 DEX, 6 WIL"
    )
    assert sheets(reading("a.md", text), "hp", "str") == [("Heron", 5, 9), ("Hound", 7, 12)]


def test_a_2d20_sheet_laid_out_in_markdown_is_read():
    text = (
        "# Vane\n\n| **Control** | 9 | **Fitness** | 10 | **Presence** | 8 |\n|-|-|-|-|-|-|\n"
        "| **Daring** | 11 | **Insight** | 7 | **Reason** | 9 |\n\n"
        "| Command | Conn |\n|-|-|\n| 2 | 4 |\n\n## Focuses\n\n- Docking under fire"
    )
    sheet = one("a.md", text).profile["sheet"]
    assert (sheet["attributes"]["Daring"], sheet["skills"]) == (11, {"Command": 2, "Conn": 4})
    assert sheet["specializations"] == ["Docking under fire"]


def test_a_sites_page_goes_by_its_title_or_its_folder():
    assert one("q/index.md", '+++\ntitle = "Quell"\n+++\nTwo ledgers.').name == "Quell"
    assert one("Quell/index.md", "Two ledgers.").name == "Quell"


def test_a_heading_names_a_block_before_a_description_does():
    assert (
        one("a.md", "### Imp\n\nSmall spiteful sparks with legs\n\nAC 5 [14], HD 2, ML 8").name
        == "Imp"
    )


def test_columns_get_their_kind_and_their_share_of_merged_cells():
    text = (
        "| Hound | Tracking | War |\n|-|-|-|\n| AC | 7 | 6 |\n| HD | 4 2 | |\n| Morale | -- 9 -- |"
    )
    assert sheets(reading("a.md", text), "hit_dice", "morale") == [
        ("Tracking Hound", "4", 9),
        ("War Hound", "2", 9),
    ]


def test_a_side_table_stays_in_the_notes():
    drake = one(
        "a.md",
        "Drake: AC 3, HD 8, ML 9\n\n| Age | 1 | 2 |\n|-|-|-|\n| Hit Dice | 6 | 7 |\n"
        "| Attack Bonus | +6 | +7 |\n| Level 1 | 1 | 2 |",
    )
    assert "| Hit Dice | 6 | 7 |" in drake.profile["private_notes"]


def test_one_odd_entry_is_named_and_refuses_nothing():
    found = reading(
        "a.json", {"Crab": {"Armor Class": "5", "Hit Dice": "2"}, "Crabs": {"about": ["All"]}}
    )
    assert sheets(found, "hit_dice") == [("Crab", "2")]
    assert found.passed_over == ["“Crabs”, which has no stats"]


def test_difficulty_is_a_level_only_in_a_system_that_calls_it_so():
    text = "Name,Difficulty,HP\nTyrant,20,11"
    assert some(one("a.csv", text).profile, "level", "private_notes") == (0, "- Difficulty: 20")
    assert one("a.csv", "Name,Difficulty\nPirate,3", likely="qstar").profile["level"] == 3


def test_comments_above_a_list_are_nobody():
    found = reading("a.csv", "# Made last autumn, by me\nFerryman,2\nClerk,1")
    assert [it.name for it in found.records] == ["Ferryman", "Clerk"]
    assert found.passed_over == ["the comment “# Made last autumn, by me”"]


@pytest.mark.parametrize("morale", ["-1", "+2"])
def test_a_signed_morale_is_no_score(morale):
    bully = one(
        "a.txt",
        "Bully\nAC: 4\nHD: 4\nAttacks: 1 (maul or weapon)\n"
        f"Damage: 1d10 or weapon +3\nMorale: {morale}",
    )
    assert some(bully.profile["sheet"], "morale", "morale_note") == (None, morale)
    assert attacks(bully)[1] == (1, "weapon", "weapon +3", True)
    assert len(bully.remarks) == 2


@pytest.mark.parametrize(
    ("stats", "hp", "attack"),
    [
        ("HD 2d4 + -1, Att 1 × sting (1d4 + -1)", 4, (1, "sting", "1d4-1", False)),
        ("HD 5 to 8 (8hp per HD), Att 5 to 8 × bite (1d8)", 40, (5, "bite", "1d8", False)),
        ("HD 6 (27hp), Att 2 or 4 × blade (1d6)", 27, (2, "blade", "1d6", False)),
        ("HD 1, Att 1 × bite (1d6) SVD10 W11 P12 B13 S14", 4, (1, "bite", "1d6", False)),
    ],
)
def test_dice_and_counts_are_read_whole(stats, hp, attack):
    record = one("a.txt", f"Thing: AC 7 [12], {stats}, ML 7")
    assert (record.profile["sheet"]["hp"], attacks(record)) == (hp, [attack])


def test_hit_dice_that_are_something_else_are_not_stored():
    giant = one("a.txt", "Giant: AC 4, HD 45-75 hit points, ML 9")
    assert some(giant.profile["sheet"], "hit_dice", "hp") == ("", 60)
    assert "are not read" in giant.remarks[0]
    assert "Hit Dice" in reading("a.txt", "Runner: AC 4, HD 4 2, ML 9").records[0].problem


@pytest.mark.parametrize(
    ("written", "least", "most"), [("1-10+2", 3, 12), ("1-6-1", 0, 5), ("1-8 plus 2", 3, 10)]
)
def test_a_ranges_bonus_is_dealt(written, least, most):
    [attack] = one("a.txt", f"Ogre (AC 4, HD 4, #AT 1, D {written}, ML 10)").profile["sheet"][
        "attacks"
    ]
    formula = Damage.read(attack["damage"]).formula
    assert (formula.lowest, formula.highest, attack["effect"]) == (least, most, "")


def test_a_modules_sentence_stays_whole_and_a_block_that_is_not_read_is_named():
    text = (
        "The ogre (AC 4, HD 4, D 1-3 plus disease, ML 10) sits here.\n\n"
        "Cultist: Armor 14, Move 120, 2 Hit Dice, 9hp, Morale 8."
    )
    ogre = one("a.txt", text)
    assert ogre.profile["private_notes"].startswith("The ogre sits here.")
    assert ogre.profile["sheet"]["attacks"][0]["effect"] == "disease"
    assert "not read: “Cultist" in ogre.remarks[0]


def test_a_short_legacy_file_is_western_unless_the_gm_says():
    assert one("a.csv", "Name,Job\nIrène,Cook".encode("cp1252")).name == "Irène"
    sources = gather([("a.csv", "Name,Job\nIrčne,Cook".encode("cp1250"))])
    [found] = read_all(sources, lambda _: Hints(encoding="cp1250"))
    assert (found.records[0].name, found.is_legacy_text) == ("Irčne", True)


def test_a_creature_that_extends_another_gets_its_numbers_or_says_why_not():
    fence = "```statblock\n{}\n```".format
    base = (
        "name: Imp\nac: 13\nhp: 10\ncr: 1\nstats: [6, 17, 13, 11, 12, 14]\n"
        "actions:\n  - [Sting, Ouch.]"
    )
    boss = fence("name: Boss\nextends: Imp\nhp: 30\nactions+:\n  - [Shout, Loud.]")
    sheet = readings({"Imp.md": fence(base), "Boss.md": boss})[1].records[0].profile["sheet"]
    assert (sheet["ac"], sheet["hp"], [it["name"] for it in sheet["actions"]]) == (
        13,
        30,
        ["Sting", "Shout"],
    )
    assert "“Imp”, which is not among these files" in one("a.md", fence("monster: Imp")).remarks[0]
