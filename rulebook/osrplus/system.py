"""OSR+ as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulebook.core.command import Command
from rulebook.core.commands.health import meet_fate
from rulebook.core.commands.tags import CallOn
from rulebook.core.demo import Demo
from rulebook.core.dice import Dice
from rulebook.core.formula import Rolled
from rulebook.core.profile import Guideline, Tier
from rulebook.core.system import System
from rulebook.core.view.parts import Action, Card, Panel
from rulebook.osrplus import cards, demo, generator, harm, matchups, reader, shorthand, starters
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
    commands = (
        Aid,
        Check,
        Disengage,
        Engage,
        SetNumbers,
        harm.Stabilize,
        MoveClock,
        UseStance,
    )

    def suggested_tier(self, profile: Profile) -> Tier:
        return "major" if profile.sheet and profile.sheet.boss else super().suggested_tier(profile)

    def summary(self, profile: Profile) -> str:
        sheet = profile.sheet
        calling = (sheet.calling or sheet.monster_type) if sheet else ""
        if profile.level or (sheet and sheet.hp > 1):
            return f"Level {profile.level} {calling}".strip()
        return f"{calling} · not an adventurer" if calling else "Not an adventurer"

    def stat_block(self, profile: Profile) -> str:
        return shorthand.write(profile)

    def read(self, text: str) -> list[Profile]:
        return self.tiered(reader.read(text))

    def faults(self, profile: Profile) -> Mapping[str, str]:
        sheet = profile.sheet
        if sheet and sheet.stance and not may_have_stance(profile.level, sheet):
            return {"stance": "A stance needs level 2 or more, or a level 1 Daredevil."}
        return {}

    def guidelines(self, profile: Profile) -> Sequence[Guideline]:
        return generator.guidelines(profile)

    def generate(self, level: int, role: str, dice: Dice) -> Sheet:
        return generator.generate(level, role, dice)

    def role_of(self, profile: Profile) -> str:
        return generator.role_of(profile)

    def starters(self) -> Sequence[Profile]:
        return starters.starters()

    def demo(self) -> Demo:
        return demo.demo()

    def tag_grant(self, scene: Scene) -> str:
        return "+2"

    def hurt(self, move: Move, figure: Figure, amount: int, *, direct: bool) -> None:
        harm.take_damage(move, figure, amount, bypass_armour=direct)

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

    def begin_round(self, move: Move) -> None:
        for figure in move.scene.figures:
            figure.has_engaged = figure.has_contested = False

    def rest(self, move: Move, figure: Figure) -> None:
        harm.rest(move, figure)

    def settle(self, move: Move) -> None:
        end_spent_engagements(move)

    def gm_card(self, sight: Sight, figure: Figure, card: Card) -> Card:
        return cards.gm_card(sight, figure, card)

    def player_card(self, sight: Sight, figure: Figure, card: Card) -> Card:
        return cards.player_card(sight, figure, card)

    def menu(self, sight: Sight, figure: Figure) -> Sequence[Action]:
        return cards.menu(sight, figure)

    def panels(self, sight: Sight) -> Sequence[Panel]:
        return matchups.panel(sight) if sight.is_gm and sight.scene.in_prep else ()
