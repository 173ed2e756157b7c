"""An NPC assists someone else's task, with one die."""

from string.templatelib import Template

from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted, percent
from rulebook.twod20.attempts import Attempt, with_complications
from rulebook.twod20.rolls import TaskRoll
from rulebook.twod20.scene import Figure, Move, Sight


class Assisted(WithWorking, kind="twod20.assisted"):
    who: Who
    successes: Public[int]
    complications: Public[int] = 0

    def words(self) -> Template:
        score = counted(self.successes, "success", "successes")
        return t"{self.who} assists: {score:b}{with_complications(self.complications)}"


class Assist(Attempt):
    irrelevant_effects = frozenset({"proficiency", "familiarity", "threatening"})

    def roll(self, figure: Figure) -> TaskRoll:
        """Guidance rerolls the die."""
        return TaskRoll(self.target(figure), 1, reroll=bool(self.applied(figure, "guidance")))

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        return self.form(
            f"{sight.name(figure)} assists",
            *self.rating_inputs(figure),
            *self.edge_inputs(figure),
            *self.payment_input(sight),
            self.dice_input(),
            self.complication_input(),
            *self.private_input(sight),
            help="One die. Its successes count if whoever leads the task scores at least one.",
            lines=(self.working(figure), f"Costs {self.split_cost(sight)}."),
            submit=f"Roll 1d20 · {percent(self.roll(figure).chance(1))}",
            live=True,
            rulings="2d20: Pools and tasks",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        with move.rolling(self.dice) as dice:
            result = self.roll(figure).throw(dice)
        self.split_cost(move).pay(move, "uses a special rule", secret=self.private)
        event = Assisted(
            who=figure.who,
            successes=result.successes,
            complications=result.complications(self.complication_range),
            working=move.scene.numbers(figure, f"{self.working(figure)}: rolled {result}"),
        )
        move.tell(event, secret=self.private)
