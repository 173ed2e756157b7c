"""Guessing which of a system's roles is most like a calling, or an NPC from another system."""

import re
from collections.abc import Iterable

from rulebook.core.engine.base_system import AnyBaseSystem
from rulebook.core.people.callings import Calling
from rulebook.core.people.casting import usual_roles
from rulebook.core.state.profile import Profile
from rulebook.core.state.roles import Nature
from rulebook.core.words import head_phrase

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
SAME = {"townsfolk": "civilian", "commoner": "civilian", "magic": "mage"}
"""The word that the callings use for a role that a system names otherwise."""
CREATURES = {
    *(word for best, words in KIN.items() if "creature" in best for word in words.split()),
    *("bugbear", "gnoll", "hobgoblin", "kobold", "troglodyte"),
}


def guess_role(profile: Profile, source: AnyBaseSystem, target: AnyBaseSystem) -> str:
    """By the NPC's own role and then its name; failing those, by what sort of thing it is."""
    own = source.roles.of(profile)
    nature = source.roles.nature(own)
    if nature == "vessel" and nature not in target.roles.natures.values():
        nature = "creature"
    name, summary = _words(profile.name)[::-1], _words(source.summary(profile))
    trade = [] if profile.sheet else _words(profile.calling)[::-1]
    # "Monster" says less about a wolf than its name does. A fighter called Wolf is a fighter.
    clues = [*_words(own), *summary, *trade, *name] if nature == "person" else [*name, *_words(own)]
    if nature == "person" and profile.sheet and profile.fighting_level:
        clues.append("fighter")
    roles = [it for it in target.roles.labels if not own or target.roles.nature(it) == nature]
    return _likest(clues, roles, target) or _fallback(profile, target, nature)


def role_for(calling: Calling, system: AnyBaseSystem) -> str:
    """A role that the name or the calling's list has outright, or else the most like one."""
    nature, said = nature_of(calling), _words(head_phrase(calling.name))[::-1]
    roles = [it for it in system.roles.labels if system.roles.nature(it) == nature]
    outright = (
        role
        for word in (*said, *calling.roles)
        for role in roles
        if word in role_words(role, system)
    )
    return next(outright, "") or _likest([*calling.roles, *said, "civilian"], roles, system)


def nature_of(calling: Calling) -> Nature:
    """By its last word: a rat is a creature, and a rat-catcher is not."""
    last = "".join(_words(head_phrase(calling.name))[-1:])
    return "creature" if last in CREATURES else "person"


def role_words(role: str, system: AnyBaseSystem) -> set[str]:
    words = _words(f"{role} {system.roles.labels.get(role, '')}")
    return {*words, *(SAME.get(word, word) for word in words)}


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def _likest(clues: Iterable[str], roles: list[str], target: AnyBaseSystem) -> str:
    called = {word: it for it in reversed(roles) for word in role_words(it, target)}
    for clue in clues:
        kin = next((best.split() for best, words in KIN.items() if clue in words.split()), [])
        if role := next((called[word] for word in (clue, *kin) if word in called), ""):
            return role
    return ""


def _fallback(profile: Profile, target: AnyBaseSystem, nature: Nature) -> str:
    level = target.levels.nearest(profile.tier, profile.fighting_level)
    return usual_roles(target, level, nature)[0]
