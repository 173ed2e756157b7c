import pytest

from rulebook.core.dice import Dice
from rulebook.qstar import budgets
from rulebook.qstar.generator import generate
from rulebook.qstar.roles import ROLES
from rulebook.registry import SYSTEMS

STARTERS = SYSTEMS["qstar"].starters()


def left_over(sheet):
    each = (budgets.attribute_points, budgets.skill_points, budgets.perks)
    return tuple(budget(sheet).left for budget in each)


@pytest.mark.parametrize("role", ROLES)
def test_points_are_left_only_when_nothing_can_be_raised(role):
    for difficulty, spare in zip(range(1, 13), [0] * 10 + [1, 2], strict=True):
        for seed in range(4):
            sheet = generate(difficulty, role, Dice(seed))
            assert left_over(sheet) == (spare, 0, 0), (difficulty, seed)


def test_difficulty_12_is_generated_as_the_rules_have_it():
    sheet = generate(12, "soldier", Dice(1))
    assert (sheet.health, sheet.parry, len(sheet.perks)) == (70, 14, 6)
    assert dict(sheet.attributes) == {"body": 12, "mind": 12, "soul": 12}


@pytest.mark.parametrize(
    ("role", "skill"), [("medic", "medicine"), ("trader", "commerce"), ("beast", "melee")]
)
def test_no_skill_is_better_than_the_one_a_role_is_for(role, skill):
    for seed in range(20):
        skills = dict(generate(5, role, Dice(seed)).skills)
        assert skills[skill] == max(skills.values())


def test_a_beast_uses_no_tools_and_yields_no_gear():
    for seed in range(60):
        sheet = generate(1 + seed % 12, "beast", Dice(seed))
        assert {sheet.die(it) for it in ("lockpick", "light_weapons", "science")} == {4}
        assert {thing.kind for thing in sheet.belongings} <= {"meat", "hides"}


def test_there_are_starters_of_every_tier_and_animals_among_them():
    assert len(STARTERS) >= 18
    assert {it.tier for it in STARTERS} == {"minor", "notable", "major"}
    assert sum(it.sheet.animal for it in STARTERS) == 6


@pytest.mark.parametrize("starter", STARTERS, ids=lambda it: it.name)
def test_a_starter_spends_its_budget_and_is_read_whole(starter):
    assert left_over(starter.sheet) == (2 if starter.level == 12 else 0, 0, 0)
    assert (starter.sheet.lines, bool(starter.public_notes), len(starter.tags)) == ("", True, 1)
