"""Someone attempts a task."""

from string.templatelib import Template
from typing import Literal

from pydantic import Field

from rulebook.core.commands.pools import change_pool
from rulebook.core.model import Label
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.words import counted, percent
from rulebook.twod20 import pools, ship_turns
from rulebook.twod20.attempts import Attempt, chosen_rating, require_rating
from rulebook.twod20.costs import Cost
from rulebook.twod20.rolls import Result, Target, TaskRoll
from rulebook.twod20.scene import Figure, Move, Sight
from rulebook.twod20.sheet import Rating, ShipSystem

MOST_BOUGHT = 3
USUAL_DEPARTMENTS = {
    "communications": "Command",
    "computers": "Science",
    "engines": "Conn",
    "sensors": "Science",
    "structure": "Engineering",
    "weapons": "Security",
}


def complicated(complications: int) -> str:
    return f", with {counted(complications, 'complication')}" if complications else ""


class TaskAttempted(WithWorking, kind="twod20.task_attempted"):
    who: Who
    succeeded: Public[bool]
    complications: Public[int] = 0

    def words(self) -> Template:
        outcome = "succeeds at" if self.succeeded else "fails"
        return t"{self.who} {outcome} a task{complicated(self.complications)}"


class Task(Attempt):
    """A character's ratings are typed in from their own sheet, and they pay as an ally does."""

    characters_too = True
    idle_effects = frozenset({"guidance"})

    difficulty: Rating = 1
    bought: int = Field(default=0, ge=0, le=MOST_BOUGHT)
    helped: Rating = 0

    system: ShipSystem | Literal[""] = ""
    department: Label = ""
    takes_turn: bool = True
    lift_limit: bool = False

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        if self.system and not figure.scale:
            raise Refusal("Only a ship has systems.")
        require_rating(figure.sheet.departments, self.department)

    def check(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if figure.scale and self.takes_turn:
            ship_turns.check_turn_left(sight, figure)
        if self._is_over_the_limit(figure) and not self.lift_limit:
            raise ship_turns.already_assisted(self.system)
        super().check(sight)

    def _is_over_the_limit(self, figure: Figure) -> bool:
        """Each system can assist one task a round. 1 Threat lifts that limit for one turn."""
        return self.system in figure.assisted and (self.takes_turn or not figure.limit_lifted)

    def _lifts(self, figure: Figure) -> bool:
        return self.lift_limit and self._is_over_the_limit(figure)

    def _dice_price(self, figure: Figure, bought: int) -> int:
        """More dice cost 1, then 2, then 3. With Proficiency the first is free."""
        first = 2 if self.applied(figure, "proficiency") else 1
        return sum(range(first, bought + 1))

    def cost(self, figure: Figure) -> Cost:
        abilities = super().cost(figure).threat + self._lifts(figure)
        return Cost(abilities, self._dice_price(figure, self.bought))

    def needed(self, figure: Figure) -> int:
        """Familiarity makes the Difficulty 2 lower, to no less than 0."""
        return max(self.difficulty - (2 if self.applied(figure, "familiarity") else 0), 0)

    def _department(self, figure: Figure) -> str:
        usual = USUAL_DEPARTMENTS.get(self.system, "")
        return chosen_rating(figure.sheet.departments, self.department, usual)

    def _ship(self, figure: Figure) -> Target | None:
        if not self.system:
            return None
        department = figure.sheet.departments.get(self._department(figure), 0)
        return Target(getattr(figure.sheet.systems, self.system), department, specialized=True)

    def roll(self, sight: Sight) -> TaskRoll:
        """Threatening rerolls one die when dice were bought with Threat."""
        figure = sight.figure(self.figure)
        with_threat = self.cost(figure).momentum > self.split_cost(sight).momentum
        reroll = with_threat and bool(self.applied(figure, "threatening"))
        return TaskRoll(
            self.target(figure), 2 + self.bought, reroll, self._ship(figure), self.helped
        )

    def chances(self, sight: Sight) -> list[str]:
        """Of success, with each number of bought dice."""
        needed = self.needed(sight.figure(self.figure))
        tasks = (self.model_copy(update={"bought": it}) for it in range(MOST_BOUGHT + 1))
        return [percent(task.roll(sight).chance(needed)) for task in tasks]

    def prompt(self, sight: Sight) -> Prompt:
        figure, chances = sight.figure(self.figure), self.chances(sight)
        prices = [self._dice_price(figure, bought) for bought in range(MOST_BOUGHT + 1)]
        purchases = {
            bought: f"{2 + bought}d20" + (f" · costs {price}" if price else "")
            for bought, price in enumerate(prices)
        }
        split = f" · {self.split_cost(sight)}" if self.cost(figure).total else ""
        return self.form(
            f"A task for {sight.name(figure)}",
            *self.rating_inputs(figure),
            *self._system_inputs(figure),
            self.input("difficulty", "Difficulty"),
            self.input("bought", "Dice", purchases, narrow=True),
            *self.payment_input(sight),
            *self._turn_inputs(figure),
            *self.edge_inputs(figure),
            self.input("helped", "From assistants"),
            self.complication_input(),
            *self.closing_inputs(sight, self._dice_hint(sight)),
            help=" · ".join(f"{2 + at}d20: {chance}" for at, chance in enumerate(chances)),
            lines=self._lines(sight, figure),
            submit=f"Roll {2 + self.bought}d20 · {chances[self.bought]}{split}",
            live=True,
            rulings="2d20: Pools and tasks",
        )

    def _system_inputs(self, figure: Figure) -> list[Input]:
        if not figure.scale:
            return []
        systems = {name: f"{name.title()} {rating}" for name, rating in figure.sheet.systems}
        choices = {"": "The crew alone", **systems}
        inputs = [self.input("system", "Assisted by", choices, narrow=bool(self.system))]
        if self.system and (departments := figure.sheet.departments):
            inputs.append(self.rating_input("department", departments, self._department(figure)))
        return inputs

    def _turn_inputs(self, figure: Figure) -> list[Input]:
        inputs = []
        if self._is_over_the_limit(figure):
            inputs.append(
                self.input("lift_limit", f"Use {self.system.title()} again, for 1 Threat")
            )
        if figure.scale:
            inputs.append(self.input("takes_turn", f"Takes a turn ({figure.turns_left} left)"))
        return inputs

    def _dice_hint(self, sight: Sight) -> str:
        roll = self.roll(sight)
        more = ["the ship’s"] * bool(roll.ship) + ["any reroll"] * roll.reroll
        return f"{', then '.join([f'The {roll.dice} dice', *more])}. Leave empty to roll here."

    def _lines(self, sight: Sight, figure: Figure) -> tuple[str, ...]:
        surplus = "Momentum" if figure.friendly else "Threat"
        cost = self.split_cost(sight)
        return (
            f"{self.working(figure)}{self._ship_working(figure)}",
            f"Needs {self.needed(figure)}. Costs {cost}. Surplus goes to {surplus}.",
        )

    def _ship_working(self, figure: Figure) -> str:
        ship = self._ship(figure)
        if ship is None:
            return ""
        ratings = (
            f"{self.system.title()} {ship.attribute} + {self._department(figure)} {ship.skill}"
        )
        return f"; {ratings} = {ship.number}"

    def apply(self, move: Move) -> None:
        figure, roll = move.figure(self.figure), self.roll(move)
        with move.rolling(self.dice) as dice:
            result = roll.throw(dice)
        self.split_cost(move).pay(move, self._purchase(figure), secret=self.private)
        if figure.scale:
            self._use_ship(figure)
        figure.habit = self.habit(figure)
        move.tell(self._outcome(move, figure, result), secret=self.private)
        surplus = max(result.successes - self.needed(figure), 0)
        pool = pools.MOMENTUM if figure.friendly else pools.THREAT
        change_pool(move, pool, surplus, "has successes to spare", figure, secret=self.private)

    def _purchase(self, figure: Figure) -> str:
        deeds = {
            "buys dice": self.cost(figure).momentum,
            "uses a special rule": any(rule.cost for rule in self.applied(figure)),
            "uses a system again": self._lifts(figure),
        }
        return " and ".join(deed for deed, done in deeds.items() if done)

    def _use_ship(self, figure: Figure) -> None:
        lifts = self._lifts(figure)
        if self.takes_turn:
            ship_turns.take_turn(figure)
        figure.limit_lifted |= lifts
        if self.system:
            seen = figure.assisted.get(self.system) or not (self.private or figure.hidden)
            figure.assisted[self.system] = seen

    def _outcome(self, move: Move, figure: Figure, result: Result) -> TaskAttempted:
        needed = self.needed(figure)
        score = f"{counted(result.successes, 'success', 'successes')} at Difficulty {needed}"
        working = f"{score}. {self.working(figure)}: rolled {result}"
        if result.ship_face:
            working += f"{self._ship_working(figure)}: rolled {result.ship_face}"
        if self.helped:
            working += f"; {self.helped} from assistants"
        return TaskAttempted(
            who=figure.who,
            succeeded=result.successes >= needed,
            complications=result.complications(self.complication_range),
            working=move.scene.numbers(figure, working),
        )
