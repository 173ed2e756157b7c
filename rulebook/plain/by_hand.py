"""The GM gives hit points to extras who were made up at the table."""

from rulebook.core.commands.health import SetByHand, meet_fate
from rulebook.core.commands.targets import ForFigures
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Amount
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Prompt
from rulebook.plain.models import Sheet


class SetHitPoints(ForFigures):
    """They then have that many, and are unhurt. One who fell at 0 gets up again."""

    for_prep = True
    any_round = True

    hp: Amount = 1

    def require(self, sight: Sight) -> None:
        super().require(sight)
        for figure in self.chosen(sight):
            if figure.kind != "extra":
                raise Refusal(f"Change {figure.name}’s sheet on the roster.")

    def prompt(self, sight: Sight) -> Prompt:
        title = f"Hit points of {self.names(sight)}"
        return self.form(title, self.input("hp", "Hit points"), submit="Set")

    def apply(self, move: Move) -> None:
        for figure in self.chosen(move):
            fell = figure.hp == 0 and figure.lasting.fate == "out"
            sheet = figure.profile.sheet or Sheet()
            figure.profile.sheet = sheet.model_copy(update={"hp": self.hp})
            figure.lasting.damage = 0
            move.tell(SetByHand(who=figure.who, changes=figure.numbers(f"{self.hp} HP")))
            if fell:
                meet_fate(move, figure, "active")
