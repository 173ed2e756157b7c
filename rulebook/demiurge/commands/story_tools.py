"""The story's “More” menu: the rolls and tools that have no button under its box."""

from rulebook.core.commands.clocks import AddClock, Tick
from rulebook.core.commands.initiative import OrderSides
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.commands.rounds import NextRound, Rest
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import Move, Sight
from rulebook.core.random_tables.shipped import KEYS
from rulebook.core.refusals import Refusal
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Prompt
from rulebook.core.view.crowds import shortlist
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands.asking import AskOpenly
from rulebook.demiurge.commands.opening import OpenWorld, unopened
from rulebook.demiurge.commands.questions import JudgeOutcome
from rulebook.demiurge.commands.reactions import RollAttitude
from rulebook.demiurge.commands.redoing import ReviewTurn
from rulebook.demiurge.commands.strangers import BringStrangers
from rulebook.demiurge.state import World


class StoryTools(WorldCommand):
    """Only a prompt."""

    def prompt(self, sight: Sight) -> Prompt:
        next_round = "Skip to the next round" if sight.is_fight else "A round with no world’s turn"
        options = (
            *(_character_rolls(sight) if sight.is_gm else ()),
            sight.button("How well?", JudgeOutcome()),
            sight.button("How badly?", JudgeOutcome(success=False)),
            sight.button("A stranger’s reaction", RollAttitude()),
            sight.button("A twist", AskOpenly(source=KEYS["twists"])),
            sight.prompt_button("Roll on…", RollOn(private=False)),
            sight.prompt_button("Dice…", Roll()),
            sight.prompt_button("Reroll a result…", ReviewTurn()),
            sight.prompt_button("Add someone…", BringStrangers()),
            sight.button(next_round, NextRound()),
            *(_opening(sight) if sight.is_gm else _in_the_gms_place(sight)),
        )
        return self.form("More", options=options)

    def apply(self, move: Move) -> None:
        raise Refusal("Choose what to do first.")


def _character_rolls(sight: Sight) -> list[Action]:
    """The system's own roll. A seated player has it on their strip, and a solo player has none."""
    usual_roll = sight.ruleset.rules.usual_roll
    if usual_roll is None:
        return []
    return [
        sight.prompt_button(f"Roll for {it.name}…", usual_roll(sight.scene, it))
        for it in shortlist(sight, sight.scene.characters)
    ]


def _opening(sight: Sight) -> list[Action]:
    if not unopened(sight, World.of(sight.scene)):
        return []
    return [sight.prompt_button("Open to the players…", OpenWorld.of(sight))]


def _in_the_gms_place(sight: Sight) -> list[Action]:
    """What the GM's screen has buttons of its own for."""
    actions = [sight.button("Rest", Rest()), sight.prompt_button("New clock…", AddClock())]
    if sight.scene.order == "sides":
        actions.append(sight.prompt_button("Roll initiative", OrderSides()))
    return actions + [
        sight.button(f"{clock.name} {sign}1", Tick(clock=clock.key, by=by))
        for clock in sight.scene.clocks
        if clock.visibility == "open"
        for sign, by in (("−", -1), ("+", 1))
    ]
