"""An OSR+ sheet, typeset. The keys of its rolls are those of `rolls.approaches`."""

from rulebook.core.ui.stat_blocks import (
    Paragraph,
    Roll,
    Section,
    Stat,
    StatBlock,
    joined,
    paragraphs,
)
from rulebook.osrplus.rolls import Approach, approaches
from rulebook.osrplus.sheet import ATTRIBUTES, NON_ADVENTURER, Profile, Sheet
from rulebook.osrplus.shorthand import LINEAGE, other_numbers


def typeset(profile: Profile) -> StatBlock:
    sheet = profile.sheet or NON_ADVENTURER
    known = approaches(sheet)
    keys = {approach: key for key, approach in known.items()}

    def roll(approach: Approach) -> Roll:
        return Roll(approach.modifier, keys.get(approach, ""))

    skills = ((f"{it.name}{'*' * it.starred} ", roll(Approach.of(it))) for it in sheet.skills)
    attacks = (
        Paragraph.of(
            it.name, roll(Approach.of(it)), " to hit", it.damage and f", damage {it.damage}"
        )
        for it in sheet.attacks
    )
    return StatBlock.of(
        [
            Stat("HP", str(sheet.hp), "hp"),
            Stat("AP", str(sheet.ap or ""), "ap"),
            *other_numbers(sheet),
        ],
        [[Stat(known[key].name, known[key].modifier, key) for key in ATTRIBUTES]],
        [
            Section.of_facts({"Skills": joined(skills), **_particulars(sheet)}),
            Section.of("", paragraphs(sheet.lines)),
            Section.of("Attacks", attacks),
        ],
    )


def _particulars(sheet: Sheet) -> dict[str, str]:
    return {
        "Stance": sheet.stance,
        "Boss": "no clock, and cannot be engaged" if sheet.boss else "",
        **{label: getattr(sheet, field) for field, label in LINEAGE.items()},
        "Kit": sheet.kit,
    }
