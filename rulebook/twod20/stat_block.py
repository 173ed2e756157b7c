"""A 2d20 NPC typeset, and as the text that `reader` reads back."""

from collections.abc import Iterator, Mapping

from rulebook.core.state.profile import TIERS
from rulebook.core.ui.stat_blocks import Paragraph, Roll, Section, Stat, StatBlock, joined
from rulebook.twod20.sheet import (
    CREWS,
    ESCALATION_PRICE,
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


def typeset(profile: Profile) -> StatBlock:
    sheet = profile.sheet or NO_SHEET
    ship = bool(sheet.scale)
    attacks = (Paragraph.of(it.name, _harm(it, ship=ship)) for it in sheet.attacks)
    values = ([Roll(f"“{it}”", f"value {it}")] for it in sheet.values)
    facts = {"Traits": "; ".join(sheet.traits), "Values": joined(values, " ")}
    facts["Specializations"] = "" if ship else "; ".join(sheet.specializations)
    options = (
        Paragraph.of(
            it.name,
            Roll(f"{ESCALATION_PRICE} Threat", f"escalation {it.name}"),
            " ",
            "; ".join(gains(it, ship=ship)),
        )
        for it in sheet.escalations
    )
    return StatBlock.of(
        [
            *_defences(sheet),
            Stat("Personal Threat", str(profile.personal_threat or ""), "personal"),
        ],
        [
            [Stat(name, str(rating), f"{kind} {name}") for name, rating in ratings.items()]
            for kind, ratings in _ratings(sheet).items()
        ],
        [
            Section.of_facts(facts),
            Section.of("", _special_rules(sheet)),
            Section.of("Attacks", attacks),
            Section.of("Escalation", options),
        ],
    )


def _defences(sheet: Sheet) -> list[Stat]:
    if not sheet.scale:
        return [Stat("Protection", str(sheet.protection))]
    return [
        Stat("Scale", str(sheet.scale)),
        Stat("Shields", str(sheet.shields), "shields"),
        Stat("Resistance", str(sheet.resistance)),
        Stat("Crew", CREWS[sheet.crew]),
        Stat("Turns", "" if sheet.crew == "players" else str(sheet.scale), "turns"),
    ]


def _ratings(sheet: Sheet) -> dict[str, Mapping[str, int]]:
    if not sheet.scale:
        return {"Attributes": sheet.attributes, "Skills": sheet.skills}
    systems = {name.title(): rating for name, rating in sheet.systems}
    return {"Systems": systems, "Departments": sheet.departments}


def _special_rules(sheet: Sheet) -> Iterator[Paragraph]:
    for at, rule in enumerate(sheet.special_rules):
        cost = (Roll(f"{rule.cost} Threat", f"rule {at}"),) if rule.cost else ()
        notes = ", ".join(_how_it_works(rule))
        yield Paragraph(
            rule.title, joined(filter(any, [cost, [notes and f"{notes}."], [rule.text]]), " ")
        )


def write(profile: Profile) -> str:
    sheet = profile.sheet
    kind = f"{TIERS[profile.tier]} {'ship' if sheet and sheet.scale else 'NPC'}"
    lines = [profile.name, f"{kind}: {sheet.role}" if sheet and sheet.role else kind]
    lines += _labelled({"Story tags": _names(profile.tags)})
    if sheet:
        lines += _labelled(_particulars(sheet) | {"Personal Threat": profile.personal_threat})
        lines += _lists(sheet)
    return "\n".join(lines)


def _labelled(facts: Mapping[str, object]) -> list[str]:
    return [f"{label}: {fact}" for label, fact in facts.items() if fact]


def _particulars(sheet: Sheet) -> dict[str, object]:
    nature: dict[str, object] = {
        "Traits": _names(sheet.traits),
        "Values": _names(sheet.values),
    }
    rated = {label: _rated(ratings) for label, ratings in _ratings(sheet).items()}
    if sheet.scale:
        return nature | {
            "Scale": sheet.scale,
            "Crew Quality": CREWS[sheet.crew],
            **rated,
            "Shields": sheet.shields,
            "Resistance": sheet.resistance,
        }
    return nature | {
        **rated,
        "Specializations": _names(sheet.specializations),
        "Protection": sheet.protection,
    }


def _names(names: list[str]) -> str:
    """On one line, unless one of them has a semicolon in it."""
    return "".join(f"\n- {it}" for it in names) if ";" in "".join(names) else "; ".join(names)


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
    return f"{attack.name}: {_harm(attack, ship=ship)}"


def _harm(attack: Attack, *, ship: bool) -> str:
    harm = f"damage {attack.severity}" if ship else f"severity {attack.severity}"
    harm += "" if ship else f", {HARMS[attack.harm]}"
    return harm + (f" ({attack.qualities})" if attack.qualities else "")


def rule_text(rule: SpecialRule) -> str:
    aside = ", ".join([*_how_it_works(rule), *([f"{rule.cost} Threat"] if rule.cost else [])])
    return rule.title + (aside and f" [{aside}]") + (rule.text and f": {rule.text}")


def _how_it_works(rule: SpecialRule) -> list[str]:
    effect = rule.effect.title() if rule.name and rule.effect != "custom" else ""
    return [it for it in (effect, rule.skill and f"use {rule.skill}") if it]


def gains(option: Escalation, *, ship: bool) -> list[str]:
    texts = [
        option.protection and f"{'Resistance' if ship else 'Protection'} +{option.protection}",
        option.trait and f"Trait {option.trait}",
        option.attack and f"Attack {attack_text(option.attack, ship=ship)}",
        option.rule and f"Rule {rule_text(option.rule)}",
    ]
    return [text for text in texts if isinstance(text, str) and text]
