"""An entity that acts from afar works on its goal, if it is a group or an NPC that has one."""

from rulebook.core.commands.goals import work_on
from rulebook.core.dice import Dice
from rulebook.core.engine.move import Move
from rulebook.core.state.rows import GoalRow
from rulebook.core.words import bare_words
from rulebook.demiurge.happenings import Deed
from rulebook.demiurge.state import Aspect, Entity, Result


def pursue(move: Move, subject: Aspect | Entity, result: Result, dice: Dice) -> None:
    """Only an attempt or a plan counts. Moving does not."""
    deed, library = result.what, move.ruleset.library
    if not (isinstance(subject, Entity) and isinstance(deed, Deed)):
        return
    if subject.distance != "far" or deed.now:
        return
    name = _bare(subject.name)
    namesakes = (it.key for it in library.groups(name) if _bare(it.name) == name)
    owner = subject.ref or next(namesakes, "")
    # A goal that the result being rerolled had filled is asked for by its key.
    pursuits = library.pursuits([owner, *(it.key for it in move.rows)])
    own = (it for it in pursuits if it.owner.key == owner and it.is_able)
    under_way = (it for it in own if not move.as_saved(it.goal).is_filled)
    if owner and (pursuit := next(under_way, None)):
        worked = work_on(move, pursuit, dice)
        result.goal_before = {worked.goal.key: worked.before}
        move.tell(worked)


def take_back(move: Move, result: Result) -> None:
    for key, value in result.goal_before.items():
        if goal := move.ruleset.library.row(GoalRow, key):
            move.save(goal.model_copy(update={"value": min(value, goal.segments)}))


def _bare(name: str) -> str:
    return " ".join(bare_words(name)).removeprefix("the ")
