"""Guessing which of one system's roles is most like an NPC from another."""

import re
from collections.abc import Iterable

from rulebook.core.people.casting import nature_of, usual_roles
from rulebook.core.people.nature import Nature
from rulebook.core.profile import Profile
from rulebook.core.system import AnySystem

# Words for much the same thing. In each line, those that make the best role come first.
KIN = [
    line.split()
    for line in (
        "fighter soldier warrior guard security trooper marine mercenary veteran brute thug dwarf",
        "barbarian brute berserker raider fighter soldier",
        "paladin knight fighter soldier",
        "officer leader commander captain chief warlord fighter soldier",
        "ranger scout hunter archer sniper marksman pilot explorer halfling",
        "thief rogue scoundrel criminal smuggler spy assassin bandit pirate burglar",
        "cleric medic healer doctor priest acolyte cultist surgeon",
        "mage magic scientist scholar wizard sorcerer witch elf engineer technician hacker",
        "bard diplomat trader envoy noble merchant minstrel",
        "townsfolk civilian commoner trader worker farmer barmaid innkeeper smith porter",
        "beast animal creature wolf bear rat dog hound cat boar horse snake spider bat lion ape",
        "undead monster skeleton zombie ghoul ghost wight wraith mummy vampire lich spectre",
        "monster creature beast dragon troll ogre giant goblin orc demon alien",
    )
]


def guess_role(profile: Profile, source: AnySystem, target: AnySystem) -> str:
    """By the NPC's own role and then its name; failing those, by what sort of thing it is."""
    own = source.role_of(profile)
    nature = nature_of(source, own)
    if nature == "vessel" and nature not in target.role_natures.values():
        nature = "creature"
    name, summary = _words(profile.name)[::-1], _words(source.summary(profile))
    # "Monster" says less about a wolf than its name does. A fighter called Wolf is a fighter.
    clues = [*_words(own), *summary, *name] if nature == "person" else [*name, *_words(own)]
    roles = [it for it in target.roles if not own or nature_of(target, it) == nature]
    return _likest(clues, roles, target) or _fallback(profile, target, nature)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def _likest(clues: Iterable[str], roles: list[str], target: AnySystem) -> str:
    called = {word: it for it in reversed(roles) for word in _words(f"{it} {target.roles[it]}")}
    for clue in clues:
        alike = [clue, *(word for line in KIN if clue in line for word in line)]
        if role := next((called[word] for word in alike if word in called), ""):
            return role
    return ""


def _fallback(profile: Profile, target: AnySystem, nature: Nature) -> str:
    return usual_roles(target, target.level_for(profile.tier, profile.level), nature)[0]
