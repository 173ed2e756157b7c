"""How a sheet stands against the generator's recipe. None of it ever blocks."""

from rulebook.core.state.profile import Guideline
from rulebook.core.words import counted, listed
from rulebook.osrplus.generator import BEST_ARMOUR, BEST_ATTRIBUTE, SHIELD, attribute_points
from rulebook.osrplus.sheet import ATTRIBUTES, SKILL, Profile, Sheet


def guidelines(profile: Profile) -> list[Guideline]:
    if profile.sheet is None:
        return []
    if profile.level == 0:
        return _against_the_non_adventurer(profile.sheet)
    return _against_the_recipe(profile.level, profile.sheet)


def _against_the_non_adventurer(sheet: Sheet) -> list[Guideline]:
    bare = not any(getattr(sheet, name) for name in ATTRIBUTES)
    skills = counted(len(sheet.skills), "skill")
    return [
        Guideline("HP", f"{sheet.hp}; a non-adventurer has 1", sheet.hp == 1),
        Guideline("Attributes", "a non-adventurer rolls a bare d6, so all are 0", bare),
        Guideline("Skills", f"{skills}; a non-adventurer may have one", len(sheet.skills) <= 1),
        Guideline("Stance", "a non-adventurer has none", not sheet.stance),
    ]


def _against_the_recipe(level: int, sheet: Sheet) -> list[Guideline]:
    scores = [getattr(sheet, name) for name in ATTRIBUTES]
    spent, points, best = sum(scores), attribute_points(level), max(scores)
    defences = (sheet.deft, sheet.deft + SHIELD)
    return [
        Guideline("Attribute points", f"{spent} of {points}", spent == points),
        Guideline("Best attribute", f"{best}; at most {BEST_ATTRIBUTE}", best <= BEST_ATTRIBUTE),
        _hit_points(level, sheet),
        Guideline("AP", f"{sheet.ap}; armour gives 0 to {BEST_ARMOUR}", sheet.ap <= BEST_ARMOUR),
        Guideline(
            "Defence",
            f"{sheet.defence:+}; Deft gives {defences[0]:+}, or {defences[1]:+} with a shield",
            sheet.defence in defences,
        ),
        _attack_bonuses(sheet),
    ]


def _hit_points(level: int, sheet: Sheet) -> Guideline:
    least = sheet.mighty + 1
    most = sheet.mighty + level if sheet.monster_type else least
    usual = f"a monster has {least} to {most}" if most > least else f"Mighty + 1 is {least}"
    return Guideline("HP", f"{sheet.hp}; {usual}", least <= sheet.hp <= most)


def _attack_bonuses(sheet: Sheet) -> Guideline:
    usual = (sheet.mighty + SKILL, sheet.deft + SKILL)
    odd = [f"{it.name} {it.bonus:+}" for it in sheet.attacks if it.bonus not in usual]
    finding = f"Mighty gives {usual[0]:+} and Deft {usual[1]:+}"
    return Guideline("Attacks", f"{listed(odd)}; {finding}" if odd else finding, not odd)
