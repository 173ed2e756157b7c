"""Who is with the party, and who is against it."""

from string.templatelib import Template

from rulebook.core.commands.targets import ForFigures
from rulebook.core.engine.move import Move, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import NEWS, Event, Public, Who
from rulebook.core.state.figure import SIDES, Figure, Side
from rulebook.core.ui.prompts import Prompt


class ChangedSides(Event, kind="changed_sides"):
    importance = NEWS

    who: Who
    side: Public[Side]

    def words(self) -> Template:
        stand = {"foe": "is against the party", "ally": "sides with the party"}
        return t"{self.who} {stand.get(self.side, 'takes no side')}"


class SetSide(ForFigures):
    for_prep = True

    side: Side = "foe"

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if member := next((it for it in self.chosen(sight) if it.in_party), None):
            raise Refusal(f"{member.name} is in the party.")

    def prompt(self, sight: Sight) -> Prompt:
        options = tuple(
            sight.button(label, SetSide(figures=self.figures, side=side))
            for side, label in SIDES.items()
        )
        return self.form(f"Choose a side for {self.names(sight)}", options=options)

    def apply(self, move: Move) -> None:
        for figure in self.chosen(move):
            take_side(move, figure, self.side)


def take_side(move: Move, figure: Figure, side: Side) -> None:
    figure.side = side
    move.tell(ChangedSides(who=figure.who, side=side))
