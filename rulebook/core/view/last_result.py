"""What a random table last gave, with what the GM can do about it."""

from dataclasses import dataclass

from rulebook.core import limits
from rulebook.core.commands.random_tables import PutOnTable, PutResultAway, RollOn, ShowResult
from rulebook.core.commands.rumours import TellRumour
from rulebook.core.engine.move import Sight
from rulebook.core.state.scene import LastResult
from rulebook.core.ui.parts import Action
from rulebook.core.words import listed


@dataclass(frozen=True)
class ResultStrip:
    name: str
    text: str
    is_secret: bool
    actions: tuple[Action, ...]


def result_strip(sight: Sight) -> ResultStrip | None:
    if not (last := sight.scene.last_result):
        return None
    whom = listed(f"{it.name} × {it.count}" if it.count > 1 else it.name for it in last.mentions)
    again = RollOn(source=last.source, question=last.question, private=not last.was_open)
    actions = (
        sight.button("Put on the table", PutOnTable(result=last.key), aside=whom),
        _telling(sight, last),
        sight.button("Again", again, spoken=f"Roll again on {last.name}"),
        sight.button("×", PutResultAway(result=last.key), "quiet", spoken="Put the result away"),
    )
    usable = tuple(it for it in actions if not it.refusal)
    return ResultStrip(last.question or last.name, last.text, not last.is_shown, usable)


def _telling(sight: Sight, last: LastResult) -> Action:
    if last.is_rumour and not last.is_shown and len(last.text) <= limits.LINE:
        return sight.prompt_button("Tell them…", TellRumour(text=last.text, draft=last.key))
    return sight.button("Show", ShowResult(result=last.key), spoken="Show the players this result")
