"""Rolling up a sheet, by a recipe that is Retinue's own."""

from rulebook.core.dice import Dice
from rulebook.core.people.callings import calling_named
from rulebook.core.state.roles import Roles
from rulebook.osrplus import roles, stances
from rulebook.osrplus.roles import Role
from rulebook.osrplus.sheet import ATTRIBUTES, SKILL, Attack, Profile, Sheet, Skill

BEST_ATTRIBUTE = 8
BEST_ARMOUR = 10
SHIELD = 2


def attribute_points(level: int) -> int:
    """10, and 1 more for every two levels."""
    return 10 + level // 2


def generate(level: int, role: str, dice: Dice) -> Sheet:
    chosen = roles.ROLES[role]
    return _adventurer(level, chosen, dice) if level else _non_adventurer(chosen, dice)


def role_of(profile: Profile) -> str:
    sheet = profile.sheet or Sheet()
    named = (sheet.monster_type or sheet.calling).casefold()
    return named if named in roles.ROLES else "monster" if sheet.monster_type else ""


def with_calling(sheet: Sheet, calling: str) -> Sheet:
    """Townsfolk have their calling as their trade, with its skill if it is one that we know."""
    if not (calling and sheet.calling in roles.TRADES):
        return sheet
    names = calling_named("fantasy", calling).names
    skill = next(filter(None, (roles.TRADES.get(it.capitalize()) for it in names)), "Perception")
    skills = sheet.skills if sheet.attacks else [Skill(name=skill)]
    return sheet.model_copy(update={"calling": calling, "skills": skills})


def _non_adventurer(role: Role, dice: Dice) -> Sheet:
    """1 HP, a bare d6 and one skill."""
    skills = [Skill(name=_options(role.skills)[0])]
    if role.monster:
        return Sheet(monster_type=role.name, skills=skills)
    if role.humble:
        return Sheet(calling=role.humble, skills=skills)
    trade = dice.pick(list(roles.TRADES))
    return Sheet(calling=trade, skills=[Skill(name=roles.TRADES[trade])])


def _adventurer(level: int, role: Role, dice: Dice) -> Sheet:
    scores = _attributes(level, role, dice)
    shield = role.shield and dice.roll(2) == 1
    armour = _armour(level, role, dice)
    tricks = dice.shuffled(_options(role.tricks))[: 1 + level // 4]
    sheet = Sheet.model_validate(
        scores
        | _lineage(role, dice)
        | {
            "hp": scores["mighty"] + (dice.between(level // 2 + 1, level) if role.monster else 1),
            "ap": armour,
            "defence": scores["deft"] + SHIELD * shield,
            "mp": scores["smart"] + 2 * level if role.caster else 0,
            "soak": level // 5 if role.monster else 0,
            "apr": 1 + level // 5,
            "skills": _skills(level, role, scores, dice),
            "attacks": _attacks(level, role, scores, dice),
            "stance": dice.pick(_options(role.stances)) if role.stances and level >= 2 else "",
            "lines": "\n".join([*_gear(role, armour, shield), *(f"- {it}" for it in tricks)]),
        }
    )
    if sheet.stance:
        sheet.lines += f"\n- {sheet.stance}: {stances.EFFECTS[sheet.stance]}"
    return sheet


def _options(text: str) -> list[str]:
    return text.split(", ")


def _armour(level: int, role: Role, dice: Dice) -> int:
    """A monster's hide thickens by 2 every three levels."""
    least, most = role.armour
    return min(level // 3 * 2, most) if role.monster else dice.pick(range(least, most + 1, 2))


def _attributes(level: int, role: Role, dice: Dice) -> dict[str, int]:
    """Each starts at its lean, and the rest of the points fall the same way.

    HP, attacks and damage all follow the best attribute, so it takes levels to reach the top.
    """
    best = min((4 if role.monster else 5) + level // 2, BEST_ATTRIBUTE)
    lean = dict(zip(ATTRIBUTES, role.lean, strict=True))
    scores = {name: min(max(weight - 1, 1), best) for name, weight in lean.items()}
    while sum(scores.values()) < attribute_points(level):
        below_best = [name for name in ATTRIBUTES if scores[name] < best]
        scores[dice.pick([name for name in below_best for _ in range(lean[name])])] += 1
    return scores


def _lineage(role: Role, dice: Dice) -> dict[str, str]:
    if role.monster:
        return {"monster_type": role.name}
    if not role.kits:
        return {"calling": dice.pick(list(roles.TRADES))}
    return {"calling": role.name, "kit": dice.pick(_options(role.kits))}


def _skills(level: int, role: Role, scores: dict[str, int], dice: Dice) -> list[Skill]:
    first, *others = _options(role.skills)
    score = {name: scores[it] for it, names in roles.SKILLS.items() for name in names}
    names = [first, *dice.shuffled(others)[: 1 + level // 4]]
    return [Skill(name=name, bonus=score[name] + SKILL) for name in names]


def _attacks(level: int, role: Role, scores: dict[str, int], dice: Dice) -> list[Attack]:
    """The weapons that suit its attributes come first."""

    def score(weapon: str) -> int:
        return scores["deft" if weapon in roles.LIGHT_WEAPONS else "mighty"]

    weapons = sorted(dice.shuffled(_options(role.weapons)), key=score, reverse=True)
    return [
        Attack(name=it, bonus=score(it) + SKILL, damage=str(2 + score(it) // 2))
        for it in weapons[: 1 if level < 3 else 2]
    ]


def _gear(role: Role, armour: int, shield: bool) -> list[str]:
    worn = ["Thick Hide" if role.monster else roles.ARMOUR[armour]] if armour else []
    worn += ["Shield"] if shield else []
    return [f"({', '.join(worn)})"] if worn else []


ROLES = Roles(
    labels={key: role.name for key, role in roles.ROLES.items()},
    natures={key: "creature" for key, role in roles.ROLES.items() if role.monster},
    levels=dict.fromkeys(roles.ROLES, range(1, 13)) | {"townsfolk": range(1)},
    of=role_of,
    with_calling=with_calling,
)
