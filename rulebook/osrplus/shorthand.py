"""Printing an NPC in shorthand, and the one-line description that heads it."""

from rulebook.core.ui.stat_blocks import Stat
from rulebook.osrplus.rolls import MARKS, Approach
from rulebook.osrplus.sheet import ATTRIBUTES, Profile, Sheet

NO_SHEET = "Non-adventurer"
CLASSES = frozenset({
    *("barbarian", "bard", "cleric", "daredevil", "druid", "fighter", "mage", "monk", "paladin"),
    *("ranger", "rogue", "thief", "warlock"),
})  # fmt: skip
LINEAGE = {"origin": "Origin", "calling": "Class", "monster_type": "Type"}


def lineage(words: str, *, has_kit: bool) -> dict[str, str]:
    """The words before the level are an origin and a class, if they end in one; else a type."""
    origin, _, calling = words.rpartition(" ")
    if has_kit or calling.casefold() in CLASSES:
        return {"origin": origin, "calling": calling, "monster_type": ""}
    return {"origin": "", "calling": "", "monster_type": words}


def write(profile: Profile) -> str:
    tags = [f"“{tag}”" for tag in profile.tags]
    sheet = profile.sheet
    if sheet is None:
        return "\n".join([profile.name, f"{NO_SHEET} (L: {profile.level})", *tags])
    words = " ".join(filter(None, [sheet.origin, sheet.calling, sheet.monster_type]))
    level = f"(L: {profile.level} {sheet.kit}".rstrip() + ")"
    lines = [
        profile.name,
        f"{words} {level}".strip(),
        ", ".join(_attribute(sheet, name) for name in ATTRIBUTES),
        _defences(sheet),
        *_spelled_out(sheet, words),
        _skills(sheet),
        "Boss" if sheet.boss else "",
        f"Stance: {sheet.stance}" if sheet.stance else "",
        *tags,
        sheet.lines,
        *_attacks(sheet),
    ]
    return "\n".join(filter(None, lines))


def _attribute(sheet: Sheet, name: str) -> str:
    return f"{name[0].upper()}: {getattr(sheet, name)}{MARKS[getattr(sheet, f'{name}_edge')]}"


def other_numbers(sheet: Sheet) -> list[Stat]:
    """Those that follow HP and AP."""
    numbers = [
        Stat("DEF", f"{sheet.defence:+}", "defence"),
        Stat("MP", str(sheet.mp), "mp"),
        Stat("SOAK", str(sheet.soak or "")),
        Stat("INIT", "" if sheet.initiative is None else f"{sheet.initiative:+}"),
        Stat("APR", str(sheet.apr)),
    ]
    return [it for it in numbers if it.value]


def _defences(sheet: Sheet) -> str:
    hp = Stat("HP", f"{sheet.hp}/{sheet.ap}" if sheet.ap else str(sheet.hp))
    return ", ".join(f"{it.label}: {it.value}" for it in (hp, *other_numbers(sheet)))


def _spelled_out(sheet: Sheet, words: str) -> list[str]:
    """A line each for origin, class and type, where the heading alone would be misread."""
    own = {field: getattr(sheet, field) for field in LINEAGE}
    if own == lineage(words, has_kit=bool(sheet.kit)):
        return []
    return [f"{LINEAGE[field]}: {value}" for field, value in own.items() if value]


def _skills(sheet: Sheet) -> str:
    skills = (str(Approach.of(it)) for it in sheet.skills)
    return f"Skills: {', '.join(skills)}" if sheet.skills else ""


def _attacks(sheet: Sheet) -> list[str]:
    attacks = [f"- {Approach.of(it)}{it.damage and ': '}{it.damage}" for it in sheet.attacks]
    return ["Attacks:", *attacks] if attacks else []
