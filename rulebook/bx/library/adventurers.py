"""Rival parties, and one classed character."""

import re
from collections.abc import Iterator

from osrlib import data
from osrlib.core import combat, items, monsters, npc
from osrlib.core.abilities import AbilityScore
from osrlib.core.alignment import Alignment
from osrlib.core.character import Character, roll_ability_scores, roll_hit_points
from osrlib.core.classes import level_up
from osrlib.core.dice import roll
from osrlib.core.rng import RngStreams, StreamName
from osrlib.core.ruleset import Ruleset
from osrlib.crawl.battle import NPC_PARTY_MORALE

from rulebook.bx.library.adapters import Stream
from rulebook.bx.library.hoards import bundle, magic_item
from rulebook.bx.sheet import Attack, Book, Saves, Scores, Sheet, Spell
from rulebook.bx.treasure import Treasure
from rulebook.core.dice import Dice


def party_size(kind: Book, dice: Dice) -> int:
    sizes = data.load_encounter_tables().npc_compositions
    return roll(next(it.count_dice for it in sizes if it.kind == kind), Stream(dice)).total


def party(kind: Book, size: int, seed: int) -> tuple[list[tuple[int, Sheet]], Treasure]:
    """Each member's level and sheet, and the treasure that they share."""
    streams = RngStreams(master_seed=seed)
    rolled = npc.generate_npc_party(
        kind,
        count=size,
        npc_stream=streams.get(StreamName.NPC_PARTY),
        treasure_stream=streams.get(StreamName.TREASURE),
        allocator=monsters.IdAllocator(),
    )
    return [(it.level, _adventurer(it)) for it in rolled.members], bundle(rolled.treasure)


def adventurer(class_id: str, level: int, dice: Dice) -> Sheet:
    """Made as a party's member is, but at a class and level that are chosen."""
    definition, stream = data.load_classes().get(class_id), Stream(dice)
    scores = roll_ability_scores(stream).scores
    bonus = data.load_ability_tables().hit_point_modifier(scores[AbilityScore.CON])
    hp = roll_hit_points(definition, bonus, Ruleset(), stream).hit_points
    member = Character(
        name=definition.name,
        class_id=class_id,
        race=definition.race,
        level=1,
        xp=0,
        scores=scores,
        alignment=dice.pick(list(Alignment)),
        max_hp=hp,
        current_hp=hp,
    )
    for _ in range(level - 1):
        level_up(member, definition, stream)
    member.xp = definition.row(level).xp
    _outfit(member, stream)
    return _adventurer(member)


def _outfit(member: Character, stream: Stream) -> None:
    """The library offers these steps only privately, which is why its version is pinned exactly."""
    definition, kind = member.definition, "basic" if member.level <= 3 else "expert"
    npc._grant_kit(member, definition, kind)
    npc._roll_spells(member, definition, stream)
    npc._roll_expert_items(member, definition, kind, stream, monsters.IdAllocator())


def _adventurer(member: Character) -> Sheet:
    carried = [*member.inventory.equipped_instances(), *member.inventory.items]
    mundane = [it for it in carried if isinstance(it, items.ItemInstance)]
    spells = [data.load_spells().get(it.spell_id) for it in member.memorized_spells]
    feet = member.movement_rate(Ruleset())
    return Sheet(
        calling=member.definition.name,
        alignment=member.alignment.value.capitalize(),
        movement=f"{feet}’ ({feet // 3}’)",
        ac=member.armour_class,
        hp=member.max_hp,
        thac0=member.thac0,
        morale=NPC_PARTY_MORALE,
        xp=npc.npc_defeat_xp(member.level),
        attacks=list(_weapons(member)),
        saves=Saves(**member.saves.model_dump()),
        magic_save=member.magic_save_modifier,
        scores=Scores(**{it: member.scores[AbilityScore(it[:3])] for it in Scores.model_fields}),
        experience=member.xp,
        gear=", ".join(it.template.name for it in mundane),
        magic_items=[magic_item(it) for it in carried if isinstance(it, items.MagicItemInstance)],
        spells=[Spell(name=it.name, level=it.level) for it in spells],
    )


def _weapons(member: Character) -> Iterator[Attack]:
    """Magic weapons first. Strength counts in melee, and Dexterity with missiles."""
    wielded = sorted(member.inventory.wielded, key=lambda it: isinstance(it, items.ItemInstance))
    aim = member.missile_modifier + sum(
        int(str(it.params["bonus"]))
        for it in member.definition.abilities
        if it.tag == "missile_attack_bonus"
    )
    first = True
    for item in wielded:
        if isinstance(item, items.MagicItemInstance):
            magic = items.magic_item_template(item)
            name, to_hit, to_harm = magic.name, magic.attack_bonus, magic.damage_bonus
            weapon = combat.attack_facet(item)
        else:
            name, to_hit, to_harm = item.template.name, 0, 0
            weapon = item.template if isinstance(item.template, items.WeaponTemplate) else None
        if weapon:
            melee = items.WeaponQuality.MELEE in weapon.qualities
            to_hit += member.melee_modifier if melee else aim
            to_harm += member.melee_modifier if melee else 0
            damage = weapon.damage + (f"{to_harm:+}" if to_harm else "")
            name = re.split(r",| \(", name)[0].lower()
            yield Attack(name=name, damage=damage, bonus=to_hit, instead=not first)
            first = False
