"""Guessing which of one system's roles is most like an NPC from another."""

import re
from collections.abc import Iterable

from rulebook.core.engine.system import AnySystem
from rulebook.core.people.casting import usual_roles
from rulebook.core.state.profile import Profile
from rulebook.core.state.roles import Nature

# The roles to try, best first, and the words that call for them.
KIN = {
    "fighter soldier": "fighter soldier warrior guard security trooper marine mercenary dwarf",
    "barbarian brute fighter soldier": "barbarian brute berserker raider thug",
    "paladin fighter soldier": "paladin knight",
    "officer fighter soldier": "officer leader commander captain chief warlord",
    "ranger scout fighter soldier": "ranger scout hunter archer sniper marksman explorer pilot",
    "thief smuggler": "thief smuggler rogue criminal bandit brigand pirate buccaneer halfling",
    "spy thief smuggler": "spy assassin burglar",
    "cleric medic": "cleric medic healer doctor surgeon priest acolyte cultist",
    "mage magic scientist": "mage magic scientist scholar wizard sorcerer witch druid elf",
    "engineer mage magic": "engineer technician mechanic hacker",
    "bard diplomat commoner": "bard diplomat envoy noble minstrel",
    "trader townsfolk civilian commoner": (
        "trader townsfolk civilian commoner merchant pedlar pilgrim worker farmer barmaid "
        "innkeeper smith porter cook"
    ),
    "beast creature monster": (
        "beast animal wolf bear rat dog hound cat boar horse snake spider bat lion ape"
    ),
    "undead monster creature beast": (
        "undead dead skeleton zombie ghoul ghost wight wraith mummy vampire lich spectre"
    ),
    "monster creature beast": "monster creature dragon troll ogre giant goblin orc demon alien",
}


def guess_role(profile: Profile, source: AnySystem, target: AnySystem) -> str:
    """By the NPC's own role and then its name; failing those, by what sort of thing it is."""
    own = source.roles.of(profile)
    nature = source.roles.nature(own)
    if nature == "vessel" and nature not in target.roles.natures.values():
        nature = "creature"
    name, summary = _words(profile.name)[::-1], _words(source.summary(profile))
    # "Monster" says less about a wolf than its name does. A fighter called Wolf is a fighter.
    clues = [*_words(own), *summary, *name] if nature == "person" else [*name, *_words(own)]
    if nature == "person" and profile.sheet and profile.fighting_level:
        clues.append("fighter")
    roles = [it for it in target.roles.labels if not own or target.roles.nature(it) == nature]
    return _likest(clues, roles, target) or _fallback(profile, target, nature)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def _likest(clues: Iterable[str], roles: list[str], target: AnySystem) -> str:
    labels = target.roles.labels
    called = {word: it for it in reversed(roles) for word in _words(f"{it} {labels[it]}")}
    for clue in clues:
        kin = next((best.split() for best, words in KIN.items() if clue in words.split()), [])
        if role := next((called[word] for word in (clue, *kin) if word in called), ""):
            return role
    return ""


def _fallback(profile: Profile, target: AnySystem, nature: Nature) -> str:
    level = target.levels.nearest(profile.tier, profile.fighting_level)
    return usual_roles(target, level, nature)[0]
