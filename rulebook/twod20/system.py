"""2d20 as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from rulebook.core.commands.arrivals import Add
from rulebook.core.commands.groups import AddGroup
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.identity import JoinParty, SetSide
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.system import System
from rulebook.core.refusals import AgainstTheRules
from rulebook.core.state.profile import TIERS, Tier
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
from rulebook.twod20.by_hand import SetNumbers
from rulebook.twod20.hits import Hit, Repair
from rulebook.twod20.house_rules import HouseRules, Names
from rulebook.twod20.reinforcements import Reinforce
from rulebook.twod20.scene import Figure, Move, Scene, Sight
from rulebook.twod20.sheet import LEVELS, Profile, Sheet
from rulebook.twod20.ship_turns import TakeTurn
from rulebook.twod20.tasks import Task


def _tier_at(level: int) -> Tier:
    return next((tier for tier, its_level in LEVELS.items() if level <= its_level), "major")


class TwoD20(System[Profile, Figure, Scene]):
    key = "2d20"
    name = "2d20"
    credit = (
        "RFI: Freelancers, “Adversaries and NPCs” (rfiuniverse.com). The 2d20 System is Modiphius’s"
    )
    genre = "scifi"

    house_rules = HouseRules
    sheet_type = Sheet
    profile_type = Profile
    figure_type = Figure
    scene_type = Scene

    tier_levels = {tier: range(level, level + 1) for tier, level in LEVELS.items()}
    roles = generator.ROLES
    role_natures = generator.NATURES
    role_levels = generator.USUAL_LEVELS
    role_details = generator.DETAILS
    conditions = ("Adrift", "Blinded", "In cover", "On fire", "Prone", "Shaken", "Stunned")
    commands = (
        *(pools.ChangePool, adventures.NewAdventure),
        *(Task, Assist, injuries.Injure),
        *(abilities.Spend, abilities.UseValue, abilities.HandOver),
        *(entrances.Escalate, entrances.SetPrice, Reinforce),
        *(Hit, Repair, TakeTurn, SetNumbers),
    )

    suggested_tier = staticmethod(tiers.suggested_tier)
    summary = staticmethod(stat_block.summary)
    stat_block = staticmethod(stat_block.write)
    read = staticmethod(reader.read)
    guidelines = staticmethod(tiers.guidelines)
    role_of = staticmethod(generator.role_of)
    starters = staticmethod(starters.starters)
    demo = staticmethod(demo.demo)
    appear = staticmethod(entrances.pay_to_appear)
    settle = staticmethod(reinforcements.notice_play)
    gm_card = staticmethod(cards.gm_card)
    player_card = staticmethod(cards.player_card)
    menu = staticmethod(menus.menu)
    tools = staticmethod(panels.tools)
    pools = staticmethod(panels.pools)
    panels = staticmethod(panels.panels)

    def __init__(self, settings: Mapping[str, Any] | None = None) -> None:
        self._settings = settings or {}

    def under(self, house_rules: Mapping[str, Any]) -> Self:
        return type(self)(house_rules)

    @property
    def _names(self) -> tuple[Names, Names]:
        return HouseRules.model_validate(self._settings).rating_names

    def blank_sheet(self) -> Sheet:
        return generator.blank(*self._names)

    def generate(self, level: int, role: str, dice: Dice) -> Sheet:
        tier = _tier_at(level)
        return generator.generate(tier, role, dice, *self._names)

    def rank(self, level: int) -> str:
        return TIERS[_tier_at(level)]

    def strength(self, friends: Sequence[Profile], foes: Sequence[Profile]) -> str:
        return f"With the party: {tiers.muster(friends)}. Against it: {tiers.muster(foes)}"

    def usual_roll(self, scene: Scene, character: Figure) -> Task:
        return Task(figure=character.key)

    def tag_grant(self, scene: Scene) -> str:
        return scene.house_rules.tag_grant

    def hurt(self, move: Move, figure: Figure, amount: int, *, direct: bool) -> None:
        if figure.scale:
            Hit(figure=figure.key, damage=amount).apply(move)
        elif figure.in_action:
            injuries.Injure(figure=figure.key, severity=amount).apply(move)

    def heal(self, move: Move, figure: Figure, amount: int) -> None:
        if figure.scale:
            Repair(figure=figure.key, shields=amount).apply(move)
        else:
            injuries.recover(move, figure)

    def check(self, sight: Sight, command: Command[Any]) -> None:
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
            case SetSide(figure=key, side=side):
                _check_allegiance(sight, sight.figure(key), as_ally=side == "ally")
            case JoinParty(figure=key):
                _check_allegiance(sight, sight.figure(key), as_ally=True)

    def enter(self, move: Move, figure: Figure) -> None:
        injuries.recover_since_last_scene(move, figure)
        reinforcements.price_newcomer(move.scene, figure)

    def fate_changed(self, move: Move, figure: Figure) -> None:
        figure.lasting.injured = False

    def begin_scene(self, move: Move) -> None:
        for figure in move.scene.figures:
            figure.refresh(move.scene.round)
            injuries.recover_since_last_scene(move, figure)
        move.scene.under_way = False
        if adventures.first_is_due(move.scene):
            adventures.NewAdventure().apply(move)
        entrances.open_scene(move)

    def end_scene(self, move: Move) -> None:
        """The group loses 1 Momentum. Threat carries on."""
        move.scene.momentum_faded = min(move.scene.lasting.momentum, 1)
        pools.change(move, "momentum", -move.scene.momentum_faded, "the scene ends")

    def reopen_scene(self, move: Move) -> None:
        pools.change(move, "momentum", move.scene.momentum_faded, "the scene is reopened")
        move.scene.momentum_faded = 0

    def rest(self, move: Move, figure: Figure) -> None:
        if not (figure.is_character or figure.scale):
            injuries.recover(move, figure)


def _check_allegiance(sight: Sight, figure: Figure, *, as_ally: bool) -> None:
    """In each scene an NPC is an ally or an adversary."""
    if entrances.has_entered(sight.scene, figure) and figure.friendly != as_ally:
        stand = "an ally" if figure.friendly else "an adversary"
        raise AgainstTheRules(f"{figure.name} is {stand} until this scene ends.")
