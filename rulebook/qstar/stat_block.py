"""An NPC typeset, and as text with one subject to a line. Both arrange the same parts."""

from collections.abc import Iterable, Iterator

from rulebook.core.ui.stat_blocks import (
    Paragraph,
    Roll,
    Section,
    Stat,
    StatBlock,
    joined,
    paragraphs,
)
from rulebook.qstar.abilities import ATTRIBUTES, title
from rulebook.qstar.features import ACQUISITIONS, PURCHASES, Feature, Flaw
from rulebook.qstar.gear import Weapon
from rulebook.qstar.rolls import AbilityRoll
from rulebook.qstar.scene import ACTIONS, sheet_of
from rulebook.qstar.sheet import Profile, Sheet


def typeset(profile: Profile) -> StatBlock:
    """Each die is shown as it is rolled, with whatever traits, perks and flaws add to it."""
    sheet = sheet_of(profile)

    def die(ability: str, more: int = 0) -> str:
        return str(AbilityRoll(sheet.die(ability), sheet.bonus(ability) + more))

    skills = ((f"{title(it)} ", Roll(die(it), it)) for it in _raised_skills(sheet))
    kind = ", ".join(filter(None, [sheet.race, "an animal" * sheet.animal]))
    facts = {"Skills": joined(skills), "Armour": _armour(sheet), "Race": kind}
    features = (
        Paragraph.of(it.name, f"{', '.join([word, *_effects(it)])}. {it.text}".strip())
        for word, it in _features(sheet)
    )
    attacks = (
        Paragraph.of(
            it.name,
            Roll(die(it.skill, it.to_hit), f"attack {at}"),
            f" {title(it.skill)}, {_harm(it)}",
        )
        for at, it in enumerate(sheet.attacks)
    )
    return StatBlock.of(
        [*_statistics(sheet), Stat(ACTIONS.label, str(ACTIONS.most), ACTIONS.key)],
        [[Stat(title(it), die(it), it) for it in ATTRIBUTES]],
        [
            Section.of_facts(facts | _background(sheet)),
            Section.of("", [*features, *paragraphs(sheet.lines)]),
            Section.of("Attacks", attacks),
        ],
    )


def write(profile: Profile) -> str:
    sheet = profile.sheet
    heading = f"Difficulty {max(profile.level, 1)} {sheet.role if sheet else '(no sheet)'}"
    tags = (f"“{tag}”" for tag in profile.tags)
    lines = [profile.name, heading.strip(), *(_lines(sheet) if sheet else ()), *tags]
    return "\n".join(filter(None, [*lines, sheet.lines if sheet else ""]))


def _lines(sheet: Sheet) -> list[str]:
    def dice(abilities: Iterable[str]) -> str:
        return ", ".join(f"{title(it)} d{sheet.die(it)}" for it in abilities)

    return [
        _line("Race", sheet.race),
        "Animal" if sheet.animal else "",
        dice(ATTRIBUTES),
        ", ".join(map(str, _statistics(sheet))),
        _line("Skills", dice(_raised_skills(sheet))),
        *(_line("Attack", _attack(sheet, it)) for it in sheet.attacks),
        _line("Armour", _armour(sheet)),
        *(_line(word, _feature(it)) for word, it in _features(sheet)),
        *(_line(subject, text) for subject, text in _background(sheet).items()),
    ]


def _line(subject: str, text: str) -> str:
    return text and f"{subject}: {text}"


def _statistics(sheet: Sheet) -> list[Stat]:
    number, sight = sheet.number, sheet.change_to("sight")
    to_see = f"{max(number('perception') + sight, 0)} to see" if sight else ""
    return [
        Stat("Health", str(number("health")), "health"),
        Stat("Parry", str(number("parry"))),
        Stat("Perception", str(number("perception")), note=to_see),
        Stat("Pace", str(number("pace"))),
        *([Stat("Initiative", f"{number('initiative'):+}")] if number("initiative") else []),
    ]


def _raised_skills(sheet: Sheet) -> list[str]:
    return [name for name, sides in sheet.skills if sides > 4]


def _armour(sheet: Sheet) -> str:
    worn = f"{sheet.armour} (reduction {sheet.reduction})".strip()
    return worn if sheet.armour or sheet.reduction else ""


def _background(sheet: Sheet) -> dict[str, str]:
    return {
        "Languages": ", ".join(sheet.languages),
        "Acquisitions": ", ".join(f"{title(it)} {sheet.number(it)}" for it in ACQUISITIONS),
        "Drops": "nothing" if sheet.drops.nothing else "; ".join(map(str, sheet.belongings)),
    }


def _attack(sheet: Sheet, weapon: Weapon) -> str:
    roll = AbilityRoll(sheet.die(weapon.skill), weapon.to_hit)
    return f"{weapon.name} ({title(weapon.skill)} {roll}, {_harm(weapon)})"


def _harm(weapon: Weapon) -> str:
    return f"damage {weapon.damage}{', natural' * weapon.natural}"


def _features(sheet: Sheet) -> Iterator[tuple[str, Feature]]:
    for word, features in (("Trait", sheet.traits), ("Perk", sheet.perks), ("Flaw", sheet.flaws)):
        yield from ((word, it) for it in features)


def _effects(feature: Feature) -> list[str]:
    effects = [str(feature.change)] if feature.change else []
    return effects + ([f"buys {PURCHASES[feature.buys]}"] if isinstance(feature, Flaw) else [])


def _feature(feature: Feature) -> str:
    effects = ", ".join(_effects(feature))
    name = f"{feature.name} ({effects})" if effects else feature.name
    return f"{name} — {feature.text}" if feature.text else name
