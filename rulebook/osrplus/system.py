"""OSR+ as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulebook.core.commands.health import meet_fate
from rulebook.core.commands.tags import CallOn
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.system import System
from rulebook.core.formula import Rolled
from rulebook.core.state.profile import Tier
from rulebook.core.ui.parts import Panel
from rulebook.osrplus import (
    cards,
    demo,
    generator,
    guidelines,
    harm,
    matchups,
    menus,
    reader,
    shorthand,
    starters,
)
from rulebook.osrplus.by_hand import SetNumbers
from rulebook.osrplus.checks import Check
from rulebook.osrplus.companions import Aid, UseStance
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Disengage, Engage, end_spent_engagements
from rulebook.osrplus.fighters import check_free
from rulebook.osrplus.rolls import Approach
from rulebook.osrplus.scene import Figure, HouseRules, Move, Scene, Sight
from rulebook.osrplus.sheet import Profile, Sheet, may_have_stance


class OsrPlus(System[Profile, Figure, Scene]):
    key = "osrplus"
    name = "OSR+"
    credit = "The OSR+ Game Masters’ Guide, “NPCs in the Party”, and the core rules (osrplus.com)"

    house_rules = HouseRules
    sheet_type = Sheet
    profile_type = Profile
    figure_type = Figure
    scene_type = Scene

    tier_levels = {"minor": range(3), "notable": range(3, 7), "major": range(7, 13)}
    roles = generator.ROLES
    role_natures = generator.NATURES
    role_levels = generator.USUAL_LEVELS
    conditions = ("Blinded", "Charmed", "Frightened", "Poisoned", "Prone", "Restrained", "Stunned")
    direct_damage = "Bypasses armour"
    commands = (Aid, Check, Disengage, Engage, MoveClock, SetNumbers, harm.Stabilize, UseStance)

    stat_block = staticmethod(shorthand.write)
    guidelines = staticmethod(guidelines.guidelines)
    generate = staticmethod(generator.generate)
    role_of = staticmethod(generator.role_of)
    starters = staticmethod(starters.starters)
    demo = staticmethod(demo.demo)
    rest = staticmethod(harm.rest)
    gm_card = staticmethod(cards.gm_card)
    player_card = staticmethod(cards.player_card)
    menu = staticmethod(menus.menu)

    def suggested_tier(self, profile: Profile) -> Tier:
        return "major" if profile.sheet and profile.sheet.boss else super().suggested_tier(profile)

    def summary(self, profile: Profile) -> str:
        sheet = profile.sheet
        calling = (sheet.calling or sheet.monster_type) if sheet else ""
        if profile.level or (sheet and sheet.hp > 1):
            return f"Level {profile.level} {calling}".strip()
        return f"{calling} · not an adventurer" if calling else "Not an adventurer"

    def read(self, text: str) -> list[Profile]:
        return self.tiered(reader.read(text))

    def faults(self, profile: Profile) -> Mapping[str, str]:
        sheet = profile.sheet
        if sheet and sheet.stance and not may_have_stance(profile.level, sheet):
            return {"stance": "A stance needs level 2 or more, or a level 1 Daredevil."}
        return {}

    def tag_grant(self, scene: Scene) -> str:
        return "+2"

    def hurt(self, move: Move, figure: Figure, amount: int, *, direct: bool) -> None:
        harm.take_damage(move, figure, amount, bypass_armour=direct)

    def usual_roll(self, scene: Scene, character: Figure) -> Check:
        return Check.of(scene, character)

    def initiative(self, figure: Figure, dice: Dice) -> Rolled:
        sheet = figure.sheet
        bonus = sheet.deft if sheet.initiative is None else sheet.initiative
        result = Approach("Initiative", bonus).roll(dice)
        return Rolled(result.total, str(result))

    def check(self, sight: Sight, command: Command[Any]) -> None:
        if isinstance(command, CallOn):
            check_free(sight, sight.figure(command.figure))

    def fate_changed(self, move: Move, figure: Figure) -> None:
        """When every PC is marked as defeated, so is every NPC in the party."""
        if not figure.is_character:
            if figure.in_action:
                harm.stand_up(figure)
        elif all(it.lasting.fate in {"out", "dying", "dead"} for it in move.scene.characters):
            for companion in move.scene.companions:
                if companion.in_action:
                    meet_fate(move, companion, "out", "defeated with the party")

    def give_back(self, move: Move, figure: Figure) -> None:
        if figure.call and figure.call.use == "stance":
            figure.lasting.stance_spent = False

    def settle(self, move: Move) -> None:
        end_spent_engagements(move)
        for figure in move.scene.figures:
            if figure.tag_rolled and not figure.call:  # A new round, a rest or a veto.
                figure.tag_rolled = False

    def panels(self, sight: Sight) -> Sequence[Panel]:
        return matchups.panel(sight) if sight.is_gm and sight.scene.in_prep else ()
