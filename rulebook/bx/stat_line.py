"""The usual B/X stat block, written out."""

from rulebook.bx import armour
from rulebook.bx.sheet import Attack, Profile, Sheet

NO_SHEET = "No sheet: fights and saves as a normal human."


def summary(profile: Profile) -> str:
    sheet = profile.sheet
    if sheet is None:
        return f"Level {profile.level}" if profile.level else "Normal human"
    if sheet.calling:
        return f"Level {profile.level} {sheet.calling}"
    return f"HD {sheet.hit_dice or profile.level}"


def write(profile: Profile) -> str:
    sheet = profile.sheet
    if sheet is None:
        return f"{profile.name}\n{NO_SHEET}"
    lines = [profile.name, _class_line(profile, sheet), *map(_joined, _numbers(profile, sheet))]
    lines += [str(sheet.scores or ""), *(f"{k}: {v}" for k, v in labelled(sheet).items() if v)]
    lines += [f"▸ {it.name}: {' '.join(it.text.split())}".strip() for it in sheet.abilities]
    return "\n".join(filter(None, lines))


def harm(it: Attack) -> str:
    return " + ".join(filter(None, [it.damage, it.effect]))


def attack(it: Attack) -> str:
    parts = [harm(it), f"{it.bonus:+} to hit" if it.bonus else ""]
    return _noted(f"{it.count} × {it.name}", ", ".join(filter(None, parts)))


def routine(attacks: list[Attack]) -> str:
    return ", ".join(map(attack, attacks))


def _class_line(profile: Profile, sheet: Sheet) -> str:
    earned = "" if sheet.experience is None else f"{sheet.experience:,} XP"
    return sheet.calling and _noted(summary(profile), earned)


def hit_dice(profile: Profile, sheet: Sheet) -> str:
    return sheet.hit_dice or ("" if sheet.calling else str(profile.level or ""))


def _numbers(profile: Profile, sheet: Sheet) -> list[dict[str, str]]:
    dice = hit_dice(profile, sheet)
    hit_points = f"{sheet.hp}hp{' each' if sheet.fixed_hp else ''}"
    return [
        {
            "AC": _noted(armour.shown(sheet.ac), sheet.ac_note),
            "HD": f"{dice} ({hit_points})" if dice else "",
            "HP": "" if dice else hit_points.replace("hp", ""),
            "THAC0": "" if sheet.thac0 is None else f"{sheet.thac0} [{armour.SUM - sheet.thac0:+}]",
            "MV": sheet.movement,
        },
        {"Att": " or ".join(map(routine, sheet.routines))},
        {
            "SV": _noted(str(sheet.saves), sheet.save_as) if sheet.saves else sheet.save_as,
            "ML": _noted(str(sheet.morale or ""), sheet.morale_note),
            **background(sheet),
        },
    ]


def background(sheet: Sheet) -> dict[str, str]:
    return {
        "AL": sheet.alignment,
        "XP": _noted("" if sheet.xp is None else f"{sheet.xp:,}", sheet.xp_note),
        "NA": sheet.appearing,
        "TT": sheet.treasure_type,
    }


def labelled(sheet: Sheet) -> dict[str, str]:
    return {
        "Saves against magic": f"{sheet.magic_save:+}" if sheet.magic_save else "",
        "Harmed only by": sheet.harmed_only_by,
        "Gear": sheet.gear,
        "Magic items": "; ".join(sheet.magic_items),
        "Spells": "; ".join(f"{it.name} ({it.level})" for it in sheet.spells),
    }


def _joined(fields: dict[str, str]) -> str:
    return ", ".join(f"{label} {text}" for label, text in fields.items() if text)


def _noted(text: str, note: str) -> str:
    return f"{text} ({note})".strip() if note else text
