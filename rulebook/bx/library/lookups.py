"""The combat and encounter tables."""

from osrlib import data
from osrlib.core import combat, monsters, npc, tables
from osrlib.core.dice import roll

from rulebook.bx.hit_dice import HitDice
from rulebook.bx.library.adapters import Stream
from rulebook.bx.library.creatures import bestiary
from rulebook.bx.sheet import Book, Profile, Saves
from rulebook.core.dice import Dice


def reaction(total: int) -> str:
    return tables.reaction_result(data.load_combat_tables().reaction, total).value


def morale_holds(score: int, modifier: int, dice: Dice) -> bool:
    return combat.check_morale("", score, modifier=modifier, stream=Stream(dice)).held


def by_charisma(score: int) -> tuple[int, int, int]:
    """The reaction modifier, the most retainers, and their loyalty."""
    rules = data.load_ability_tables()
    return (
        rules.npc_reaction_modifier(score),
        rules.max_retainers(score),
        rules.retainer_loyalty(score),
    )


def needed_to_hit(thac0: int, ac: int) -> int:
    return tables.to_hit_ac(thac0, ac)


def by_hit_dice(hit_dice: HitDice) -> tuple[int, Saves, int]:
    """The THAC0, saves and XP of a monster."""
    theirs, rules = monsters.MonsterHitDice(**vars(hit_dice)), data.load_combat_tables()
    thac0, _ = tables.thac0_for_hd(hit_dice.count, bonus_modifier=hit_dice.modifier > 0)
    saves = rules.save_band(tables.monster_save_band_label(theirs)).saves
    return thac0, Saves(**saves.model_dump()), tables.monster_xp(rules, theirs)


def by_class(class_id: str, level: int) -> tuple[int, Saves, int]:
    """The THAC0, saves and XP of an adventurer, held to the levels that the class has."""
    definition, level = data.load_classes().get(class_id), max(level, 1)
    row = definition.row(min(level, definition.max_level))
    return row.thac0, Saves(**row.saves.model_dump()), npc.npc_defeat_xp(level)


def wanderers(dungeon_level: int, dice: Dice) -> tuple[str, int, Book | list[Profile]]:
    """The working, how many appear, and either each monster or the kind of adventurers."""
    table, stream = data.load_encounter_tables().for_level(dungeon_level), Stream(dice)
    face = dice.roll(20)
    row = next(row for row in table.rows if row.roll == face)
    count = roll(row.count_dice, stream).total if row.count_dice else row.count_fixed or 1
    number = f"{row.count_dice} = {count}" if row.count_dice else count
    working = f"{table.label} table, d20 = {face}: {row.name}. Number appearing: {number}"
    if isinstance(row.entry, tables.NpcPartyEncounterEntry):
        return working, count, row.entry.party_kind
    ids = tables.select_encounter_individuals(row.entry, count, stream)
    return working, count, [bestiary()[it] for it in ids]
