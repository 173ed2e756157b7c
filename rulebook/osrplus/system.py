"""OSR+ as the core sees it."""

from collections.abc import Mapping, Sequence

from rulebook.core.commands.health import meet_fate
from rulebook.core.commands.tags import CallOn
from rulebook.core.dice import Dice
from rulebook.core.engine.move import CommandLike, Rules
from rulebook.core.engine.system import System
from rulebook.core.formula import Rolled
from rulebook.core.state.levels import Levels, tiered
from rulebook.core.state.profile import Tier
from rulebook.core.ui.parts import Panel
from rulebook.osrplus import (
    attack_buttons,
    cards,
    demo,
    exchanges,
    generator,
    guidelines,
    harm,
    matchups,
    menus,
    reader,
    shorthand,
    starters,
    stat_block,
)
from rulebook.osrplus.attacks import Attack
from rulebook.osrplus.checks import Check
from rulebook.osrplus.companions import Aid, UseStance
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.damage import DealDamage
from rulebook.osrplus.defending import Defend
from rulebook.osrplus.engagements import Disengage, Engage, end_spent_engagements
from rulebook.osrplus.fighters import check_free
from rulebook.osrplus.rolls import Approach
from rulebook.osrplus.scene import AP, CLOCK, HP, MP, Figure, HouseRules, Move, Scene, Sight
from rulebook.osrplus.sheet import Profile, Sheet, may_have_stance
from rulebook.osrplus.strikes import Strike

LEVELS = Levels({"minor": range(3), "notable": range(3, 7), "major": range(7, 13)})


def _suggested_tier(profile: Profile) -> Tier:
    return "major" if profile.sheet and profile.sheet.boss else LEVELS.tier_of(profile)


def _summary(profile: Profile) -> str:
    sheet = profile.sheet
    calling = (sheet.calling or sheet.monster_type) if sheet else ""
    if profile.level or (sheet and sheet.hp > 1):
        return f"Level {profile.level} {calling}".strip()
    return f"{calling} · not an adventurer" if calling else "Not an adventurer"


def _read(text: str) -> list[Profile]:
    return tiered(reader.read(text), _suggested_tier)


def _faults(profile: Profile) -> Mapping[str, str]:
    sheet = profile.sheet
    if sheet and sheet.stance and not may_have_stance(profile.level, sheet):
        return {"stance": "A stance needs level 2 or more, or a level 1 Daredevil."}
    return {}


def _hurt(move: Move, figure: Figure, amount: int, direct: bool) -> None:
    harm.take_damage(move, figure, amount, bypass_armour=direct)


def _initiative(figure: Figure, dice: Dice) -> Rolled:
    sheet = figure.sheet
    bonus = sheet.deft if sheet.initiative is None else sheet.initiative
    result = Approach("Initiative", bonus).roll(dice)
    return Rolled(result.total, str(result))


def _check(sight: Sight, command: CommandLike) -> None:
    if isinstance(command, CallOn):
        check_free(sight, sight.figure(command.figure))


def _fate_changed(move: Move, figure: Figure) -> None:
    """When every PC is marked as defeated, so is every NPC in the party.

    If the last of them surrenders or is captured, the NPCs share that fate.
    """
    if not figure.is_character:
        if figure.in_action:
            harm.stand_up(figure)
    elif not any(it.lasting.fate in {"active", "fled"} for it in move.scene.characters):
        fate = figure.lasting.fate if figure.is_subdued else "out"
        for companion in move.scene.companions:
            if companion.in_action:
                meet_fate(move, companion, fate, "defeated with the party")


def _settle(move: Move) -> None:
    end_spent_engagements(move)
    exchanges.drop_lapsed(move)
    for figure in move.scene.figures:
        if figure.tag_rolled and not figure.call:  # A new round, a rest or a veto.
            figure.tag_rolled = False


def _panels(sight: Sight) -> Sequence[Panel]:
    return matchups.panel(sight) if sight.is_gm and sight.scene.in_prep and sight.is_fight else ()


OSRPLUS: System[Profile, Figure, Scene] = System(
    key="osrplus",
    name="OSR+",
    credit="The OSR+ Game Masters’ Guide, “NPCs in the Party”, and the core rules (osrplus.com)",
    house_rules=HouseRules,
    sheet_type=Sheet,
    profile_type=Profile,
    figure_type=Figure,
    scene_type=Scene,
    levels=LEVELS,
    suggested_tier=_suggested_tier,
    summary=_summary,
    typeset=stat_block.typeset,
    stat_block=shorthand.write,
    read=_read,
    faults=_faults,
    guidelines=guidelines.guidelines,
    roles=generator.ROLES,
    generate=generator.generate,
    tracks=(HP, AP, CLOCK, MP),
    conditions=("Blinded", "Charmed", "Frightened", "Poisoned", "Prone", "Restrained", "Stunned"),
    direct_damage="Bypasses armour",
    tag_grant=lambda scene: "+2",
    initiative=_initiative,
    commands=(
        *(Aid, UseStance, Engage, Disengage, MoveClock),
        *(Check, Strike, Attack, Defend, DealDamage),
        *(harm.SetNumbers, harm.Stabilize),
    ),
    rules=Rules(
        check=_check,
        fate_changed=_fate_changed,
        rest=harm.rest,
        settle=_settle,
        gm_card=cards.gm_card,
        player_card=cards.player_card,
        talk_card=cards.talk_card,
        stat_block=menus.stat_block,
        menu=menus.menu,
        panels=_panels,
        hurt=_hurt,
        usual_roll=Check.of,
        awaited=attack_buttons.awaited,
    ),
    starters=starters.starters,
    demo=demo.demo,
)
