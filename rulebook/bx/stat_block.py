"""A B/X sheet, typeset, with the numbers that it leaves to follow from its Hit Dice or class."""

from collections.abc import Iterator, Sequence

from rulebook.bx import armour, stat_line
from rulebook.bx.attack_rolls import is_rolled
from rulebook.bx.classes import spelled_out
from rulebook.bx.sheet import NORMAL_HUMAN, Attack, Profile, Sheet
from rulebook.core.ui.stat_blocks import (
    HIT_POINTS,
    Paragraph,
    Roll,
    Run,
    Section,
    Stat,
    StatBlock,
    joined,
)
from rulebook.core.words import plus


def typeset(profile: Profile, scale: armour.Scale = "both") -> StatBlock:
    sheet = spelled_out(profile, profile.sheet or NORMAL_HUMAN)
    saves = (Stat(danger.title(), str(needed), danger) for danger, needed in sheet.saves or ())
    abilities = [Paragraph.of(it.name, it.text) for it in sheet.abilities]
    return StatBlock.of(
        _numbers(profile, sheet, scale),
        [saves],
        [
            Section.of_facts(_particulars(sheet)),
            Section.of("", abilities if profile.sheet else [Paragraph.of("", stat_line.NO_SHEET)]),
            Section.of("Attacks", _attacks(sheet, scale)),
        ],
    )


def _numbers(profile: Profile, sheet: Sheet, scale: armour.Scale) -> list[Stat]:
    hit_points = str(sheet.hp) if profile.sheet else ""
    return [
        Stat("AC", armour.shown(sheet.ac, scale), note=sheet.ac_note),
        Stat("HP", hit_points, HIT_POINTS, "each" if sheet.fixed_hp else ""),
        Stat("HD", stat_line.hit_dice(profile, sheet)),
        Stat("THAC0", "" if scale == "ascending" else str(sheet.thac0)),
        Stat("MV", sheet.movement),
        Stat(
            "ML",
            str(sheet.morale or ("–" if sheet.morale_note else "")),
            "morale",
            sheet.morale_note,
        ),
    ]


def _particulars(sheet: Sheet) -> dict[str, Sequence[Run]]:
    spells = (
        (Roll(it.name, f"spell {at}"), f" ({it.level})") for at, it in enumerate(sheet.spells)
    )
    return {
        "Saves as": sheet.save_as,
        **stat_line.background(sheet),
        "Scores": str(sheet.scores or ""),
        "Earned": "" if sheet.experience is None else f"{sheet.experience:,} XP",
        **stat_line.labelled(sheet),
        "Spells": joined(spells),
    }


def _attacks(sheet: Sheet, scale: armour.Scale) -> Iterator[Paragraph]:
    """An entry for each routine. Those that are rolled are keyed by their place in `choices`."""
    choice = 0
    for routine in sheet.routines:
        name = ", ".join(f"{it.count} × {it.name}" if it.count > 1 else it.name for it in routine)
        first, *more = routine
        runs: list[tuple[Run, ...]] = []
        if any(map(is_rolled, routine)):
            to_hit = _to_hit(sheet, 0 if more else first.bonus, scale)
            runs.append((Roll(to_hit, f"attack {choice}"), " to hit"))
            choice += 1
        harms = map(_part_of_a_routine, routine) if more else [stat_line.harm(first)]
        runs += [(harm,) for harm in harms if harm]
        yield Paragraph(name[0].upper() + name[1:], joined(runs))


def _to_hit(sheet: Sheet, bonus: int, scale: armour.Scale) -> str:
    if scale == "descending":
        return f"d20{plus(bonus)}"
    return f"{armour.SUM - (sheet.thac0 or 0) + bonus:+}"


def _part_of_a_routine(attack: Attack) -> str:
    said = [stat_line.harm(attack), f"({attack.bonus:+} to hit)" if attack.bonus else ""]
    return " ".join(filter(None, [attack.name, *said])) if any(said) else ""
