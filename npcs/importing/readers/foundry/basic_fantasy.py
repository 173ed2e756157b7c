"""The `basicfantasyrpg` system."""

import re

from npcs.importing.mappers.bx import counted, take_sheet
from npcs.importing.readers.foundry import old_school
from npcs.importing.readers.foundry.actor import FoundryActor
from npcs.importing.records import Fields, RecordDraft
from rulebook.bx.reading.attacks import attacks_in
from rulebook.bx.reading.labels import Facts
from rulebook.bx.reading.pairing import shared_words
from rulebook.core import limits
from rulebook.games.reading.lines import unmarked

NEW_SHEETS_BONUS = 1
_ATTACKS_LINE = re.compile(r"(?i)(?:no\.? of )?attacks:[ |]*([^\n|]+?)(?:\bDamage:|\n|\||$)")
_USED_ALONE = re.compile(r"(?i)breath|weapon|unarmed|thrown|spell")


def fill(actor: FoundryActor, draft: RecordDraft) -> None:
    draft.notes.append(biography := actor.prose("biography"))
    is_monster = actor.kind == "monster"
    facts = _facts(actor) | (_monster(actor) if is_monster else _character(actor))
    rough = old_school.sheet_on("basic_fantasy", facts)
    weapons = [_attack(it) for it in actor.take("weapon")]
    rough.sheet |= {
        "attacks": _routines(weapons, biography, draft) if is_monster else _each_alone(weapons),
        "abilities": old_school.abilities(actor, "feature"),
        "spells": old_school.spells(actor, "spellLevel"),
        "scores": old_school.scores(actor, "abilities"),
        "gear": old_school.gear(actor.take("armor", "item")),
    }
    if not is_monster:
        rough.sheet["experience"] = actor["xp"].number
    elif rough.level > 1 and actor["attackBonus"].number == NEW_SHEETS_BONUS:
        # Foundry works a monster's bonus out from its Hit Dice, and never stores the result.
        rough.sheet["thac0"] = None
    take_sheet(rough, draft)


def _facts(actor: FoundryActor) -> Facts:
    """No armour is 11, so 0 stands for what can always be hit."""
    return {
        "ac": "none" if actor["armorClass"].number == 0 else actor["armorClass"].text or "11",
        "hp": old_school.hit_points(actor, "hitPoints"),
        "bonus": actor["attackBonus"].text,
        "movement": actor["move"].text,
        "saves": old_school.saves(actor),
    }


def _monster(actor: FoundryActor) -> Facts:
    count, die = actor["hitDice.number"].text, actor["hitDice.size"].text
    modifier, stars = actor["hitDice.mod"].number, actor["specialAbility"].number or 0
    dice = f"{count}{die}".removesuffix("d8") + (f"{modifier:+}" if modifier else "")
    return {
        "hd": dice + "*" * min(stars, 9) if actor["hitDice.number"] else "",
        "morale": old_school.morale(actor, "morale"),
        "xp": actor["xp"].text if actor["xp"] else "",
        "appearing": actor["numberAppearing"].text,
        "treasure": actor["treasureType"].text,
    }


def _character(actor: FoundryActor) -> Facts:
    return {"class": actor["class"].text, "level": actor["level"].text or "1"}


def _each_alone(weapons: list[Fields]) -> list[Fields]:
    return [it | {"instead": bool(at)} for at, it in enumerate(weapons)]


def _routines(weapons: list[Fields], biography: str, draft: RecordDraft) -> list[Fields]:
    """Foundry lists only the weapons. The book's line, if it is there, says how they are used."""
    line = _ATTACKS_LINE.search(unmarked(biography))
    written = attacks_in(line[1].strip()[: limits.NAME]) if line else []
    routines: list[list[Fields]] = [[]]
    spare, matched = list(weapons), 0
    for attack in written:
        if attack["instead"] and routines[-1]:
            routines.append([])
        if weapon := _weapon_for(attack["name"], weapons, is_only=len(written) == 1):
            # In "2 claws/1 bite or breath/1 tail", the tail goes with the claws.
            is_after_breath = routines[-1] and _USED_ALONE.search(routines[-1][-1]["name"])
            routines[0 if is_after_breath else -1].append(weapon | {"count": attack["count"]})
            spare, matched = [it for it in spare if it is not weapon], matched + 1
    attacks = [
        it | {"instead": bool(number and not at)}
        for number, routine in enumerate(routines)
        for at, it in enumerate(routine)
    ]
    if attacks:
        if matched < len(written) and spare:
            draft.remarks.append(
                f"Not all of “{line and line[1].strip()}” matches its weapons. Check its attacks."
            )
        return [*attacks, *(it | {"instead": True} for it in spare)]
    if len(weapons) > 1 or (weapons and written):
        draft.remarks.append("The file does not say how its attacks are used. Check them.")
    together = [it for it in weapons if not _USED_ALONE.search(it["name"])]
    return [*together, *(it | {"instead": True} for it in weapons if it not in together)]


def _weapon_for(name: str, weapons: list[Fields], *, is_only: bool) -> Fields | None:
    """Of those whose names are like it, the plainest: "Weapon" before "Breath Weapon"."""
    alike = [it for it in weapons if shared_words(name.partition(" + ")[0], it["name"])]
    alike = alike or (weapons if is_only and len(weapons) == 1 else [])
    return min(
        alike, key=lambda it: (-shared_words(name, it["name"]), len(it["name"])), default=None
    )


def _attack(weapon: FoundryActor) -> Fields:
    """Its name says how many: "2 Claws"."""
    weapon.drop("price", "weight", "size")
    if weapon.stats["range"].text == "Melee":
        weapon.drop("range")
    instead, count, name = counted(weapon.name)
    return {
        "name": name,
        "count": count,
        "damage": weapon["damage"].text,
        "bonus": weapon["bonusAb"].number or 0,
        "instead": instead,
    }
