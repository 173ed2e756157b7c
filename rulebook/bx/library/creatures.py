"""The monsters."""

from collections.abc import Mapping
from functools import cache

from osrlib import data
from osrlib.core import monsters

from rulebook.bx.hit_dice import HitDice
from rulebook.bx.library.adapters import plain
from rulebook.bx.sheet import LEVELS, Ability, Attack, Profile, Saves, Sheet
from rulebook.bx.speakers import speakers


@cache
def bestiary() -> Mapping[str, Profile]:
    people = speakers()
    return {
        it.id: _monster(it).model_copy(update=people.get(it.name))
        for it in data.load_monsters().monsters
    }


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
        abilities=[Ability(name=plain(it.name), text=plain(it.prose)) for it in monster.abilities],
    )
    notes, level = plain(monster.intro), dice.level
    return Profile(
        name=monster.name, tier=LEVELS.tier_at(level), level=level, private_notes=notes, sheet=sheet
    )


def _attack(attack: monsters.MonsterAttack, *, instead: bool) -> Attack:
    fixed = " or ".join(map(str, attack.fixed_damage_options)) or str(attack.fixed_damage or "")
    return Attack(
        name=plain(attack.name),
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
