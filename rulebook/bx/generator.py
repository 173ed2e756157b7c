"""One classed character of a given level, or else a plain creature."""

import re

from rulebook.bx.classes import HIGHEST_LEVELS, class_named, plain_hit_dice
from rulebook.bx.sheet import NORMAL_HUMAN, Attack, Profile, Sheet
from rulebook.core.dice import Dice
from rulebook.core.state.roles import Roles

_PAST_THEIR_LIMIT = {"dwarf": "fighter", "elf": "magic_user", "halfling": "fighter"}
_WEAPON = re.compile(r"weapon|sword|dagger|mace|spear|axe|bow\b", re.IGNORECASE)
_BITES = ("1d3", "1d6", "1d8", "1d10", "2d6", "2d8", "3d6", "3d8", "4d8")


def generate(level: int, role: str, dice: Dice) -> Sheet:
    """A demihuman past the limit of their class takes the nearest human one."""
    from rulebook.bx import library

    for class_id in (role or "fighter", _PAST_THEIR_LIMIT.get(role, "")):
        if 1 <= level <= HIGHEST_LEVELS.get(class_id, 0):
            return library.adventurer(class_id, level, dice)
    return _creature(level, dice, armed=role != "monster")


def _creature(level: int, dice: Dice, *, armed: bool) -> Sheet:
    from rulebook.bx import library

    hit_dice = plain_hit_dice(level)
    if armed and not level:
        commoner = {"hp": hit_dice.roll(dice), "movement": "120’ (40’)"}
        return NORMAL_HUMAN.model_copy(update=commoner, deep=True)
    thac0, saves, xp = library.by_hit_dice(hit_dice)
    damage = _BITES[min((level + 1) // 2, len(_BITES) - 1)]
    return Sheet(
        alignment="Neutral",
        movement="120’ (40’)",
        ac=max(9 - level // 2 - dice.roll(3), -2),
        hit_dice=str(hit_dice),
        hp=hit_dice.roll(dice),
        thac0=thac0,
        morale=min(5 + level // 4 + dice.roll(3), 11),
        xp=xp,
        attacks=[Attack(name="weapon" if armed else "bite", damage=damage)],
        saves=saves,
    )


def role_of(profile: Profile) -> str:
    """Of something that has no class but fights with weapons, only its name tells more."""
    sheet = profile.sheet or NORMAL_HUMAN
    if sheet.calling:
        return class_named(sheet.calling)
    return "" if any(_WEAPON.search(it.name) for it in sheet.attacks) else "monster"


ROLES = Roles(
    labels={
        **{it: it.replace("_", "-").capitalize() for it in HIGHEST_LEVELS},
        "commoner": "Commoner",
        "monster": "Monster",
    },
    natures={"monster": "creature"},
    levels={
        **{it: range(1, highest + 1) for it, highest in HIGHEST_LEVELS.items()},
        "commoner": range(1),
    },
    of=role_of,
)
