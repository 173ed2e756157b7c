"""A fight runs by the campaign's system, and pauses every d6 rounds for the world's turn."""

from string.templatelib import Template

from rulebook.core.commands import mode
from rulebook.core.dice import Dice
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, GmOnly
from rulebook.core.ui.prompts import Prompt
from rulebook.demiurge.audience import WorldCommand, is_gmless, is_on
from rulebook.demiurge.commands.turn import take_turn
from rulebook.demiurge.state import Pace


class FightMarked(mode.FightMarked, kind="demiurge.fight_marked"):
    """Only in logs that version 1 wrote."""


class PauseRolled(GmOnly, Bookkeeping, kind="demiurge.pause_rolled"):
    face: int
    after: int

    def words(self) -> Template:
        return t"The fight will pause after round {self.after}"

    def detail(self) -> str:
        return f"d6: {self.face}"


def roll_pause(move: Move, dice: Dice) -> None:
    """The round under way counts as the first. With no GM, nobody is told the roll."""
    face = dice.roll(6)
    with Pace.changing(move.scene) as pace:
        pace.pause_after = move.scene.round + face - 1
    if not is_gmless(move):
        move.tell(PauseRolled(face=face, after=pace.pause_after))


def schedule_pause(move: Move) -> None:
    """A fight has a pause to come, however it began, and talk has none."""
    pause_after = Pace.of(move.scene).pause_after
    if move.scene.is_open_fight and is_on(move) and not pause_after:
        roll_pause(move, move.dice)
    elif pause_after and not move.scene.is_fight:
        with Pace.changing(move.scene) as pace:
            pace.pause_after = 0


def pause_if_due(move: Move) -> None:
    if move.scene.is_open_fight and 0 < Pace.of(move.scene).pause_after < move.scene.round:
        take_turn(move, move.dice, pause=True)
        roll_pause(move, move.dice)


class RerollPause(WorldCommand):
    for_prep = True

    dice: Sentence = ""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if is_gmless(sight) or not sight.is_fight:
            raise Refusal("Only a GM can change the pause, and only in a fight.")

    def prompt(self, sight: Sight) -> Prompt:
        hint = "1 to 6 rounds, counting this one. Leave empty to roll here."
        return self.form(
            "The next pause",
            self.dice_input(hint=hint),
            submit="Set the pause",
            rulings="The d6 Demiurge: Turns and fights",
        )

    def apply(self, move: Move) -> None:
        with move.rolling(self.dice) as dice:
            roll_pause(move, dice)
