"""Goals: time passing for all of them, and ticking or showing one at the table."""

from string.templatelib import Template

from pydantic import Field

from rulebook.core import limits
from rulebook.core.commands.rumours import draft_rumour
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Sentence, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import COLOUR, NEWS, Bookkeeping, Event, GmOnly, Public, Who
from rulebook.core.state.goals import Pursuit, progress
from rulebook.core.state.rows import GoalRow
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import listed, percent


class TimePassed(GmOnly, Bookkeeping, kind="time_passed"):
    def words(self) -> Template:
        return t"{'Time passes':b}"


class GoalWorked(GmOnly, kind="goal_worked"):
    """`rumour` is a draft, with the key that the rumour keeps once it is told."""

    importance = NEWS

    owner: Who
    goal: GoalRow
    before: int
    faces: list[int]
    opponents: list[str] = []
    rumour: str = ""
    draft: str = ""

    def words(self) -> Template:
        goal = self.goal
        if goal.is_filled:
            outcome = goal.outcome and f". Now: {goal.outcome}"
            return t"{self.owner} did it: {goal.name:b}{outcome}"
        if goal.value == self.before:
            return t"{self.owner} got no further with “{goal.name}”: {self.standing}"
        return t"{self.owner} gained ground on “{goal.name}”: {self.before} → {self.standing}"

    @property
    def standing(self) -> str:
        return f"{self.goal.value} of {self.goal.segments}"

    def detail(self) -> str:
        against = f", against {listed(self.opponents)}" if self.opponents else ""
        return f"Rolled {', '.join(map(str, self.faces))}{against}"

    def takes_back(self, earlier: Event) -> bool:
        """It was rolled again from the same place."""
        place = self.goal.key, self.before
        return isinstance(earlier, GoalWorked) and (earlier.goal.key, earlier.before) == place


class GoalRead(Event, kind="goal_read"):
    importance = COLOUR

    name: Public[str]
    value: Public[int]
    segments: Public[int]

    def words(self) -> Template:
        return t"{self.name:b}: {self.value} of {self.segments}"

    def takes_back(self, earlier: Event) -> bool:
        return isinstance(earlier, GoalRead) and earlier.name == self.name


class GoalReached(GmOnly, kind="goal_reached"):
    importance = NEWS

    name: str
    outcome: str

    def words(self) -> Template:
        return t"{self.name:b} is done{self.outcome and '. Now: '}{self.outcome}"


class GoalHidden(GmOnly, Bookkeeping, kind="goal_hidden"):
    name: str

    def words(self) -> Template:
        return t"Players no longer see “{self.name}”"


def work_on(move: Move, pursuit: Pursuit, dice: Dice) -> GoalWorked:
    """One roll for one goal. Players learn nothing of it, even of a goal that they have seen."""
    faces, was = [dice.roll(6) for _ in range(pursuit.dice)], move.as_saved(pursuit.goal)
    goal = was.moved(progress(faces))
    if goal != was:
        move.save(goal)
    owner = Who(name=pursuit.owner.name, ref=pursuit.owner.key)
    opponents = list(pursuit.opponents)
    return GoalWorked(owner=owner, goal=goal, before=was.value, faces=faces, opponents=opponents)


class TimePasses(Command):
    """Each goal gets a roll, or each of those chosen. Every step forward drafts a rumour."""

    any_round = True

    goals: list[Key] | None = Field(default=None, max_length=limits.GOALS + limits.LEEWAY)
    dice: Sentence = ""

    def _under_way(self, sight: Sight) -> list[Pursuit]:
        pursuits = [it for it in sight.ruleset.library.pursuits() if it.is_under_way]
        if not pursuits:
            raise Refusal("Nobody has a goal to work on. Give a group or an NPC one on their page.")
        return pursuits

    def prompt(self, sight: Sight) -> Prompt:
        pursuits = self._under_way(sight)
        choices = {
            it.goal.key: f"{it.owner.name}: {it.goal.name} · {it.dice}d6, {percent(it.chance)}"
            for it in pursuits
        }
        ticked = self.model_copy(update={"goals": [*choices] if self.goals is None else self.goals})
        return self.form(
            "Time passes",
            ticked.input("goals", "Who works on what", choices, hint="With the odds of progress."),
            self.dice_input(hint="Every d6, from the top of the list down. Empty rolls here."),
            help="The highest die decides: 4 or 5 fills one segment, and 6 fills two.",
            submit="Let time pass",
        )

    def apply(self, move: Move) -> None:
        pursuits = self._under_way(move)
        chosen = [it for it in pursuits if self.goals is None or it.goal.key in self.goals]
        if not chosen:
            raise Refusal("Tick at least one goal.")
        move.tell(TimePassed())
        with move.rolling(self.dice) as dice:
            rolled = [work_on(move, pursuit, dice) for pursuit in chosen]
        for worked in rolled:
            if worked.goal.value > worked.before:
                worked.draft = move.dice.key()
                worked.rumour = draft_rumour(move, worked.owner.ref, worked.goal, worked.draft)
            move.tell(worked)


class ForGoal(Command):
    any_round = True

    goal: Key

    def found(self, sight: Sight) -> GoalRow:
        if goal := sight.ruleset.library.row(GoalRow, self.goal):
            return goal
        raise Refusal("That goal is in the bin.")

    def read_out(self, move: Move, goal: GoalRow, *, shown: bool) -> None:
        move.save(goal.model_copy(update={"seen": goal.value if shown else None}))
        if shown and goal.key not in move.scene.shown_goals:
            move.scene.shown_goals = [*move.scene.shown_goals, goal.key][-limits.CLOCKS :]
        reading = GoalRead(name=goal.name, value=goal.value, segments=goal.segments)
        move.tell(reading, secret=not shown)


class TickGoal(ForGoal):
    repeats = True

    by: Signed = 1

    def apply(self, move: Move) -> None:
        was = self.found(move)
        if (goal := was.moved(self.by)) == was:
            raise Refusal(f"“{goal.name}” is already at {goal.value}.")
        self.read_out(move, goal, shown=goal.seen is not None)
        if goal.is_filled:
            move.tell(GoalReached(name=goal.name, outcome=goal.outcome))


class ShowGoal(ForGoal):
    """Players see its name and where it stands now, and never whose it is."""

    shown: bool = True

    def apply(self, move: Move) -> None:
        goal = self.found(move)
        if self.shown:
            self.read_out(move, goal, shown=True)
        else:
            move.save(goal.model_copy(update={"seen": None}))
            move.tell(GoalHidden(name=goal.name))
