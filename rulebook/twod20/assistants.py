"""NPCs who assist a task, each with one die that is rolled along with it."""

from dataclasses import dataclass

from pydantic import Field

from rulebook.core import limits
from rulebook.core.commands.tags import check_in_action
from rulebook.core.model import Key, Label
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Input
from rulebook.core.view.crowds import shortlist
from rulebook.twod20.assists import Assist
from rulebook.twod20.attempts import Attempt, chosen_rating
from rulebook.twod20.rolls import TaskRoll
from rulebook.twod20.scene import Figure, Habit, Sight

MOST_ASSISTANTS = 20


@dataclass(frozen=True)
class Assistant:
    """They roll the leader's attribute and skill if their sheet has those, or else their usual."""

    figure: Figure
    leaders: Habit
    edges: list[str]
    """The specializations and rules that were ticked, for all of the task's assistants."""

    @property
    def possible_edges(self) -> dict[str, str]:
        """A specialization, and each Guidance that is free."""
        figure, rules = self.figure, Assist(figure=self.figure.key).offered_rules(self.figure)
        known = "" if figure.scale else ", ".join(figure.sheet.specializations)
        edges = {"specialized": f"specialized ({known})"} if known else {}
        for at, rule in rules.items():
            if rule.effect == "guidance" and not rule.cost:
                edges[at] = f"{rule.title}{rule.text and ', for '}{rule.text}"
        return {f"{figure.key}.{it}": f"{figure.name}: {label}" for it, label in edges.items()}

    @property
    def _assist(self) -> Assist:
        sheet, habit = self.figure.sheet, self.figure.habit
        chosen = [it.rpartition(".")[2] for it in self.possible_edges if it in self.edges]
        return Assist(
            figure=self.figure.key,
            attribute=chosen_rating(sheet.attributes, self.leaders.attribute, habit.attribute),
            skill=chosen_rating(sheet.skills, self.leaders.skill, habit.skill),
            specialized="specialized" in chosen,
            rules=[it for it in chosen if it.isdigit()],
        )

    @property
    def roll(self) -> TaskRoll:
        return self._assist.roll(self.figure)

    @property
    def working(self) -> str:
        return f"{self.figure.name}, {self._assist.working(self.figure)}"


class AssistedAttempt(Attempt):
    assistants: list[Key] = Field(default=[], max_length=MOST_ASSISTANTS)
    edges: list[Label] = Field(default=[], max_length=limits.ROWS)

    def helpers(self, sight: Sight) -> list[Assistant]:
        """In the order of the scene, which is that of the form and of their real dice."""
        habit = self.habit(sight.figure(self.figure))
        chosen = (it for it in sight.figures() if it.key in self.assistants)
        return [Assistant(it, habit, self.edges) for it in chosen]

    def require(self, sight: Sight) -> None:
        """Players would learn of a hidden assistant from the successes that it adds."""
        super().require(sight)
        leader = sight.figure(self.figure)
        for figure in map(sight.figure, self.assistants):
            Assist(figure=figure.key).require(sight)
            if figure is leader:
                raise Refusal(f"{sight.name(figure)} cannot assist their own task.")
            if figure.hidden and not (leader.hidden or self.private):
                raise Refusal(f"Reveal {figure.name} first, or keep the task from the players.")

    def check(self, sight: Sight) -> None:
        super().check(sight)
        for key in self.assistants:
            check_in_action(sight, sight.figure(key))

    def assistant_inputs(self, sight: Sight) -> list[Input]:
        names = {it.key: sight.name(it) for it in self._candidates(sight)}
        edges = {key: it for one in self.helpers(sight) for key, it in one.possible_edges.items()}
        fields = (
            ("assistants", "Assistants, with one die each", names),
            ("edges", "What fits", edges),
        )
        return [self.input(name, label, choices) for name, label, choices in fields if choices]

    def _candidates(self, sight: Sight) -> list[Figure]:
        """Those already chosen, and the people on the leader's side whom this person rolls for.

        Nobody is offered to a ship, whose Crew Quality stands for all aboard.
        """
        leader = sight.figure(self.figure)
        able = [
            it
            for it in (() if leader.scale else sight.figures())
            if it is not leader and it.in_action and not (it.is_character or it.scale or it.hidden)
            if it.friendly == leader.friendly and (sight.is_gm or sight.scene.players_run(it))
        ]
        keys = {*self.assistants, *(it.key for it in shortlist(sight, able))}
        return [it for it in sight.figures() if it.key in keys]
