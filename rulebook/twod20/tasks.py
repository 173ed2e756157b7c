"""Someone attempts a task."""

from string.templatelib import Template

from pydantic import Field

from rulebook.core.commands.pools import change_pool
from rulebook.core.state.events import Numbers, Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted, percent
from rulebook.twod20 import pools
from rulebook.twod20.assistants import AssistedAttempt
from rulebook.twod20.attempts import with_complications
from rulebook.twod20.costs import Cost
from rulebook.twod20.own_ratings import CharactersAttempt
from rulebook.twod20.rolls import Result, TaskRoll
from rulebook.twod20.scene import Figure, Move, Sight
from rulebook.twod20.sheet import Rating
from rulebook.twod20.ship_tasks import ShipsAttempt

MOST_BOUGHT = 3


class TaskAttempted(WithWorking, kind="twod20.task_attempted"):
    who: Who
    succeeded: Public[bool]
    complications: Public[int] = 0
    assistants: list[Who] = []
    assists: list[Numbers] = []

    def words(self) -> Template:
        outcome = "succeeds at" if self.succeeded else "fails"
        leader = t"{self.who}, assisted by {self.assistants}," if self.assistants else self.who
        return t"{leader} {outcome} a task{with_complications(self.complications)}"

    def detail(self) -> str:
        return "; ".join(map(str, filter(None, [self.working, *self.assists])))


class Task(ShipsAttempt, CharactersAttempt, AssistedAttempt):
    """For an NPC, a ship or a character, who pays as an ally does."""

    characters_too = True
    irrelevant_effects = frozenset({"guidance"})

    difficulty: Rating = 1
    bought: int = Field(default=0, ge=0, le=MOST_BOUGHT)
    helped: Rating = 0

    def _dice_price(self, figure: Figure, bought: int) -> int:
        """More dice cost 1, then 2, then 3. With Proficiency the first is free."""
        first = 2 if self.applied(figure, "proficiency") else 1
        return sum(range(first, bought + 1))

    def cost(self, figure: Figure) -> Cost:
        abilities = super().cost(figure).threat + self.lifts(figure)
        return Cost(abilities, self._dice_price(figure, self.bought))

    def needed(self, figure: Figure) -> int:
        """Familiarity makes the Difficulty 2 lower, to no less than 0."""
        return max(self.difficulty - (2 if self.applied(figure, "familiarity") else 0), 0)

    def roll(self, sight: Sight) -> TaskRoll:
        """Threatening rerolls one die when dice were bought with Threat."""
        figure = sight.figure(self.figure)
        with_threat = self.cost(figure).momentum > self.split_cost(sight).momentum
        reroll = with_threat and bool(self.applied(figure, "threatening"))
        helpers = tuple(it.roll for it in self.helpers(sight))
        target, ship = self.target(figure), self.ship(figure)
        return TaskRoll(target, 2 + self.bought, reroll, ship, self.helped, helpers)

    def chances(self, sight: Sight) -> list[str]:
        """Of success, with each number of bought dice."""
        needed = self.needed(sight.figure(self.figure))
        tasks = (self.model_copy(update={"bought": it}) for it in range(MOST_BOUGHT + 1))
        return [percent(task.roll(sight).chance(needed)) for task in tasks]

    def prompt(self, sight: Sight) -> Prompt:
        if (named := self.with_names(sight)) != self:
            return named.prompt(sight)
        figure, chances = sight.figure(self.figure), self.chances(sight)
        prices = [self._dice_price(figure, bought) for bought in range(MOST_BOUGHT + 1)]
        purchases = {
            bought: f"{2 + bought}d20" + (f" · costs {price}" if price else "")
            for bought, price in enumerate(prices)
        }
        split = f" · {self.split_cost(sight)}" if self.cost(figure).total else ""
        return self.form(
            f"A task for {sight.name(figure)}",
            *self.score_inputs(sight, figure),
            *self.system_inputs(figure),
            self.input("difficulty", "Difficulty"),
            self.input("bought", "Dice", purchases, narrow=True),
            *self.payment_input(sight),
            *self.turn_inputs(figure),
            *self.edge_inputs(figure),
            *self.assistant_inputs(sight),
            self.dice_input(hint=self._dice_hint(sight)),
            self.input("helped", "Others’ successes"),
            self.complication_input(),
            *self.private_input(sight),
            help=" · ".join(f"{2 + at}d20: {chance}" for at, chance in enumerate(chances)),
            lines=self._lines(sight, figure),
            submit=f"Roll {2 + self.bought}d20 · {chances[self.bought]}{split}",
            live=True,
            rulings="2d20: Pools and tasks",
        )

    def _dice_hint(self, sight: Sight) -> str:
        roll = self.roll(sight)
        more = ["the ship’s"] * bool(roll.ship) + ["any reroll"] * roll.reroll
        more += [
            f"{sight.name(it.figure)}’s{' and any reroll' * it.roll.reroll}"
            for it in self.helpers(sight)
        ]
        return f"{', then '.join([f'The {roll.dice} dice', *more])}. Leave empty to roll here."

    def _lines(self, sight: Sight, figure: Figure) -> tuple[str, ...]:
        surplus = "Momentum" if figure.friendly else "Threat"
        cost, helpers = self.split_cost(sight), len(self.helpers(sight))
        assisted = f"; {counted(helpers, 'assistant')}" if helpers else ""
        return (
            f"{self.working(figure)}{self.ship_working(figure)}{assisted}",
            f"Needs {self.needed(figure)}. Costs {cost}. Surplus goes to {surplus}.",
        )

    def apply(self, move: Move) -> None:
        figure, roll = move.figure(self.figure), self.roll(move)
        with move.rolling(self.dice) as dice:
            result = roll.throw(dice)
        self.split_cost(move).pay(move, self._purchase(figure), secret=self.private)
        if figure.scale:
            self.use_ship(figure)
        move.tell(self._outcome(move, figure, result), secret=self.private)
        self.remember(figure)
        surplus = max(result.successes - self.needed(figure), 0)
        pool = pools.MOMENTUM if figure.friendly else pools.THREAT
        change_pool(move, pool, surplus, "has successes to spare", figure, secret=self.private)

    def _purchase(self, figure: Figure) -> str:
        deeds = {
            "buys dice": self.cost(figure).momentum,
            "uses a special rule": any(rule.cost for rule in self.applied(figure)),
            "uses a system again": self.lifts(figure),
        }
        return " and ".join(deed for deed, done in deeds.items() if done)

    def _outcome(self, move: Move, figure: Figure, result: Result) -> TaskAttempted:
        needed = self.needed(figure)
        score = f"{counted(result.successes, 'success', 'successes')} at Difficulty {needed}"
        working = f"{score}. {self.working(figure)}: rolled {result}"
        if result.ship_face:
            working += f"{self.ship_working(figure)}: rolled {result.ship_face}"
        if self.helped:
            working += f"; {self.helped} from assistants"
        helpers = self.helpers(move)
        return TaskAttempted(
            who=figure.who,
            succeeded=result.successes >= needed,
            complications=result.complications(self.complication_range),
            working=move.scene.numbers(figure, working),
            assistants=[it.figure.who for it in helpers],
            assists=[
                move.scene.numbers(it.figure, f"{it.working}: rolled {assist}")
                for it, assist in zip(helpers, result.assists, strict=True)
            ],
        )
