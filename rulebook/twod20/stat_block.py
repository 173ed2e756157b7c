"""A 2d20 NPC as text. `reader` reads it back."""

from collections.abc import Mapping

from rulebook.core.state.profile import TIERS
from rulebook.twod20.sheet import (
    CREWS,
    HARMS,
    NO_SHEET,
    Attack,
    Escalation,
    Profile,
    Sheet,
    SpecialRule,
)


def summary(profile: Profile) -> str:
    """Without the tier, which pages put beside it."""
    sheet = profile.sheet or NO_SHEET
    if sheet.scale:
        crew = "" if sheet.crew == "players" else f", {sheet.crew.title()} crew"
        return f"Scale {sheet.scale} {sheet.role or 'ship'}{crew}"
    return sheet.role or "NPC"


def write(profile: Profile) -> str:
    sheet = profile.sheet
    kind = f"{TIERS[profile.tier]} {'ship' if sheet and sheet.scale else 'NPC'}"
    lines = [profile.name, f"{kind}: {sheet.role}" if sheet and sheet.role else kind]
    lines += _labelled({"Story tags": "; ".join(profile.tags)})
    if sheet:
        lines += _labelled(_particulars(sheet) | {"Personal Threat": profile.personal_threat})
        lines += _lists(sheet)
    return "\n".join(lines)


def _labelled(facts: Mapping[str, object]) -> list[str]:
    return [f"{label}: {fact}" for label, fact in facts.items() if fact]


def _particulars(sheet: Sheet) -> dict[str, object]:
    nature: dict[str, object] = {
        "Traits": "; ".join(sheet.traits),
        "Values": "; ".join(sheet.values),
    }
    if sheet.scale:
        return nature | {
            "Scale": sheet.scale,
            "Crew Quality": CREWS[sheet.crew],
            "Systems": _rated({name.title(): rating for name, rating in sheet.systems}),
            "Departments": _rated(sheet.departments),
            "Shields": sheet.shields,
            "Resistance": sheet.resistance,
        }
    return nature | {
        "Attributes": _rated(sheet.attributes),
        "Skills": _rated(sheet.skills),
        "Specializations": "; ".join(sheet.specializations),
        "Protection": sheet.protection,
    }


def _rated(ratings: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {rating}" for name, rating in ratings.items())


def _lists(sheet: Sheet) -> list[str]:
    ship = bool(sheet.scale)
    lists = {
        "Attacks": [attack_text(it, ship=ship) for it in sheet.attacks],
        "Special rules": [rule_text(it) for it in sheet.special_rules],
        "Escalation": [" | ".join([it.name, *gains(it, ship=ship)]) for it in sheet.escalations],
    }
    return ["\n- ".join([f"{heading}:", *items]) for heading, items in lists.items() if items]


def attack_text(attack: Attack, *, ship: bool) -> str:
    harm = f"damage {attack.severity}" if ship else f"severity {attack.severity}"
    harm += "" if ship else f", {HARMS[attack.harm]}"
    return f"{attack.name}: {harm}" + (f" ({attack.qualities})" if attack.qualities else "")


def rule_text(rule: SpecialRule) -> str:
    notes = [
        rule.effect.title() if rule.name and rule.effect != "custom" else "",
        f"use {rule.skill}" if rule.skill else "",
        f"{rule.cost} Threat" if rule.cost else "",
    ]
    aside = ", ".join(filter(None, notes))
    return rule.title + (aside and f" [{aside}]") + (rule.text and f": {rule.text}")


def gains(option: Escalation, *, ship: bool) -> list[str]:
    texts = [
        option.protection and f"{'Resistance' if ship else 'Protection'} +{option.protection}",
        option.trait and f"Trait {option.trait}",
        option.attack and f"Attack {attack_text(option.attack, ship=ship)}",
        option.rule and f"Rule {rule_text(option.rule)}",
    ]
    return [text for text in texts if isinstance(text, str) and text]
