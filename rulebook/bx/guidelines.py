"""What in a sheet Retinue cannot roll, and how its Hit Dice suit its level."""

from rulebook.bx.damage import Damage
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.sheet import Profile
from rulebook.core.profile import Guideline


def guidelines(profile: Profile) -> list[Guideline]:
    if (sheet := profile.sheet) is None:
        return []
    advice = [
        Guideline(it.name, f"“{it.damage}” is no roll, so you deal its damage by hand", met=False)
        for it in sheet.attacks
        if it.damage and not Damage.read(it.damage)
    ]
    if dice := HitDice.read(sheet.hit_dice):
        finding = f"level {dice.level}, and {dice.average} hit points on average"
        advice.append(Guideline(f"HD {dice}", finding, dice.level == profile.level))
    elif sheet.hit_dice:
        advice.append(Guideline("Hit Dice", "not a roll, so every copy has the same HP", met=False))
    return advice
