"""Settling an NPC's tier, level and role from as much as the GM has said."""

from dataclasses import dataclass

from rulebook.core.dice import Dice
from rulebook.core.engine.base_system import AnyBaseSystem
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import TIERS, Tier
from rulebook.core.state.roles import Nature


@dataclass(frozen=True)
class Casting:
    tier: Tier
    level: int
    role: str


def cast(
    system: AnyBaseSystem,
    dice: Dice,
    *,
    tier: str = "",
    level: int | None = None,
    role: str = "",
    likely: str = "",
) -> Casting:
    """What is left open is rolled. An open role is the `likely` one if it can be, or a person."""
    role = _known_role(system, role)
    asked = _known_tier(tier)
    if level is None:
        level = dice.pick(_levels(system, asked or _any_tier(system, role, dice), role or likely))
    elif level not in (allowed := allowed_levels(system, asked)):
        raise Refusal(_level_refusal(system, asked, allowed))
    if not role and likely and _suits(system, likely, level):
        role = likely
    role = role or dice.pick(usual_roles(system, level, "person"))
    return Casting(asked or system.levels.tier_at(level), level, role)


def allowed_levels(system: AnyBaseSystem, tier: Tier | None = None) -> list[int]:
    """The GM may file any level in any tier, except where the tier decides the level."""
    levels = system.levels
    return [it for it in levels.all if levels.nearest(tier or levels.tier_at(it), it) == it]


def usual_roles(system: AnyBaseSystem, level: int, nature: Nature) -> list[str]:
    """Those of that nature that suit the level, or the nearest thing that the system has."""
    every = list(system.roles.labels)
    roles = [it for it in every if system.roles.nature(it) == nature] or every
    return [it for it in roles if _suits(system, it, level)] or roles or [""]


def _suits(system: AnyBaseSystem, role: str, level: int) -> bool:
    return level in system.roles.levels.get(role, system.levels.all)


def _levels(system: AnyBaseSystem, tier: Tier, role: str) -> list[int]:
    band = [it for it in system.levels.tiers[tier] if system.levels.nearest(tier, it) == it]
    return [it for it in band if _suits(system, role, it)] or band


def _any_tier(system: AnyBaseSystem, role: str, dice: Dice) -> Tier:
    """A world has more minor NPCs than major ones."""
    tiers: list[Tier] = ["minor", "minor", "minor", "notable", "notable", "major"]
    usual = [it for it in tiers if _suits(system, role, _levels(system, it, role)[0])]
    return dice.pick(usual or tiers)


def _known_tier(tier: str) -> Tier | None:
    known = next((it for it in TIERS if it == tier.casefold()), None)
    if tier and not known:
        raise Refusal(f"There is no tier “{tier}”. There are: {', '.join(TIERS)}.")
    return known


def _known_role(system: AnyBaseSystem, role: str) -> str:
    name, *details = role.casefold().split(":")
    for key, label in system.roles.labels.items():
        if role.casefold() in (key.casefold(), label.casefold()):
            return key
        if name == key and key in system.roles.details:
            return ":".join([key, *_known_details(system, key, details)])
    if role:
        roles = ", ".join(system.roles.labels) or "none"
        raise Refusal(f"{system.name} has no role “{role}”. It has: {roles}.")
    return ""


def _known_details(system: AnyBaseSystem, role: str, details: list[str]) -> list[str]:
    """One answer at most to each of the role's questions, in their order."""
    questions = system.roles.details[role]
    answers = (next((it for it in details if it in offered), "") for offered in questions.values())
    known = [answer for answer in answers if answer]
    if len(known) < len(details):
        offers = (f"{question} ({', '.join(offered)})" for question, offered in questions.items())
        raise Refusal(f"After “{role}:” give one {' and one '.join(offers)}, or either.")
    return known


def _level_refusal(system: AnyBaseSystem, tier: Tier | None, allowed: list[int]) -> str:
    if len(allowed) == len(system.levels.all):
        return f"{system.levels.name} must be from {allowed[0]} to {allowed[-1]} in {system.name}."
    where = f"for a {TIERS[tier]} NPC in {system.name}" if tier else f"in {system.name}"
    return f"{system.levels.name} must be {' or '.join(map(str, allowed))} {where}."
