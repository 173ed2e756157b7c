"""The `ose` system: Old-School Essentials."""

import re

from npcs.importing.mappers.bx import take_sheet
from npcs.importing.nodes import Node
from npcs.importing.readers.foundry import old_school
from npcs.importing.readers.foundry.actor import FoundryActor
from npcs.importing.records import Fields, RecordDraft
from rulebook.bx import armour
from rulebook.bx.reading.labels import Facts

UNARMOURED = 9
NEW_SHEETS_THAC0 = 19
MOST_ATTACKS = 20
# The highest Dexterity for each modifier, from -3 up.
_DEXTERITY = (3, 5, 8, 12, 15, 17)


def fill(actor: FoundryActor, draft: RecordDraft) -> None:
    draft.notes += [actor.prose("details.biography"), actor.prose("details.notes")]
    is_monster = actor.kind == "monster"
    ac = _monsters_ac(actor, draft) if is_monster else _characters_ac(actor)
    facts = _facts(actor) | (_monster(actor, draft) if is_monster else _character(actor))
    rough = old_school.sheet_on("descending", facts | {"ac": armour.shown(ac, "descending")})
    rough.sheet |= {
        "attacks": _attacks(actor),
        "abilities": old_school.abilities(actor, "ability"),
        "spells": old_school.spells(actor, "lvl"),
        "scores": old_school.scores(actor, "scores"),
        "gear": old_school.gear(actor.take("armor", "item", "container")),
    }
    if not is_monster:
        rough.sheet["experience"] = actor["details.xp.value"].number
    elif rough.level > 2 and rough.sheet["thac0"] == NEW_SHEETS_THAC0:
        draft.remarks.append("THAC0 19 is what a new sheet has. Clear it to go by the Hit Dice.")
    take_sheet(rough, draft)


def _facts(actor: FoundryActor) -> Facts:
    actor.drop("encumbrance", "details.xp.next", "details.xp.share")
    base, encounter = actor["movement.base"].text, actor["movement.encounter"].text
    pace = base and f"{base}′" + (encounter and f" ({encounter}′)")
    others = actor["movement.value"].text or actor["details.movement"].text
    return {
        "hp": old_school.hit_points(actor, "hp"),
        "thac0": _thac0(actor),
        "saves": old_school.saves(actor, {"wands": "wand", "spells": "spell"}),
        "movement": " / ".join(filter(None, [pace, others])),
        "alignment": actor["details.alignment"].text,
    }


def _thac0(actor: FoundryActor) -> str:
    """A table that plays with ascending armour fills in only the attack bonus."""
    thac0, bonus = actor["thac0.value"], actor["thac0.bba"].number
    if bonus and (not thac0 or thac0.number == NEW_SHEETS_THAC0):
        return f"{bonus:+}"
    return thac0.text if thac0 else ""


def _monster(actor: FoundryActor, draft: RecordDraft) -> Facts:
    dungeon, wild = actor["details.appearing.d"].text, actor["details.appearing.w"].text
    treasure = actor["details.treasure.type"].text or actor.prose("details.treasure.table")
    stars = actor["details.specialAbilities"].number or actor["hp.hd"].text.count("*")
    dice = _hit_dice(actor, draft)
    return {
        "hd": dice and dice + "*" * min(stars, 9) * ("hp" not in dice),
        "morale": old_school.morale(actor, "details.morale"),
        "xp": actor["details.xp"].text if actor["details.xp"] else "",
        "appearing": f"{dungeon or 0} ({wild or 0})" if {dungeon, wild} - {"", "0"} else "",
        "treasure": re.sub(r"(?i)^(?:treasure )?type ", "", treasure),
    }


def _hit_dice(actor: FoundryActor, draft: RecordDraft) -> str:
    """The file has what Foundry rolls: "6d8 + 1" is 6+1, and "1d8/2" is a half."""
    formula = actor["hp.hd"].text.lower().replace(" ", "").replace("*", "")
    if formula in {"1d8/2", "1d4", "d4"}:
        return "½"
    if formula.isdecimal() and formula == actor["hp.max"].text:
        return f"{formula}hp"
    if match := re.fullmatch(r"([0-9]*)(?:d8|hd)([+-][0-9]+)?", formula):
        return (match[1] or "1") + (match[2] or "").removesuffix("+0")
    if re.search("d(?!4)", formula):
        draft.remarks.append(f"Its Hit Dice, {formula[:40]}, are no d8s: copies keep these HP.")
    return formula if formula != "0" else ""


def _character(actor: FoundryActor) -> Facts:
    actor.drop("ac", "aac")
    return {"class": actor["details.class"].text, "level": actor["details.level"].text or "1"}


def _monsters_ac(actor: FoundryActor, draft: RecordDraft) -> int | None:
    """The sheet shows one of the two, so the other may never have been filled in."""
    down, up = actor["ac.value"].number, actor["aac.value"].number
    if (down or 0) > 20 or (up or 0) < 0:
        return None
    if not down and not up:
        draft.remarks.append("Neither armour class is filled in, so it is taken as unarmoured.")
        return UNARMOURED
    if not up or down is None or down + up == armour.SUM:
        return armour.SUM - up if up else down
    if not down:
        return armour.SUM - up
    ac = armour.SUM - up if down == UNARMOURED else down
    draft.remarks.append(f"Its armour classes, {down} and [{up}], disagree. It is taken as {ac}.")
    return ac


def _characters_ac(actor: FoundryActor) -> int:
    """Foundry works it out each time from what they wear and their Dexterity."""
    worn = [it.stats for it in actor.take("armor") if it.stats["equipped"]]
    shields = [it["ac"].number or 1 for it in worn if it["type"].text == "shield"]
    suits = [_suits_ac(it) for it in worn if it["type"].text != "shield"]
    dexterity = actor.stats["scores.dex"].number or 10
    nimbleness = sum(dexterity > highest for highest in _DEXTERITY) - 3
    base = min(suits, default=UNARMOURED)
    bonus = actor.stats["ac.mod"].number or actor.stats["aac.mod"].number or 0
    return base - max(shields, default=0) - nimbleness - bonus


def _suits_ac(suit: Node) -> int:
    """Only one of its two numbers may have been filled in."""
    down, up = suit["ac"].number, suit["aac"].number
    if up and down in {None, 0, UNARMOURED}:
        return armour.SUM - up
    return UNARMOURED if down is None else down


def _attacks(actor: FoundryActor) -> list[Fields]:
    """A monster uses weapons of one colour together. A character uses one at a time."""
    routines: dict[object, list[Fields]] = {}
    for at, weapon in enumerate(actor.take("weapon")):
        weapon.drop("tags", "melee", "missile", "cost", "weight", "quantity", "equipped")
        # The counter also serves for arrows and charges, which are left for the notes.
        count = weapon.stats["counter.max"].number or 1
        is_per_round = 0 < count <= (MOST_ATTACKS if actor.kind == "monster" else 1)
        weapon.drop("counter" if is_per_round else "counter.value")
        attack = {
            "name": weapon.name,
            "count": count if is_per_round else 1,
            "damage": weapon["damage"].text if weapon["damage"] else "",
            "bonus": weapon["bonus"].number or 0,
        }
        colour = weapon["pattern"].text if actor.kind == "monster" else at
        routines.setdefault(colour, []).append(attack)
    return [
        attack | {"instead": bool(number and not at)}
        for number, routine in enumerate(routines.values())
        for at, attack in enumerate(routine)
    ]
