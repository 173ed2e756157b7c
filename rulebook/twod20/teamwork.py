"""The figures that the GM has selected attempt one task: one leads, and the NPCs assist."""

from rulebook.core.commands.targets import ForFigures
from rulebook.core.engine.move import Move, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Figure
from rulebook.core.ui.prompts import Prompt
from rulebook.core.view.crowds import shortlist
from rulebook.twod20.assistants import MOST_ASSISTANTS
from rulebook.twod20.tasks import Task


class AssistTogether(ForFigures):
    """It only asks whose task it is. The answer opens that task, with the rest as assistants."""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not 0 < len(self._npcs(sight)) <= MOST_ASSISTANTS:
            raise Refusal(f"Select from 1 to {MOST_ASSISTANTS} NPCs to assist.")

    def _npcs(self, sight: Sight) -> list[Figure]:
        return [it for it in self.chosen(sight) if not it.is_character]

    def _leaders(self, sight: Sight) -> list[Figure]:
        """Those who are selected, and then the rest of their side."""
        chosen = self.chosen(sight)
        side = (it for it in sight.figures() if it.friendly == chosen[0].friendly and it.in_action)
        others = [it for it in side if it.key not in self.figures]
        return [*shortlist(sight, chosen if chosen[1:] else []), *shortlist(sight, others)]

    def prompt(self, sight: Sight) -> Prompt:
        options = []
        for leader in self._leaders(sight):
            if not sight.objection(Task(figure=leader.key)):
                assistants = [it.key for it in self._npcs(sight) if it is not leader]
                private = not leader.hidden and any(sight.figure(it).hidden for it in assistants)
                task = Task(figure=leader.key, assistants=assistants, private=private)
                options.append(sight.prompt_button(leader.name, task))
        if not options:
            raise Refusal("There is nobody on their side to assist.")
        return self.form(
            "Who leads the task?",
            options=tuple(options),
            help="The NPCs that you selected assist whoever leads, with one die each.",
            rulings="2d20: Pools and tasks",
        )

    def apply(self, move: Move) -> None:
        raise Refusal("Choose who leads the task first.")
