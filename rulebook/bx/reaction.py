"""How those newly met take to the party."""

from string.templatelib import Template

from rulebook.bx import odds
from rulebook.bx.scene import Move, Scene, Sight
from rulebook.bx.sheet import Bonus
from rulebook.core.engine.command import Command
from rulebook.core.model import Label
from rulebook.core.state.events import Event, Public
from rulebook.core.ui.prompts import Prompt

REACTIONS = {
    "attacks": "they attack",
    "hostile": "hostile, and may attack",
    "uncertain": "unsure what to do",
    "indifferent": "indifferent, and may bargain",
    "friendly": "friendly",
}


class Reacted(Event, kind="bx.reacted"):
    reaction: Public[str]
    working: Public[str]

    def words(self) -> Template:
        return t"Reaction: {REACTIONS[self.reaction]:b}"

    def detail(self) -> str:
        return self.working


class Reaction(Command[Scene]):
    """2d6 + the speaker's Charisma modifier, on the reaction table."""

    any_round = True

    modifier: Bonus = 0
    dice: Label = ""
    private: bool = True

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Reaction",
            self.input("modifier", "Modifier", hint="Such as the speaker’s Charisma."),
            self.dice_input(),
            *self.private_input(sight),
            submit="Roll 2d6",
            help="2 attacks, 3–5 is hostile, 6–8 unsure, 9–11 indifferent, and 12 friendly.",
        )

    def apply(self, move: Move) -> None:
        from rulebook.bx import library

        with move.rolling(self.dice) as dice:
            faces = [dice.roll(6), dice.roll(6)]
        reaction = library.reaction(sum(faces) + self.modifier)
        working = odds.two_dice(faces, self.modifier)
        move.tell(Reacted(reaction=reaction, working=working), secret=self.private)
