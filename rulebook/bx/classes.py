"""The seven classes, and the numbers that a sheet leaves to its class or Hit Dice."""

import re

from rulebook.bx.hit_dice import HitDice
from rulebook.bx.sheet import NORMAL_HUMAN, Profile, Saves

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
    return _usual(profile)[0] if stated is None else stated


def xp_of(profile: Profile) -> int:
    stated = (profile.sheet or NORMAL_HUMAN).xp
    return _usual(profile)[2] if stated is None else stated


def saves_of(profile: Profile) -> Saves:
    sheet = profile.sheet or NORMAL_HUMAN
    return sheet.saves or _saves_as(sheet.save_as.lower()) or _usual(profile)[1]


def _saves_as(text: str) -> Saves | None:
    from rulebook.bx import library

    if text.startswith(("nh", "nm", "normal")):
        return NORMAL_HUMAN.saves
    if not (match := _SAVES_AS.fullmatch(text)):
        return None
    level = int(match["level"])
    if level and (class_id := class_named(match["who"] or "")):
        return library.by_class(class_id, level)[1]
    return library.by_hit_dice(plain_hit_dice(level))[1]


def _usual(profile: Profile) -> tuple[int, Saves, int]:
    from rulebook.bx import library

    sheet = profile.sheet or NORMAL_HUMAN
    if profile.level and (class_id := class_named(sheet.calling)):
        return library.by_class(class_id, profile.level)
    return library.by_hit_dice(HitDice.read(sheet.hit_dice) or plain_hit_dice(profile.level))


def plain_hit_dice(level: int) -> HitDice:
    return HitDice(level) if level else HitDice(1, die=4)
