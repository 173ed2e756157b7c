"""The dice tray."""

from string.templatelib import Template

from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.formula import Formula
from rulebook.core.model import Label, Name, Sentence
from rulebook.core.state.events import Event, Public, Who
from rulebook.core.ui.prompts import Prompt, Submit

USUAL = ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")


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

    formula: Name = "d6"
    quick: Label = ""
    purpose: Label = ""
    dice: Sentence = ""
    private: bool = False

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Dice tray",
            self.input("formula", "Roll", hint="Like 2d6+1. Write d6! for a die that explodes."),
            self.input("purpose", "What for"),
            self.dice_input(),
            *self.private_input(sight),
            submits=(Submit("Roll"), *(Submit(usual, "quick", usual) for usual in USUAL)),
            stays_open=True,
        )

    def apply(self, move: Move) -> None:
        text, by = self.quick or self.formula, move.caller_who()
        formula = Formula.read(text)
        with move.rolling(self.dice) as dice:
            rolled = formula.roll(dice)
        told = DiceRolled(
            formula=text, total=rolled.total, working=rolled.working, purpose=self.purpose, by=by
        )
        move.tell(told, secret=self.private)
