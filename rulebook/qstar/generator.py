"""Spending a Difficulty's whole budget to suit a role. The method is Retinue's own."""

from collections.abc import Sequence

from rulebook.core.dice import Dice
from rulebook.qstar import budgets
from rulebook.qstar.abilities import ATTRIBUTE_OF, ATTRIBUTES, Attributes, Skills, skill_cost
from rulebook.qstar.gear import Drops
from rulebook.qstar.roles import ANIMALS, PERKS, ROLES, Role
from rulebook.qstar.sheet import Profile, Sheet

BEST = 12
TRIES = 12


def generate(level: int, role: str, dice: Dice) -> Sheet:
    chosen, grade = ROLES[role], min(level // 4, 2)
    sheet = Sheet(difficulty=level, role=chosen.name, animal=role in ANIMALS)
    sheet.attributes = _attributes(budgets.attribute_points(sheet).left, chosen, dice)
    sheet.skills = _skills(sheet, chosen, dice)
    perks = dice.shuffled(chosen.perks.split(", "))[: budgets.perks(sheet).left]
    sheet.perks = [PERKS[name].model_copy() for name in perks]
    weapons = chosen.weapons[: 1 if level < 3 else 2]
    sheet.attacks = [series[grade].model_copy() for series in weapons]
    sheet.armour, sheet.reduction = chosen.armour[grade]
    sheet.drops = _carcass(level, dice) if sheet.animal else _pockets(level, chosen, dice)
    return sheet


def role_of(profile: Profile) -> str:
    sheet = profile.sheet or Sheet()
    named = sheet.role.casefold()
    return named if named in ROLES else "beast" if sheet.animal else ""


def _attributes(points: int, role: Role, dice: Dice) -> Attributes:
    """The first point goes where the role leans most, and the rest tend the same way."""
    lean = dict(zip(ATTRIBUTES, role.lean, strict=True))
    sides = dict.fromkeys(ATTRIBUTES, 4)
    sides[max(lean, key=lean.__getitem__)] += 2
    for _ in range(points - 1):
        if lots := [name for name in sides if sides[name] < BEST for _ in range(lean[name] ** 2)]:
            sides[dice.pick(lots)] += 2
    return Attributes.model_validate(sides)


def _skills(sheet: Sheet, role: Role, dice: Dice) -> Skills:
    """A last point may fit none of the role's skills. It tries again, and at last any skill."""
    for _ in range(TRIES):
        sides = dict.fromkeys(ATTRIBUTE_OF, 4)
        left = _spend(budgets.skill_points(sheet).left, sides, role.skills.split(), sheet, dice)
        if not left:
            break
    _spend(left, sides, dice.shuffled([*ATTRIBUTE_OF]), sheet, dice)
    return Skills.model_validate(sides)


def _spend(
    points: int, sides: dict[str, int], skills: Sequence[str], sheet: Sheet, dice: Dice
) -> int:
    """Raise skills, the earlier ones more often and the first for certain. Returns what is left."""

    def price(skill: str) -> int:
        attribute = sheet.die(ATTRIBUTE_OF[skill])
        return skill_cost(sides[skill] + 2, attribute) - skill_cost(sides[skill], attribute)

    while within_reach := [it for it in skills if sides[it] < BEST and price(it) <= points]:
        lots = [
            it for at, it in enumerate(within_reach) for _ in range(12 // price(it) // (at + 1))
        ]
        first = within_reach[0]
        lagging = first == skills[0] and sides[first] < max(6, *sides.values())
        skill = first if lagging else dice.pick(lots)
        points -= price(skill)
        sides[skill] += 2
    return points


def _pockets(difficulty: int, role: Role, dice: Dice) -> Drops:
    """Mostly LOOT, with few Credits or none."""
    return Drops(
        loot=dice.between(1, difficulty),
        credits=dice.pick([0, role.purse * dice.between(1, 2 * difficulty)]),
        ammunition=dice.between(2, 6 + difficulty),
        items=[role.kit] if role.kit else [],
    )


def _carcass(difficulty: int, dice: Dice) -> Drops:
    return Drops(meat=dice.between(1, difficulty + 1), hides=dice.between(0, 1 + difficulty // 4))
