"""All that the story's screen keeps one tap further on."""

from rulebook.core.commands.notes import Narrate
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import Move, Sight
from rulebook.core.random_tables.shipped import KEYS
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Prompt
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands.asking import AskOpenly
from rulebook.demiurge.commands.aspects import SetAspect
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.commands.opening import OpenWorld, unopened
from rulebook.demiurge.commands.questions import JudgeOutcome
from rulebook.demiurge.commands.reactions import RollAttitude
from rulebook.demiurge.commands.redoing import ReviewTurn
from rulebook.demiurge.commands.strangers import BringStrangers
from rulebook.demiurge.commands.tokens import AddToken
from rulebook.demiurge.state import World


class StoryTools(WorldCommand):
    """Only a prompt."""

    def prompt(self, sight: Sight) -> Prompt:
        options = [
            sight.button("How well?", JudgeOutcome()),
            sight.button("How badly?", JudgeOutcome(success=False)),
            sight.button("A stranger’s reaction", RollAttitude()),
            sight.button("A twist", AskOpenly(source=KEYS["twists"])),
            sight.prompt_button("Roll on…", RollOn(private=False)),
            sight.prompt_button("Dice…", Roll()),
            sight.prompt_button("Reroll a result…", ReviewTurn()),
            sight.prompt_button("Add someone…", BringStrangers()),
            sight.prompt_button("New aspect…", SetAspect()),
            sight.prompt_button("New entity…", AddEntity()),
            sight.prompt_button("New boon or bane…", AddToken()),
            sight.prompt_button("Write at length…", Narrate()),
        ]
        next_round = "Skip to the next round" if sight.is_fight else "A round with no world’s turn"
        options.append(sight.button(next_round, NextRound()))
        if sight.is_gm and unopened(sight, World.of(sight.scene)):
            options.append(sight.prompt_button("Open to the players…", OpenWorld.of(sight)))
        return self.form("More", options=tuple(options))

    def apply(self, move: Move) -> None:
        raise Refusal("Choose what to do first.")
