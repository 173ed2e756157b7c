"""Rolling a sheet: a person by tier and role, or a ship by Scale and Crew Quality."""

from collections.abc import Sequence

from rulebook.core.dice import Dice
from rulebook.core.state.profile import Tier
from rulebook.core.state.roles import Roles
from rulebook.twod20 import roles
from rulebook.twod20.house_rules import Names
from rulebook.twod20.sheet import (
    CREW_RATINGS,
    CREWS,
    DEPARTMENTS,
    LEVELS,
    SCALES,
    SYSTEMS,
    Attack,
    Crew,
    Effect,
    Escalation,
    Profile,
    Sheet,
    SpecialRule,
    Systems,
    usual_personal_threat,
)
from rulebook.twod20.tiers import SCALES_BY_TIER, USUAL, Spread

DETAILS = {
    "ship": {
        "Scale": {str(it): f"{it}: {hull}" for it, hull in zip(SCALES, roles.HULLS, strict=True)},
        "Crew Quality": {str(crew): CREWS[crew] for crew in CREW_RATINGS},
    }
}
USUAL_LEVELS = {
    f"ship:{scale}{crew}": range(LEVELS[tier], LEVELS[tier] + 1)
    for tier, scales in SCALES_BY_TIER.items()
    for scale in scales
    for crew in ("", *(f":{it}" for it in CREW_RATINGS))
}
USUAL_CREWS: dict[Tier, tuple[Crew, ...]] = {
    "minor": ("basic", "proficient"),
    "notable": ("proficient", "talented"),
    "major": ("talented", "exceptional"),
}


def blank(attributes: Names, skills: Names) -> Sheet:
    return Sheet(
        attributes=dict.fromkeys(attributes, 8),
        skills=dict.fromkeys(skills, 1),
        departments=dict.fromkeys(DEPARTMENTS, 2),
    )


def generate(tier: Tier, role: str, dice: Dice, attributes: Names, skills: Names) -> Sheet:
    role, *details = role.split(":")
    if role == "ship":
        scales = [it for it in SCALES if str(it) in details] or SCALES_BY_TIER[tier]
        crews = [it for it in CREW_RATINGS if it in details] or USUAL_CREWS[tier]
        return _ship(dice.pick(scales), dice.pick(crews), dice)
    return _person(tier, role if role in roles.PEOPLE else "civilian", dice, attributes, skills)


def role_of(profile: Profile) -> str:
    if profile.sheet is None:
        return ""
    if profile.sheet.scale:
        return "ship"
    return next((it for it in profile.sheet.role.casefold().split() if it in roles.PEOPLE), "")


def _person(tier: Tier, key: str, dice: Dice, attributes: Names, skills: Names) -> Sheet:
    role, usual = roles.PEOPLE[key], USUAL[tier]
    values = _some(roles.BEAST_VALUES if key == "beast" else roles.VALUES, usual.values, dice)
    return Sheet(
        role=role.label,
        attributes=_deal(usual.attributes, attributes, role, dice),
        skills=_deal(usual.skills, skills, role, dice),
        specializations=_some(role.specializations.split(", "), usual.specializations, dice),
        values=values,
        protection=role.protection,
        personal_threat=usual_personal_threat(tier, len(values)),
        attacks=[role.attack.model_copy()],
        special_rules=_rules(role, dice.pick(usual.special_rules), dice),
        escalations=[_escalation(role, dice)],
    )


def _some(options: Sequence[str], counts: range, dice: Dice) -> list[str]:
    return dice.shuffled(options)[: dice.pick(counts)]


def _deal(spread: Spread, names: Names, role: roles.Role, dice: Dice) -> dict[str, int]:
    """The best ratings go to what the role favours, and the rest fall where they may."""
    favoured = [name for name in role.favours.split() if name in names]
    others = dice.shuffled([name for name in names if name not in favoured])
    return dict(zip([*favoured, *others], _varied(spread, dice), strict=True))


def _varied(spread: Spread, dice: Dice) -> list[int]:
    """Where only the total is fixed, move a few points about."""
    ratings = list(spread.ratings)
    for _ in range(6):
        giver, taker = dice.shuffled(range(len(ratings)))[:2]
        if all(it in (spread.bounds or ()) for it in (ratings[giver] - 1, ratings[taker] + 1)):
            ratings[giver] -= 1
            ratings[taker] += 1
    return sorted(ratings, reverse=True)


def _rules(role: roles.Role, count: int, dice: Dice) -> list[SpecialRule]:
    effects: list[Effect] = ["threatening", "familiarity", "guidance"]
    main, *others = role.tasks.split("; ")
    name, _, text = role.trick.partition(": ")
    rules = [
        SpecialRule(effect="proficiency", text=main),
        SpecialRule(name=name, text=text, cost=2),
        *(
            SpecialRule(effect=effect, text=task)
            for effect, task in zip(dice.shuffled(effects), others, strict=False)
        ),
    ]
    return rules[:count]


def _escalation(role: roles.Role, dice: Dice) -> Escalation:
    attack = role.attack
    heavier = {"name": f"{attack.name}, all out", "severity": attack.severity + 1}
    return dice.pick(
        [
            Escalation(name="Hard to hurt", protection=1),
            Escalation(name="Holding nothing back", attack=attack.model_copy(update=heavier)),
            Escalation(name="Forewarned", trait="Ready and waiting"),
        ]
    )


def _ship(scale: int, crew: Crew, dice: Dice) -> Sheet:
    """Systems rise with Scale. Shields are Scale + Structure + Security."""
    middle = 7 + scale // 2
    ratings = dice.shuffled([middle + step for step in (1, 1, 0, 0, -1, -1)])
    systems = Systems.model_validate(dict(zip(SYSTEMS, ratings, strict=True)))
    departments = dict(zip(DEPARTMENTS, dice.shuffled((3, 3, 2, 2, 1, 1)), strict=True))
    guns = Attack(name=dice.pick(roles.GUNS), severity=scale + 2)
    torpedoes = Attack(name="Torpedoes", severity=scale + 3, qualities="Piercing")
    return Sheet(
        role=roles.HULLS[scale - 1],
        scale=scale,
        crew=crew,
        systems=systems,
        departments=departments,
        shields=scale + systems.structure + departments["Security"],
        resistance=(scale + 1) // 2,
        attacks=[guns],
        special_rules=[SpecialRule(effect="proficiency", text=dice.pick(roles.SHIP_TASKS))],
        escalations=[
            Escalation(name="Torpedo racks", attack=torpedoes),
            Escalation(name="Extra plating", protection=1),
        ],
    )


ROLES = Roles(
    labels={**{key: role.label for key, role in roles.PEOPLE.items()}, "ship": "Ship"},
    natures={"beast": "creature", "ship": "vessel"},
    levels=USUAL_LEVELS,
    details=DETAILS,
    of=role_of,
)
