"""Conditions, which may wear off after so many rounds."""

from string.templatelib import Template

from rulebook.core import limits
from rulebook.core.commands.targets import ForFigures
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Amount, Name
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Public, Who
from rulebook.core.state.figure import Condition, Figure
from rulebook.core.ui.prompts import Prompt


class ConditionGained(Event, kind="condition_gained"):
    who: Who
    condition: Condition

    def words(self) -> Template:
        return t"{self.who}: {self.condition}"


class ConditionEnded(Event, kind="condition_ended"):
    who: Who
    name: Public[str]

    def words(self) -> Template:
        return t"{self.who} is no longer {self.name}"


def end_condition(move: Move, figure: Figure, condition: Condition) -> None:
    figure.lasting.conditions.remove(condition)
    move.tell(ConditionEnded(who=figure.who, name=condition.name))


def wear_off(move: Move, figure: Figure, rounds: int = limits.NUMBER + 1) -> None:
    """So many rounds pass; by default, enough for anything that is timed."""
    for condition in list(figure.lasting.conditions):
        if condition.rounds is None:
            continue
        passed = rounds - condition.from_next_round
        if condition.rounds > passed:
            condition.rounds, condition.from_next_round = condition.rounds - passed, False
        else:
            end_condition(move, figure, condition)


def _others(figure: Figure, name: str) -> list[Condition]:
    return [it for it in figure.lasting.conditions if it.name.casefold() != name.casefold()]


class AddCondition(ForFigures):
    """So many rounds cover so many of the figure's turns."""

    for_players = True

    name: Name = ""
    rounds: Amount | None = None

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            f"A condition for {self.names(sight)}",
            self.input("name", "Condition", suggestions=sight.ruleset.system.conditions),
            self.input(
                "rounds",
                "Rounds",
                hint="Counting this one, unless they have acted. Empty lasts until removed.",
            ),
            submit="Add condition",
            rulings="Every system: Conditions",
        )

    def apply(self, move: Move) -> None:
        condition = Condition(name=self.name, rounds=self.rounds)
        for figure in self.chosen(move):
            others = _others(figure, self.name)
            if len(others) >= limits.ROWS:
                raise Refusal(f"A figure can have {limits.ROWS} conditions at most.")
            late = bool(self.rounds) and figure.turn_is_over
            held = condition.model_copy(update={"from_next_round": late})
            figure.lasting.conditions = [*others, held]
            move.tell(ConditionGained(who=figure.who, condition=condition))


class EndCondition(ForFigures):
    for_players = True

    name: Name = ""

    def prompt(self, sight: Sight) -> Prompt:
        held = (it.name for figure in self.chosen(sight) for it in figure.lasting.conditions)
        options = tuple(
            sight.button(name, EndCondition(figures=self.figures, name=name))
            for name in dict.fromkeys(held)
        )
        if not options:
            raise Refusal("They have no condition to end.")
        return self.form(f"End a condition for {self.names(sight)}", options=options)

    def in_words(self, sight: Sight) -> str:
        return f"End {self.name} for {self.names(sight)}"

    def apply(self, move: Move) -> None:
        ending = [
            (figure, condition)
            for figure in self.chosen(move)
            for condition in figure.lasting.conditions
            if condition.name == self.name
        ]
        if not ending:
            raise Refusal(f"“{self.name}” has already ended.")
        for figure, condition in ending:
            end_condition(move, figure, condition)
