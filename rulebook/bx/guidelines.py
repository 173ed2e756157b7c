"""What in a sheet Retinue cannot roll, and how its numbers suit its level."""

from collections.abc import Iterator

from rulebook.bx import classes
from rulebook.bx.damage import Damage
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.loot import names_a_type
from rulebook.bx.sheet import Profile, Sheet
from rulebook.core.state.profile import Guideline


def guidelines(profile: Profile) -> list[Guideline]:
    if (sheet := profile.sheet) is None:
        return []
    unmet = (*_unreadable(sheet), *_unusual(profile))
    return [*_hit_dice(profile, sheet), *(Guideline(*it, met=False) for it in unmet)]


def _hit_dice(profile: Profile, sheet: Sheet) -> Iterator[Guideline]:
    if dice := HitDice.read(sheet.hit_dice):
        finding = f"level {dice.level}, and {dice.average} hit points on average"
        if not (met := dice.level == profile.level):
            finding += f". For level {profile.level}, change the Hit Dice too"
        yield Guideline(f"HD {dice}", finding, met)
    elif sheet.hit_dice:
        yield Guideline("Hit Dice", "not a roll, so every copy has the same HP", met=False)


def _unreadable(sheet: Sheet) -> Iterator[tuple[str, str]]:
    for attack in sheet.attacks:
        if attack.damage and not Damage.read(attack.damage):
            yield attack.name, f"“{attack.damage}” is no roll, so you deal its damage by hand"
    if sheet.save_as and not classes.saves_as(sheet.save_as):
        yield "Saves as", f"“{sheet.save_as}” is no class and level, so it changes nothing"
    if sheet.treasure_type and not names_a_type(sheet.treasure_type):
        yield "Treasure type", f"“{sheet.treasure_type}” has no letter from A to V to roll"


def _unusual(profile: Profile) -> Iterator[tuple[str, str]]:
    own = classes.thac0_of(profile), classes.saves_of(profile), classes.xp_of(profile)
    numbers = zip(("THAC0", "Saves", "XP"), own, classes.usual(profile), strict=True)
    for subject, theirs, usual in numbers:
        if theirs != usual:
            yield subject, f"{theirs}, where its level or Hit Dice give {usual}"
