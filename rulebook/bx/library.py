"""The one module that imports osrlib, and turns its models into ours.

That import takes most of a second, so other modules import this one inside their functions.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal

from osrlib import data
from osrlib.core import combat, items, monsters, npc, tables, treasure
from osrlib.core.abilities import AbilityScore
from osrlib.core.alignment import Alignment
from osrlib.core.character import Character, roll_ability_scores, roll_hit_points
from osrlib.core.classes import level_up
from osrlib.core.dice import roll
from osrlib.core.rng import RngStream, RngStreams, StreamName
from osrlib.core.ruleset import Ruleset
from osrlib.crawl.battle import NPC_PARTY_MORALE

from rulebook.bx.hit_dice import HitDice
from rulebook.bx.sheet import Ability, Attack, Profile, Saves, Scores, Sheet, Spell, tier_of
from rulebook.bx.treasure import Treasure
from rulebook.core.dice import Dice

type Kind = Literal["basic", "expert"]

_LINK = re.compile(r'\[([^\]]*)\]\(/[^ "]*(?: "[^"]*")?\)')


class _Stream(RngStream):
    """Our dice, real ones included, in the shape that the library rolls."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def randbelow(self, n: int) -> int:
        return self.dice.roll(n) - 1


# Tables


def reaction(total: int) -> str:
    return tables.reaction_result(data.load_combat_tables().reaction, total).value


def morale_holds(score: int, modifier: int, dice: Dice) -> bool:
    return combat.check_morale("", score, modifier=modifier, stream=_Stream(dice)).held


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


def wanderers(dungeon_level: int, dice: Dice) -> tuple[str, int, Kind | list[Profile]]:
    """The working, how many appear, and either each monster or the kind of adventurers."""
    table, stream = data.load_encounter_tables().for_level(dungeon_level), _Stream(dice)
    face = dice.roll(20)
    row = next(row for row in table.rows if row.roll == face)
    count = roll(row.count_dice, stream).total if row.count_dice else row.count_fixed or 1
    number = f"{row.count_dice} = {count}" if row.count_dice else count
    working = f"{table.label} table, d20 = {face}: {row.name}. Number appearing: {number}"
    if isinstance(row.entry, tables.NpcPartyEncounterEntry):
        return working, count, row.entry.party_kind
    ids = tables.select_encounter_individuals(row.entry, count, stream)
    return working, count, [bestiary()[it] for it in ids]


# Treasure


def treasure_letters(letters: list[str], in_lair: list[str]) -> tuple[list[str], ...]:
    """Treasure types sorted into what each monster carries, the group carries, and a lair holds."""
    reference = monsters.TreasureRef(letters=tuple(letters), parenthetical=tuple(in_lair))
    plan = treasure.plan_treasure_ref(reference)
    return list(plan.individual), list(plan.group), list(plan.lair)


def roll_treasure(letter: str, kind: Kind, dice: Dice) -> Treasure:
    ids = monsters.IdAllocator()
    found = treasure.generate_treasure(letter, tier=kind, stream=_Stream(dice), allocator=ids)
    return _treasure(found)


def _treasure(found: items.GeneratedTreasure) -> Treasure:
    return Treasure(
        coins=found.coins.model_dump(exclude_defaults=True),
        gems=[it.value_gp for it in found.valuables if it.kind == "gem"],
        jewellery=[it.value_gp for it in found.valuables if it.kind == "jewellery"],
        magic_items=[_magic_item(it) for it in found.magic_items],
    )


def _magic_item(item: items.MagicItemInstance) -> str:
    template, details = items.magic_item_template(item), []
    if item.base_item_id and not template.base_item_id:
        details.append(item.base_item_id.replace("_", " "))
    if item.charges_remaining is not None:
        details.append(f"{item.charges_remaining} charges")
    if isinstance(spells := item.state.get("spells"), tuple):
        details += [data.load_spells().get(str(it)).name for it in spells]
    if mind := item.sentience:
        details.append(f"sentient, INT {mind.intelligence}, Ego {mind.ego}, {mind.alignment}")
    name = _plain(template.name) + (f" × {item.quantity}" if item.quantity > 1 else "")
    return f"{name} ({', '.join(details)})" if details else name


# Adventurers


def party_size(kind: Kind, dice: Dice) -> int:
    sizes = data.load_encounter_tables().npc_compositions
    return roll(next(it.count_dice for it in sizes if it.kind == kind), _Stream(dice)).total


def party(kind: Kind, size: int, seed: int) -> tuple[list[tuple[int, Sheet]], Treasure]:
    """Each member's level and sheet, and the treasure that they share."""
    streams = RngStreams(master_seed=seed)
    rolled = npc.generate_npc_party(
        kind,
        count=size,
        npc_stream=streams.get(StreamName.NPC_PARTY),
        treasure_stream=streams.get(StreamName.TREASURE),
        allocator=monsters.IdAllocator(),
    )
    return [(it.level, _adventurer(it)) for it in rolled.members], _treasure(rolled.treasure)


def adventurer(class_id: str, level: int, dice: Dice) -> Sheet:
    """Made as a party's member is. The library offers those steps only privately, hence its pin."""
    definition, stream = data.load_classes().get(class_id), _Stream(dice)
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
    member.xp, kind = definition.row(level).xp, "basic" if level <= 3 else "expert"
    npc._grant_kit(member, definition, kind)
    npc._roll_spells(member, definition, stream)
    npc._roll_expert_items(member, definition, kind, stream, monsters.IdAllocator())
    return _adventurer(member)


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
        magic_items=[_magic_item(it) for it in carried if isinstance(it, items.MagicItemInstance)],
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


# Monsters


@cache
def bestiary() -> Mapping[str, Profile]:
    return {it.id: _monster(it) for it in data.load_monsters().monsters}


def _monster(monster: monsters.MonsterTemplate) -> Profile:
    theirs = monster.hit_dice
    dice = HitDice(theirs.count, theirs.die, theirs.modifier, theirs.asterisks)
    appearing = monster.number_appearing
    sheet = Sheet(
        alignment=" or ".join(it.value.capitalize() for it in monster.alignment.options),
        movement=" / ".join(map(_movement, monster.movement)),
        ac=monster.ac,
        ac_note=", ".join(
            f"{it.ac} [{it.ac_ascending}] {it.condition}".strip() for it in monster.ac_alternates
        ),
        hit_dice=str(dice) if dice.count else "",
        hp=theirs.fixed_hp or theirs.average_hp or dice.average,
        fixed_hp=theirs.fixed_hp is not None,
        thac0=monster.thac0,
        morale=monster.morale,
        morale_note=", ".join(f"{it.score} {it.condition}" for it in monster.morale_alternates),
        xp=monster.xp,
        xp_note=", ".join(f"{it.role} {it.xp}" for it in monster.xp_notes),
        attacks=[
            _attack(attack, instead=bool(choice) and not place)
            for choice, routine in enumerate(monster.attacks)
            for place, attack in enumerate(routine.attacks)
        ],
        saves=Saves(**monster.saves.values.model_dump()),
        save_as=monster.saves.save_as,
        appearing=f"{_number(appearing.dungeon)} ({_number(appearing.lair)})",
        treasure_type=_treasure_type(monster.treasure),
        harmed_only_by=" or ".join(it.value for it in monster.defenses.harmed_only_by),
        abilities=[
            Ability(name=_plain(it.name), text=_plain(it.prose)) for it in monster.abilities
        ],
    )
    notes, level = _plain(monster.intro), dice.level
    return Profile(
        name=monster.name, tier=tier_of(level), level=level, private_notes=notes, sheet=sheet
    )


def _plain(text: str) -> str:
    """The words, without their Markdown links."""
    return _LINK.sub(r"\1", text).replace("\N{LEFT-TO-RIGHT MARK}", "")


def _attack(attack: monsters.MonsterAttack, *, instead: bool) -> Attack:
    fixed = " or ".join(map(str, attack.fixed_damage_options)) or str(attack.fixed_damage or "")
    return Attack(
        name=_plain(attack.name),
        count=attack.count,
        damage=attack.damage or fixed,
        effect=", ".join(it.replace("_", " ") for it in attack.effects),
        instead=instead,
    )


def _movement(mode: monsters.MovementMode) -> str:
    return f"{mode.rate_feet}’ ({mode.encounter_rate_feet}’) {mode.descriptor or ''}".strip()


def _number(value: monsters.NumberAppearingValue) -> str:
    return "see below" if value.see_below else value.dice or str(value.fixed)


def _treasure_type(reference: monsters.TreasureRef) -> str:
    parts = [
        " + ".join([*reference.letters, *reference.special]),
        f"× {reference.multiplier}" if reference.multiplier > 1 else "",
        f"({' + '.join(reference.parenthetical)})" if reference.parenthetical else "",
        f"+ {reference.extra_gp:,}gp" if reference.extra_gp else "",
    ]
    return " ".join(filter(None, parts))
