"""2d20 as the core sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook.core.commands.adding import Add
from rulebook.core.commands.groups import AddGroup
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.identity import JoinParty
from rulebook.core.commands.pools import change_pool
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.commands.sides import SetSide
from rulebook.core.dice import Dice
from rulebook.core.engine.move import CommandLike, Rules
from rulebook.core.engine.system import System
from rulebook.core.refusals import AgainstTheRules
from rulebook.core.state.levels import Levels
from rulebook.twod20 import (
    abilities,
    adventures,
    cards,
    demo,
    entrances,
    generator,
    injuries,
    menus,
    panels,
    pools,
    reader,
    reinforcements,
    starters,
    stat_block,
    tiers,
)
from rulebook.twod20.assists import Assist
from rulebook.twod20.corrections import SetNumbers
from rulebook.twod20.hits import Hit, Repair
from rulebook.twod20.house_rules import HouseRules
from rulebook.twod20.reinforcements import Reinforce
from rulebook.twod20.scene import PERSONAL_THREAT, SHIELDS, TURNS, Figure, Move, Scene, Sight
from rulebook.twod20.sheet import LEVELS, Profile, Sheet
from rulebook.twod20.ship_turns import TakeTurn
from rulebook.twod20.tasks import Task
from rulebook.twod20.teamwork import AssistTogether

_LEVELS = Levels({tier: range(level, level + 1) for tier, level in LEVELS.items()})


def _under(house_rules: Mapping[str, Any]) -> System[Profile, Figure, Scene]:
    """New sheets take the campaign's names for attributes and skills."""
    blank_sheet, generate = partial(_blank_sheet, house_rules), partial(_generate, house_rules)
    return replace(TWOD20, blank_sheet=blank_sheet, generate=generate)


def _blank_sheet(house_rules: Mapping[str, Any]) -> Sheet:
    return generator.blank(*HouseRules.model_validate(house_rules).rating_names)


def _generate(house_rules: Mapping[str, Any], level: int, role: str, dice: Dice) -> Sheet:
    names = HouseRules.model_validate(house_rules).rating_names
    return generator.generate(_LEVELS.tier_at(level), role, dice, *names)


def _strength(friends: Sequence[Profile], foes: Sequence[Profile]) -> str:
    return f"With the party: {tiers.side_summary(friends)}. Against it: {tiers.side_summary(foes)}"


def _usual_roll(scene: Scene, character: Figure) -> Task:
    return Task(figure=character.key)


def _hurt(move: Move, figure: Figure, amount: int, direct: bool) -> None:
    if figure.scale:
        Hit(figure=figure.key, damage=amount).apply(move)
    elif figure.can_fall:
        injuries.Injure(figure=figure.key, severity=amount).apply(move)


def _heal(move: Move, figure: Figure, amount: int) -> None:
    if figure.scale:
        Repair(figure=figure.key, shields=amount).apply(move)
    else:
        injuries.recover(move, figure)


def _check(sight: Sight, command: CommandLike) -> None:
    match command:
        case ChangeHp(figures=keys, heals=False):
            for key in keys:
                injuries.require_no_choice(sight.figure(key))
        case Add():
            reinforcements.check_adding(sight, command)
        case AddGroup():
            reinforcements.check_group(sight, command)
        case Reveal(figures=keys):
            entrances.check_entrances(sight.scene, map(sight.figure, set(keys)))
        case SetSide(figures=keys, side=side):
            for key in keys:
                _check_allegiance(sight, sight.figure(key), as_ally=side == "ally")
        case JoinParty(figure=key):
            _check_allegiance(sight, sight.figure(key), as_ally=True)


def _enter(move: Move, figure: Figure) -> None:
    injuries.recover_since_last_scene(move, figure)
    reinforcements.price_newcomer(move.scene, figure)


def _fate_changed(move: Move, figure: Figure) -> None:
    figure.lasting.injured = False


def _begin_scene(move: Move) -> None:
    for figure in move.scene.figures:
        figure.refresh(move.scene.round)
        injuries.recover_since_last_scene(move, figure)
    move.scene.under_way = False
    if adventures.first_is_due(move.scene):
        adventures.NewAdventure().apply(move)
    entrances.open_scene(move)


def _end_scene(move: Move) -> None:
    """The group loses 1 Momentum. Threat carries on."""
    move.scene.momentum_faded = min(move.scene.lasting.momentum, 1)
    change_pool(move, pools.MOMENTUM, -move.scene.momentum_faded, "the scene ends")


def _reopen_scene(move: Move) -> None:
    change_pool(move, pools.MOMENTUM, move.scene.momentum_faded, "the scene is reopened")
    move.scene.momentum_faded = 0


def _settle(move: Move) -> None:
    reinforcements.mark_under_way(move)
    pools.mark_pools_used(move)


def _rest(move: Move, figure: Figure) -> None:
    if not (figure.is_character or figure.scale):
        injuries.recover(move, figure)


def _check_allegiance(sight: Sight, figure: Figure, *, as_ally: bool) -> None:
    """In each scene an NPC is an ally or an adversary."""
    if entrances.has_entered(sight.scene, figure) and figure.friendly != as_ally:
        stand = "an ally" if figure.friendly else "an adversary"
        raise AgainstTheRules(f"{figure.name} is {stand} until this scene ends.")


TWOD20: System[Profile, Figure, Scene] = System(
    key="2d20",
    name="2d20",
    credit=(
        "RFI: Freelancers, “Adversaries and NPCs” (rfiuniverse.com). The 2d20 System is Modiphius’s"
    ),
    house_rules=HouseRules,
    sheet_type=Sheet,
    profile_type=Profile,
    figure_type=Figure,
    scene_type=Scene,
    levels=_LEVELS,
    suggested_tier=tiers.suggested_tier,
    summary=stat_block.summary,
    typeset=stat_block.typeset,
    stat_block=stat_block.write,
    read=reader.read,
    guidelines=tiers.guidelines,
    blank_sheet=partial(_blank_sheet, {}),
    genre="scifi",
    roles=generator.ROLES,
    generate=partial(_generate, {}),
    tracks=(PERSONAL_THREAT, SHIELDS, TURNS),
    pools=(pools.MOMENTUM, pools.THREAT),
    conditions=("Adrift", "Blinded", "In cover", "On fire", "Prone", "Shaken", "Stunned"),
    tag_grant=lambda scene: scene.house_rules.tag_grant,
    strength=_strength,
    commands=(
        adventures.NewAdventure,
        *(Task, Assist, AssistTogether, injuries.Injure),
        *(abilities.Spend, abilities.UseValue, abilities.HandOver),
        *(entrances.Escalate, entrances.SetPrice, Reinforce),
        *(Hit, Repair, TakeTurn, SetNumbers),
    ),
    rules=Rules(
        check=_check,
        enter=_enter,
        appear=entrances.pay_to_appear,
        fate_changed=_fate_changed,
        rest=_rest,
        begin_scene=_begin_scene,
        end_scene=_end_scene,
        reopen_scene=_reopen_scene,
        settle=_settle,
        gm_card=cards.gm_card,
        player_card=cards.player_card,
        talk_card=cards.talk_card,
        stat_block=menus.stat_block,
        menu=menus.menu,
        tools=panels.tools,
        panels=panels.panels,
        for_selected={"Assist a task": AssistTogether()},
        hurt=_hurt,
        heal=_heal,
        usual_roll=_usual_roll,
    ),
    under=_under,
    starters=starters.starters,
    demo=demo.demo,
)
