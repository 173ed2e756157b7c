import json

import pytest

from tests.npcs.importing.reading import one, reading, some


def item(kind, name, **stats):
    return {"type": kind, "name": name, "system": stats}


def monster(name="Toad", items=(), **stats):
    usual = {"hp": {"hd": "2d8+2", "max": 11}, "ac": {"value": 7}, "aac": {"value": 12}}
    usual |= {"thac0": {"value": 17}, "details": {"morale": "6", "xp": 25}}
    return {"_id": name, "name": name, "type": "monster", "data": usual | stats, "items": items}


def officer(items=(), **stats):
    usual = {"attributes": {"control": {"value": "9"}}, "disciplines": {"conn": {"value": 2}}}
    return {"name": "Vane", "type": "character", "system": usual | stats, "items": items}


@pytest.mark.parametrize(
    ("down", "up", "ac"),
    [(7, 12, 7), (0, 14, 5), (4, 0, 4), (0, 19, 0), (9, 15, 4), (99, -80, None), (11, 8, 11)],
)
def test_of_two_armour_classes_the_one_that_was_filled_in_is_believed(down, up, ac):
    toad = one("a.json", monster(ac={"value": down}, aac={"value": up}))
    assert (toad.profile["sheet"]["ac"], toad.armour) == (ac, "")


@pytest.mark.parametrize(
    ("formula", "dice", "level"),
    [("1d8-1", "1-1", 0), ("1d8/2", "½", 0), ("6d8 + 3", "6+3", 6), ("6hd", "6", 6), ("3", "3", 3)],
)
def test_a_formula_becomes_hit_dice(formula, dice, level):
    toad = one("a.json", monster(hp={"hd": formula, "max": 9})).profile
    assert (toad["sheet"]["hit_dice"], toad["level"]) == (dice, level)


def test_weapons_of_one_colour_are_used_together():
    weapons = [
        item("weapon", "Claw", damage="1d4", pattern="red", counter={"max": 2}),
        item("weapon", "Spit", damage="1d6", pattern="blue"),
        item("weapon", "Bite", damage="1d8", pattern="red"),
    ]
    attacks = one("a.json", monster(items=weapons)).profile["sheet"]["attacks"]
    assert [some(it, "name", "count", "instead") for it in attacks] == [
        ("Claw", 2, False),
        ("Bite", 1, False),
        ("Spit", 1, True),
    ]


def test_a_characters_armour_class_is_worked_out_from_what_they_wear():
    worn = [
        item("armor", "Chain", type="heavy", ac={"value": 5}, equipped=True),
        item("armor", "Plate", type="heavy", ac={"value": 3}, equipped=False),
        item("armor", "Shield", type="shield", ac={"value": 1}, equipped=True),
    ]
    stats = {"ac": {"value": 0}, "scores": {"dex": {"value": 16}}}
    actor = monster(items=worn, details={"class": "Cleric", "level": 3}, **stats)
    cleric = one("a.json", actor | {"type": "character"}).profile
    assert (cleric["level"], *some(cleric["sheet"], "ac", "calling")) == (3, 2, "Cleric")


def test_html_keeps_its_words_and_loses_its_pictures_and_links():
    html = '<p>Eats <b>@UUID[Actor.x1]{flies}</b>.<img src="http://elsewhere.test/a.png"></p>'
    toad = one("a.json", monster(details={"biography": html}) | {"img": "worlds/toad.png"})
    assert some(toad.profile, "private_notes", "public_notes") == ("Eats **flies**.", "")


def test_in_a_pack_the_last_line_wins_and_a_broken_one_is_named():
    lines = [monster("Toad"), monster("Newt"), monster("Toad", thac0={"value": 12})]
    lines += [{"_id": "Newt", "$$deleted": True}, {"_id": "x", **item("weapon", "Axe", cost=1)}]
    pack = reading("a.db", "\n".join([*map(json.dumps, lines), '{"name": "Half']))
    toad, broken = pack.records
    assert (toad.place, toad.profile["sheet"]["thac0"], len(pack.passed_over)) == ("line 3", 12, 1)
    assert broken.problem.startswith("It is not valid JSON at line 6")


def test_yaml_reads_as_json_does():
    text = "name: Toad\ntype: monster\nsystem:\n  hp: {hd: 1d8-1, max: 3}\n  ac: {value: 7}\n"
    toad = one("a.yml", text + "  thac0: {value: 19}\n  retainer: {enabled: false, wage: null}")
    assert some(toad.profile["sheet"], "ac", "hit_dice", "hp") == (7, "1-1", 3)
    assert toad.profile["private_notes"] == ""


def test_basic_fantasys_numbers_move_to_our_scale():
    stats = {"armorClass": {"value": 11}, "attackBonus": {"value": 1}, "hitPoints": {"max": 5}}
    stats["hitDice"] = {"number": 1, "size": "d8", "mod": 1}
    claws = [item("weapon", "2 Claws", damage={"value": "1d4"})]
    actor = {"name": "Imp", "type": "monster", "system": stats, "items": claws}
    sheet = one("a.json", actor).profile["sheet"]
    assert some(sheet, "ac", "thac0", "hit_dice") == (9, 19, "1+1")
    assert some(sheet["attacks"][0], "name", "count", "damage") == ("Claws", 2, "1d4")


@pytest.mark.parametrize(
    ("stored", "tier", "is_guess"), [("minor", "notable", True), ("major", "major", False)]
)
def test_minor_is_only_a_default_so_it_is_not_believed(stored, tier, is_guess):
    vane = one("a.json", officer([item("value", "Ask twice")], npcType=stored))
    assert (vane.profile["tier"], vane.tier_is_guessed) == (tier, is_guess)


def test_a_weapon_that_is_there_for_each_edition_counts_once():
    both = {"stun": True, "deadly": True, "hiddenx": 1}
    weapons = [
        item("characterweapon", "Phaser", damage=2),
        item("characterweapon2e", "Phaser", damage=4, range="ranged", qualities=both),
    ]
    assert one("a.json", officer(weapons)).profile["sheet"]["attacks"] == [
        {"name": "Phaser", "severity": 4, "harm": "either", "qualities": "Ranged, Hidden 1"}
    ]


def test_what_has_no_field_goes_to_the_notes():
    vane = one("a.json", officer([item("item", "Tricorder")], rank="Captain"))
    assert vane.profile["private_notes"] == "- Rank: Captain\n- Tricorder: item"


def test_an_unknown_game_keeps_its_numbers_as_text():
    stats = {"abilities": {"str": {"value": 8}}}
    imp = one("a.json", {"name": "Imp", "type": "npc", "system": stats})
    assert (imp.system, imp.profile["sheet"]) == ("", None)
    assert imp.profile["private_notes"] == "- Abilities str: 8"


def test_an_attack_bonus_is_believed_over_a_new_sheets_thac0():
    assert one("a.json", monster(thac0={"value": 19, "bba": 5})).profile["sheet"]["thac0"] == 14


def test_a_suit_of_armour_may_have_only_its_ascending_number():
    chain = item("armor", "Chain", ac={"value": 9}, aac={"value": 14}, equipped=True)
    assert one("a.json", monster(items=[chain]) | {"type": "character"}).profile["sheet"]["ac"] == 5


def test_odd_numbers_on_a_sheet_are_kept_without_breaking_the_monster():
    darts = item("weapon", "Darts", damage="1d4", counter={"value": 2, "max": 30})
    odd = {"ac": {}, "aac": {}, "hp": {"hd": "2d8*", "value": -3}, "details": {"morale": 13}}
    toad = one("a.json", monster(items=[darts], saves={"death": {"value": 12}}, **odd)).profile
    assert some(toad["sheet"], "ac", "hit_dice", "hp", "morale_note") == (9, "2*", 9, "13")
    assert toad["sheet"]["attacks"][0]["count"] == 1
    assert toad["private_notes"] == "- Saves death: 12\n- Darts: (counter max 30)"


@pytest.mark.parametrize(
    ("ac", "dice", "bonus", "read"),
    [(13, 9, 1, (7, None)), (13, 9, 8, (7, 12)), (0, 1, 1, (None, 19))],
)
def test_basic_fantasys_blanks_are_not_taken_for_numbers(ac, dice, bonus, read):
    stats = {"armorClass": ac, "attackBonus": bonus, "hitPoints": {"max": 40}}
    stats["hitDice"] = {"number": dice, "size": "d8"}
    imp = one("a.json", {"name": "Imp", "type": "monster", "system": stats})
    assert some(imp.profile["sheet"], "ac", "thac0") == read


@pytest.mark.parametrize(("kind", "shields"), [("starshipweapon", 11), ("starshipweapon2e", 15)])
def test_shields_that_the_file_does_not_store_are_worked_out(kind, shields):
    names = ("communications", "computers", "engines", "sensors", "structure", "weapons")
    stats = {"systems": dict.fromkeys(names, 8), "departments": {"security": 2}, "scale": 4}
    stats |= {"shields": {"value": 0}, "shieldmod": 1}
    ship = {"name": "Tern", "type": "starship", "system": stats, "items": [item(kind, "Lance")]}
    assert one("a.json", ship).profile["sheet"]["shields"] == shields


@pytest.mark.parametrize("scale", ["ac", "aac"])
def test_a_characters_bonus_to_armour_class_counts_on_either_scale(scale):
    actor = monster(**{scale: {"mod": 2}}) | {"type": "character"}
    assert one("a.json", actor).profile["sheet"]["ac"] == 7
