"""The seven classes, and the numbers that a sheet leaves to its class or Hit Dice."""

import re

from rulebook.bx.hit_dice import HitDice
from rulebook.bx.sheet import NORMAL_HUMAN, Profile, Saves, Sheet

HIGHEST_LEVELS = {
    "fighter": 14,
    "cleric": 14,
    "magic_user": 14,
    "thief": 14,
    "dwarf": 12,
    "elf": 10,
    "halfling": 8,
}

_SAVES_AS = re.compile(r"(?P<who>[a-z][a-z -]*?)?\W*(?P<level>[0-9]{1,2})\b.*")


def class_named(text: str) -> str:
    """The class that a name or an initial means, if any: "Magic-User", "MU", "F"."""
    letters = re.sub("[^a-z]", "", text.lower())
    letters = "magic" if letters in {"mu", "mage"} else letters
    return next(
        (it for it in HIGHEST_LEVELS if letters and it.replace("_", "").startswith(letters)), ""
    )


def thac0_of(profile: Profile) -> int:
    stated = (profile.sheet or NORMAL_HUMAN).thac0
    return usual(profile)[0] if stated is None else stated


def xp_of(profile: Profile) -> int:
    stated = (profile.sheet or NORMAL_HUMAN).xp
    return usual(profile)[2] if stated is None else stated


def saves_of(profile: Profile) -> Saves:
    sheet = profile.sheet or NORMAL_HUMAN
    return sheet.saves or saves_as(sheet.save_as) or usual(profile)[1]


def saves_as(text: str) -> Saves | None:
    from rulebook.bx import library

    if (text := text.lower()).startswith(("nh", "nm", "normal")):
        return NORMAL_HUMAN.saves
    if not (match := _SAVES_AS.fullmatch(text)):
        return None
    level = int(match["level"])
    if level and (class_id := class_named(match["who"] or "")):
        return library.by_class(class_id, level)[1]
    return library.by_hit_dice(plain_hit_dice(level))[1]


def usual(profile: Profile) -> tuple[int, Saves, int]:
    """The THAC0, saves and XP of its class and level, or else of its Hit Dice."""
    from rulebook.bx import library

    sheet = profile.sheet or NORMAL_HUMAN
    if profile.level and (class_id := class_named(sheet.calling)):
        return library.by_class(class_id, profile.level)
    return library.by_hit_dice(HitDice.read(sheet.hit_dice) or plain_hit_dice(profile.level))


def spelled_out(profile: Profile, sheet: Sheet) -> Sheet:
    """The sheet with any empty THAC0, saves and XP filled in."""
    profile = profile.model_copy(update={"sheet": sheet})
    numbers = {"thac0": thac0_of(profile), "saves": saves_of(profile), "xp": xp_of(profile)}
    return sheet.model_copy(update=numbers)


def left_to_follow(profile: Profile, sheet: Sheet) -> Sheet:
    """The sheet with its THAC0, saves and XP emptied, where they are the usual ones."""
    empty = dict.fromkeys(("thac0", "saves", "xp"))
    following = spelled_out(profile, sheet.model_copy(update=empty))
    same = (name for name in empty if getattr(sheet, name) == getattr(following, name))
    return sheet.model_copy(update=dict.fromkeys(same))


def plain_hit_dice(level: int) -> HitDice:
    return HitDice(level) if level else HitDice(1, die=4)
