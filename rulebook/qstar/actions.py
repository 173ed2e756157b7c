"""An NPC's two actions a round."""

from string.templatelib import Template

from rulebook.core.commands.tags import check_in_action
from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import AgainstTheRules
from rulebook.core.state.events import Bookkeeping, GmOnly, Who
from rulebook.qstar.scene import ACTIONS, Figure, Move, Scene, Sight


class ActionTaken(GmOnly, Bookkeeping, kind="qstar.action_taken"):
    who: Who
    left: int

    def words(self) -> Template:
        return t"{self.who} takes an action, and has {self.left or 'none'} left"


def check_can_act(sight: Sight, figure: Figure) -> None:
    check_in_action(sight, figure)
    if not figure.actions_left:
        raise AgainstTheRules(f"{sight.name(figure)} has taken both actions this round.")


class TakeAction(Command[Scene]):
    """An action that needs no roll, such as moving or reloading."""

    figure: Key

    def require(self, sight: Sight) -> None:
        sight.npc(self.figure)

    def check(self, sight: Sight) -> None:
        check_can_act(sight, sight.figure(self.figure))

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        ACTIONS.spend(figure)
        move.tell(ActionTaken(who=figure.who, left=figure.actions_left))
