"""An NPC as text, one subject to a line."""

from collections.abc import Iterable

from rulebook.qstar.abilities import title
from rulebook.qstar.features import ACQUISITIONS, PURCHASES, Feature, Flaw
from rulebook.qstar.gear import Weapon
from rulebook.qstar.sheet import Profile, Sheet


def write(profile: Profile) -> str:
    sheet = profile.sheet
    heading = f"Difficulty {max(profile.level, 1)} {sheet.role if sheet else '(no sheet)'}"
    tags = (f"“{tag}”" for tag in profile.tags)
    lines = [profile.name, heading.strip(), *(_lines(sheet) if sheet else ()), *tags]
    return "\n".join(filter(None, [*lines, sheet.lines if sheet else ""]))


def _lines(sheet: Sheet) -> list[str]:
    raised = [(name, sides) for name, sides in sheet.skills if sides > 4]
    armour = f"{sheet.armour} (reduction {sheet.reduction})".strip()
    return [
        _line("Race", [sheet.race]),
        "Animal" if sheet.animal else "",
        ", ".join(f"{title(name)} d{sides}" for name, sides in sheet.attributes),
        _statistics(sheet),
        _line("Skills", (f"{title(name)} d{sides}" for name, sides in raised)),
        *(f"Attack: {_attack(sheet, it)}" for it in sheet.attacks),
        _line("Armour", [armour] if sheet.armour or sheet.reduction else []),
        *(f"Trait: {_feature(it)}" for it in sheet.traits),
        *(f"Perk: {_feature(it)}" for it in sheet.perks),
        *(f"Flaw: {_feature(it)}" for it in sheet.flaws),
        _line("Languages", sheet.languages),
        _line("Acquisitions", (f"{title(it)} {sheet.number(it)}" for it in ACQUISITIONS)),
        _line("Drops", ["nothing"] if sheet.drops.nothing else map(str, sheet.belongings), "; "),
    ]


def _line(subject: str, parts: Iterable[str], joint: str = ", ") -> str:
    text = joint.join(parts)
    return text and f"{subject}: {text}"


def _statistics(sheet: Sheet) -> str:
    numbers = [
        f"{title(it)} {sheet.number(it)}" for it in ("health", "parry", "perception", "pace")
    ]
    if sight := sheet.change_to("sight"):
        numbers[2] += f" ({max(sheet.number('perception') + sight, 0)} to see)"
    if initiative := sheet.number("initiative"):
        numbers.append(f"Initiative {initiative:+}")
    return ", ".join(numbers)


def _attack(sheet: Sheet, weapon: Weapon) -> str:
    to_hit = f"{weapon.to_hit:+}" if weapon.to_hit else ""
    roll = f"{title(weapon.skill)} d{sheet.die(weapon.skill)}{to_hit}"
    return f"{weapon.name} ({roll}, damage {weapon.damage}{', natural' * weapon.natural})"


def _feature(feature: Feature) -> str:
    effects = [str(feature.change)] if feature.change else []
    effects += [f"buys {PURCHASES[feature.buys]}"] if isinstance(feature, Flaw) else []
    name = f"{feature.name} ({', '.join(effects)})" if effects else feature.name
    return f"{name} — {feature.text}" if feature.text else name
