"""The `basicfantasyrpg` system."""

from npcs.importing.mappers.bx import counted, take_sheet
from npcs.importing.readers.foundry import old_school
from npcs.importing.readers.foundry.actor import FoundryActor
from npcs.importing.records import Fields, RecordDraft
from rulebook.bx.reading.labels import Facts

NEW_SHEETS_BONUS = 1


def fill(actor: FoundryActor, draft: RecordDraft) -> None:
    draft.notes.append(actor.prose("biography"))
    is_monster = actor.kind == "monster"
    facts = _facts(actor) | (_monster(actor) if is_monster else _character(actor))
    rough = old_school.sheet_on("basic_fantasy", facts)
    weapons = enumerate(actor.take("weapon"))
    rough.sheet |= {
        "attacks": [_attack(it, is_alone=bool(at) and not is_monster) for at, it in weapons],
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


def _attack(weapon: FoundryActor, *, is_alone: bool) -> Fields:
    """Its name says how many: "2 Claws". A weapon is used in place of teeth and claws."""
    weapon.drop("price", "weight", "size")
    if weapon.stats["range"].text == "Melee":
        weapon.drop("range")
    instead, count, name = counted(weapon.name)
    return {
        "name": name,
        "count": count,
        "damage": weapon["damage"].text,
        "bonus": weapon["bonusAb"].number or 0,
        "instead": is_alone or instead or name.lower() == "weapon",
    }
