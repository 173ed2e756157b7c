"""The dice tray."""

from string.templatelib import Template

from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.formula import Formula
from rulebook.core.formula.summary import describe_odds
from rulebook.core.model import Label, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Public, Who
from rulebook.core.ui.prompts import Prompt, Submit

USUAL = ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")
HINT = "Like 2d6+1, 2d20kh1 to keep the highest, d6! to explode, 6d10>=8 to count, or 4dF."


class DiceRolled(Event, kind="dice_rolled"):
    formula: Public[str]
    total: Public[int]
    working: Public[str]
    purpose: Public[str] = ""
    by: Who | None = None

    def words(self) -> Template:
        purpose = f" for {self.purpose}" if self.purpose else ""
        return t"{self.by or 'The GM':b} rolls {self.formula}{purpose}: {self.total:b}"

    def detail(self) -> str:
        return "" if self.working == str(self.total) else self.working


class Roll(Command):
    for_players = True
    any_round = True

    formula: Sentence = "d6"
    quick: Label = ""
    purpose: Label = ""
    dice: Sentence = ""
    private: bool = False

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Dice tray",
            self.input("formula", "Roll", hint=HINT),
            self.input("purpose", "What for"),
            self.dice_input(),
            *self.private_input(sight),
            submits=(Submit("Roll"), *(Submit(usual, "quick", usual) for usual in USUAL)),
            lines=self._odds(),
            live=True,
            stays_open=True,
        )

    def _odds(self) -> tuple[str, ...]:
        try:
            return describe_odds(Formula.read(self.formula))
        except Refusal as refusal:
            return (str(refusal),)

    def apply(self, move: Move) -> None:
        text, by = self.quick or self.formula, move.caller_who()
        formula = Formula.read(text)
        with move.rolling(self.dice) as dice:
            rolled = formula.roll(dice)
        told = DiceRolled(
            formula=text, total=rolled.total, working=rolled.working, purpose=self.purpose, by=by
        )
        move.tell(told, secret=self.private)
