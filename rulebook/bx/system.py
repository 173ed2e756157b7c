"""B/X as the core sees it."""

from collections.abc import Sequence
from importlib.resources import files

from rulebook.bx import (
    attack_rolls,
    bands,
    cards,
    demo,
    experience,
    finds,
    generator,
    guidelines,
    hits,
    loot,
    menus,
    morale,
    panels,
    reader,
    stat_block,
    stat_line,
    wandering,
)
from rulebook.bx.attacks import Attack
from rulebook.bx.band_treasure import SetTreasure
from rulebook.bx.classes import xp_of
from rulebook.bx.crawl import lights, turns
from rulebook.bx.defences import ReadDefences
from rulebook.bx.extras import SetNumbers
from rulebook.bx.group_attack import AttackTogether
from rulebook.bx.house_rules import HouseRules
from rulebook.bx.names import name_in_play
from rulebook.bx.reaction import Reaction
from rulebook.bx.retainers import employers
from rulebook.bx.retainers import views as retainers
from rulebook.bx.retainers.hiring import Hire
from rulebook.bx.retainers.loyalty import CheckLoyalty, let_deserters_go, take_back
from rulebook.bx.retainers.pay import PayRetainers
from rulebook.bx.retainers.terms import SetTerms
from rulebook.bx.saves import Save
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.bx.sheet import LEVELS, Profile, Sheet
from rulebook.bx.spells import Cast
from rulebook.core.commands.health import meet_fate
from rulebook.core.engine.move import Rules
from rulebook.core.engine.system import System
from rulebook.core.ui.parts import Action
from rulebook.core.words import counted


def _starters() -> Sequence[Profile]:
    from rulebook.bx import library

    return tuple(library.bestiary().values())


def _strength(friends: Sequence[Profile], foes: Sequence[Profile]) -> str:
    return f"{counted(len(foes), 'foe')}, worth {sum(map(xp_of, foes)):,} XP"


def _hurt(move: Move, figure: Figure, amount: int, direct: bool) -> None:
    attack_rolls.wound(move, figure, amount)


def _enter(move: Move, figure: Figure) -> None:
    if move.scene.house_rules.hit_points == "rolled":
        figure.roll_hit_points(move.dice)
    figure.fight_over = figure.lasting.fate == "dead"
    bands.disown_copy(figure)


def _appear(move: Move, figure: Figure) -> None:
    """One who got away comes back as they left."""
    if figure.kind == "npc" and figure.lasting.fate == "fled":
        figure.lasting.fate = "active"


def _fate_changed(move: Move, figure: Figure) -> None:
    figure.fleeing = False
    if figure.in_action and not figure.is_character:
        figure.fight_over = False
        if figure.max_hp and not figure.hp:
            figure.lasting.damage = figure.max_hp - 1
    experience.tally(move.scene, figure)
    loot.note_the_fallen(move.scene, figure)


def _end_scene(move: Move) -> None:
    move.scene.got_away = [figure.key for figure in move.scene.figures if figure.fleeing]
    for key in move.scene.got_away:
        meet_fate(move, move.figure(key), "fled")
    experience.award(move)
    turns.count_the_fight(move, is_over=True)


def _reopen_scene(move: Move) -> None:
    """Those who were fleeing are within reach again. The XP awarded for them stands."""
    for figure in move.scene.figures:
        if figure.key in move.scene.got_away and figure.lasting.fate == "fled":
            meet_fate(move, figure, "active")
            take_back(move, figure)
            figure.fleeing = True
    move.scene.got_away = []


def _rest(move: Move, figure: Figure) -> None:
    figure.lasting.cast = []


def _settle(move: Move) -> None:
    let_deserters_go(move)
    morale.watch_losses(move.scene)
    hits.drop_lapsed(move.scene)
    bands.count_the_slain(move)
    finds.pass_to_campaign(move)
    turns.count_the_fight(move, is_over=not move.scene.is_open_fight)


def _tools(sight: Sight) -> Sequence[Action]:
    wander = wandering.Wander(level=sight.scene.lasting.dungeon_level)
    return (sight.prompt_button("Wandering monsters", wander), *retainers.tools(sight))


BX: System[Profile, Figure, Scene] = System(
    key="bx",
    name="B/X",
    credit=(
        "Rules, tables and monsters from osrlib (MIT licence), whose data is Open Game Content "
        "under the Open Game License 1.0a"
    ),
    notice=files("rulebook.bx").joinpath("OGL.txt").read_text(encoding="utf-8"),
    house_rules=HouseRules,
    sheet_type=Sheet,
    profile_type=Profile,
    figure_type=Figure,
    scene_type=Scene,
    levels=LEVELS,
    suggested_tier=LEVELS.tier_of,
    summary=stat_line.summary,
    name_in_play=name_in_play,
    typeset=stat_block.typeset,
    stat_block=stat_line.write,
    read=reader.read,
    guidelines=guidelines.guidelines,
    roles=generator.ROLES,
    generate=generator.generate,
    conditions=("Asleep", "Blinded", "Charmed", "Held", "Paralysed", "Poisoned", "Turned"),
    tag_grant=lambda scene: scene.house_rules.tag_grant,
    strength=_strength,
    commands=(
        *(Attack, AttackTogether, Cast, Reaction, Save),
        *(bands.KeepBand, bands.LootBand, SetTreasure),
        *(finds.DiscardTreasure, finds.FindTreasure, loot.RollTreasure),
        *(morale.CheckMorale, morale.Rally, morale.WaiveMorale),
        *(hits.DealHit, hits.WaiveHit),
        *(ReadDefences, SetNumbers, wandering.Wander),
        *(turns.TenMinutes, turns.LeaveDungeon),
        *(lights.KindleLight, lights.TendLight, lights.DiscardLight),
        *(Hire, SetTerms, CheckLoyalty, PayRetainers, employers.SetCharisma),
    ),
    rules=Rules(
        entrusts=employers.entrusts,
        enter=_enter,
        appear=_appear,
        fate_changed=_fate_changed,
        rest=_rest,
        party_rested=turns.count_the_rest,
        end_scene=_end_scene,
        reopen_scene=_reopen_scene,
        settle=_settle,
        gm_card=cards.gm_card,
        player_card=cards.player_card,
        talk_card=cards.talk_card,
        stat_block=menus.stat_block,
        menu=menus.menu,
        tools=_tools,
        panels=panels.panels,
        for_selected={"Attack": AttackTogether(), "Saves": Save(), "Morale": morale.CheckMorale()},
        hurt=_hurt,
    ),
    starters=_starters,
    demo=demo.demo,
)
