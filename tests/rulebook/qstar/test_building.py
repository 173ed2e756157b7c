import pytest
from pydantic import ValidationError

from rulebook.qstar import budgets
from rulebook.qstar.sheet import Profile
from rulebook.registry import SYSTEMS

QSTAR = SYSTEMS["qstar"]
WOLF = {
    "attributes": {"body": 8},
    "skills": {"melee": 6, "stealth": 8, "search": 6, "survival": 6},
    "pace": 10,
}


def npc(difficulty, **sheet):
    return Profile(name="Vess", level=difficulty, sheet=sheet)


def allowances(sheet):
    each = (budgets.attribute_points, budgets.skill_points, budgets.perks)
    return tuple(budget(sheet).allowed for budget in each)


def test_difficulty_1():
    sheet = npc(1).sheet
    assert allowances(sheet) == (3, 5, 0)
    assert (sheet.health, sheet.parry, sheet.number("perception")) == (15, 3, 3)


def test_difficulty_4():
    sheet = npc(4).sheet
    assert allowances(sheet) == (6, 14, 2)
    assert (sheet.health, sheet.parry, sheet.number("technology")) == (30, 6, 4)


@pytest.mark.parametrize(
    ("buys", "allowed"), [("skills", (6, 17, 2)), ("attribute", (7, 14, 2)), ("perk", (6, 14, 3))]
)
def test_a_flaw_buys_one_thing(buys, allowed):
    assert allowances(npc(4, flaws=[{"name": "Vain", "buys": buys}]).sheet) == allowed


def test_difficulty_12_has_every_attribute_at_d12_with_2_points_left():
    profile = npc(12, attributes={"body": 12, "mind": 12, "soul": 12})
    assert (profile.sheet.health, allowances(profile.sheet)[2]) == (70, 6)
    assert QSTAR.guidelines(profile)[0].finding == "12 of 14, 2 left"
    assert not QSTAR.faults(profile)


def test_the_sources_wolf_is_2_over_and_allowed():
    wolf = npc(1, **WOLF)
    skills = QSTAR.guidelines(wolf)[1]
    assert (skills.finding, skills.met) == ("7 of 5, 2 over", False)
    assert (wolf.sheet.number("pace"), wolf.sheet.health, QSTAR.faults(wolf)) == (10, 15, {})


def test_a_third_trait_is_over():
    traits = [{"name": name} for name in ("Tall", "Loud", "Late")]
    assert QSTAR.guidelines(npc(1, traits=traits))[3].finding == "3 of 2, 1 over"


@pytest.mark.parametrize(
    ("kind", "name", "number", "value"),
    [
        ("perks", "Healthy", "health", 35),
        ("perks", "lightning reflexes", "initiative", 2),
        ("perks", "Resourceful", "resources", 5),
        ("perks", "Scientist", "technology", 5),
        ("perks", "Wealthy", "influence", 5),
        ("flaws", "Lame", "pace", 3),
        ("flaws", "Incurious", "technology", 3),
        ("flaws", "Poor", "influence", 3),
        ("flaws", "Unimaginative", "resources", 3),
    ],
)
def test_a_suggested_name_is_enough_to_make_its_change(kind, name, number, value):
    sheet = npc(4, attributes={"body": 10}, **{kind: [{"name": name}]}).sheet
    assert sheet.number(number) == value


def test_versatile_gives_a_skill_point_and_light_footed_adds_to_stealth():
    sheet = npc(4, perks=[{"name": "Versatile"}, {"name": "Light footed"}]).sheet
    assert (allowances(sheet)[1], sheet.bonus("stealth")) == (15, 1)


@pytest.mark.parametrize(("flaw", "search", "seeing"), [("One-eyed", -2, 4), ("Blind", -4, 2)])
def test_a_change_to_see_bears_on_search_and_stands_beside_perception(flaw, search, seeing):
    profile = npc(4, flaws=[{"name": flaw}])
    assert (profile.sheet.bonus("search"), profile.sheet.bonus("melee")) == (search, 0)
    assert f"Perception 6 ({seeing} to see)" in QSTAR.stat_block(profile)


def test_the_gms_own_change_replaces_the_suggested_one():
    sheet = npc(1, perks=[{"name": "Healthy", "changes": "parry", "by": 2}]).sheet
    assert (sheet.health, sheet.parry) == (15, 5)


def test_changes_never_take_health_below_1_or_other_numbers_below_0():
    sheet = npc(1, adjustments={"health": -40, "pace": -9, "initiative": -3}).sheet
    assert (sheet.health, sheet.number("pace"), sheet.number("initiative")) == (1, 0, -3)


def test_the_json_follows_the_difficulty_however_that_is_changed():
    profile = npc(1, skills={"Light Weapons": 8}, adjustments={"parry": 1})
    restored = Profile.model_validate(profile.model_dump() | {"level": 4})
    profile.level = 4
    for changed in (profile, restored):
        sheet = changed.model_dump()["sheet"]
        assert (sheet["health"], sheet["parry"]) == (30, 7)
        assert sheet["attributes"] == {"body": 4, "mind": 4, "soul": 4}
        assert sheet["skills"]["light_weapons"] == 8


def test_a_stated_health_is_kept_as_an_adjustment():
    sheet = npc(2, health=26, perks=[{"name": "Healthy"}]).sheet
    assert (sheet.health, sheet.adjustments.health) == (26, 1)


@pytest.mark.parametrize("difficulty", [-1, 100, 2.5, "tough"])
def test_a_difficulty_that_makes_no_sense_is_told_the_range(difficulty):
    with pytest.raises(ValidationError, match="Difficulty must be a whole number from 1 to 99"):
        npc(difficulty)


def test_only_an_npc_with_no_sheet_can_go_without_a_difficulty():
    assert QSTAR.faults(Profile(name="Vess")) == {}
    assert QSTAR.faults(npc(0)) == {"level": "Difficulty must be a whole number from 1 to 99."}
