"""B/X as the core sees it."""

from collections.abc import Sequence
from importlib.resources import files

from rulebook.bx import (
    bands,
    cards,
    demo,
    experience,
    extras,
    generator,
    loot,
    morale,
    panels,
    reader,
    stat_line,
    wandering,
)
from rulebook.bx.attacks import Attack
from rulebook.bx.damage import Damage
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.reaction import Reaction
from rulebook.bx.saves import Save
from rulebook.bx.scene import Figure, HouseRules, Move, Scene, Sight
from rulebook.bx.sheet import TIER_LEVELS, Profile, Sheet
from rulebook.bx.spells import Cast
from rulebook.core.commands.health import lose_hp, meet_fate
from rulebook.core.demo import Demo
from rulebook.core.dice import Dice
from rulebook.core.profile import Guideline
from rulebook.core.system import System
from rulebook.core.view.parts import Action, Card, Panel


class Bx(System[Profile, Figure, Scene]):
    key = "bx"
    name = "B/X"
    credit = (
        "Rules, tables and monsters from osrlib (MIT licence), whose data is Open Game Content "
        "under the Open Game License 1.0a"
    )
    notice = files("rulebook.bx").joinpath("OGL.txt").read_text(encoding="utf-8")

    house_rules = HouseRules
    sheet_type = Sheet
    profile_type = Profile
    figure_type = Figure
    scene_type = Scene

    tier_levels = TIER_LEVELS
    roles = generator.ROLES
    role_natures = generator.NATURES
    role_levels = generator.USUAL_LEVELS
    conditions = ("Asleep", "Blinded", "Charmed", "Held", "Paralysed", "Poisoned", "Turned")
    commands = (
        *(Attack, Cast, Reaction, Save),
        *(bands.KeepBand, bands.LootBand),
        *(loot.DiscardTreasure, loot.FindTreasure, loot.RollTreasure),
        *(morale.CheckMorale, morale.Rally, morale.WaiveMorale),
        *(extras.SetStats, wandering.Wander),
    )

    @property
    def levels(self) -> range:
        """Classes stop at 14, as random major NPCs do. Monsters go on to 36 Hit Dice."""
        return generator.LEVELS

    def summary(self, profile: Profile) -> str:
        return stat_line.summary(profile)

    def stat_block(self, profile: Profile) -> str:
        return stat_line.write(profile)

    def read(self, text: str) -> list[Profile]:
        return reader.read(text)

    def guidelines(self, profile: Profile) -> Sequence[Guideline]:
        if (sheet := profile.sheet) is None:
            return ()
        advice = [
            Guideline(it.name, f"“{it.damage}” is no roll, so you deal its damage by hand", False)
            for it in sheet.attacks
            if it.damage and not Damage.read(it.damage)
        ]
        if dice := HitDice.read(sheet.hit_dice):
            finding = f"level {dice.level}, and {dice.average} hit points on average"
            advice.append(Guideline(f"HD {dice}", finding, dice.level == profile.level))
        elif sheet.hit_dice:
            advice.append(Guideline("Hit Dice", "not a roll, so every copy has the same HP", False))
        return advice

    def generate(self, level: int, role: str, dice: Dice) -> Sheet:
        return generator.generate(level, role, dice)

    def role_of(self, profile: Profile) -> str:
        return generator.role_of(profile)

    def starters(self) -> Sequence[Profile]:
        from rulebook.bx import library

        return tuple(library.bestiary().values())

    def demo(self) -> Demo:
        return demo.demo()

    def tag_grant(self, scene: Scene) -> str:
        return scene.house_rules.tag_grant

    def hurt(self, move: Move, figure: Figure, amount: int, *, direct: bool) -> None:
        lose_hp(move, figure, amount, at_zero="dead")

    def enter(self, move: Move, figure: Figure) -> None:
        extras.roll_hit_points(move, figure)
        figure.fight_over = figure.lasting.fate == "dead"

    def appear(self, move: Move, figure: Figure) -> None:
        """One who got away comes back as they left."""
        if figure.kind == "npc" and figure.lasting.fate == "fled":
            figure.lasting.fate = "active"

    def fate_changed(self, move: Move, figure: Figure) -> None:
        figure.fleeing = False
        if figure.in_action and not figure.is_character:
            figure.fight_over = False
            if figure.max_hp and not figure.hp:
                figure.lasting.damage = figure.max_hp - 1
        experience.tally(move.scene, figure)

    def end_scene(self, move: Move) -> None:
        for figure in move.scene.figures:
            if figure.fleeing:
                meet_fate(move, figure, "fled")
        experience.award(move)

    def rest(self, move: Move, figure: Figure) -> None:
        figure.lasting.cast = []

    def settle(self, move: Move) -> None:
        morale.watch_losses(move.scene)
        bands.count_the_slain(move)

    def gm_card(self, sight: Sight, figure: Figure, card: Card) -> Card:
        return cards.gm_card(sight, figure, card)

    def player_card(self, sight: Sight, figure: Figure, card: Card) -> Card:
        return cards.player_card(sight, figure, card)

    def menu(self, sight: Sight, figure: Figure) -> Sequence[Action]:
        return cards.menu(sight, figure)

    def tools(self, sight: Sight) -> Sequence[Action]:
        wander = wandering.Wander(level=sight.scene.lasting.dungeon_level)
        return (sight.ask("Wandering monsters", wander),)

    def panels(self, sight: Sight) -> Sequence[Panel]:
        return tuple(panels.panels(sight)) if sight.is_gm else ()
