"""The points at which a system or an add-on takes part in play."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.state.figure import Figure
from rulebook.core.state.scene import Scene
from rulebook.core.ui.parts import Action, Card, Panel, Pool

F = TypeVar("F", bound=Figure, default=Figure)
S = TypeVar("S", bound=Scene, default=Scene)


class Rules(Generic[F, S]):
    """Commands of its own, and hooks into the core's. Every hook may be left as it is."""

    commands: ClassVar[Sequence[type[Command[Any]]]] = ()
    for_selected: ClassVar[Mapping[str, Command[Any]]] = {}
    """More prompts for the figures that the GM selects, by label. Each command has `figures`."""

    def check(self, sight: Sight[S], command: Command[Any]) -> None:
        """Raise `AgainstTheRules` if these rules forbid one of the core's commands."""

    def entrusts(self, sight: Sight[S], command: Command[Any]) -> bool:
        """Whether this player may give a command that is otherwise the GM's."""
        return False

    def enter(self, move: Move[S], figure: F) -> None:
        """A figure has been added, perhaps hidden, perhaps in prep. Coming back does not count."""

    def appear(self, move: Move[S], figure: F) -> None:
        """Players see a figure for the first time in this scene."""

    def fate_changed(self, move: Move[S], figure: F) -> None:
        """A figure has fallen, fled or come back."""

    def give_back(self, move: Move[S], figure: F) -> None:
        """The GM vetoes this round's use of a companion, which is still in `figure.call`."""

    def begin_scene(self, move: Move[S]) -> None:
        pass

    def begin_round(self, move: Move[S]) -> None:
        pass

    def end_scene(self, move: Move[S]) -> None:
        pass

    def reopen_scene(self, move: Move[S]) -> None:
        """Give back what `end_scene` took. Other scenes may have been played since."""

    def rest(self, move: Move[S], figure: F) -> None:
        pass

    def settle(self, move: Move[S]) -> None:
        """Draw the consequences of any move, such as ending a fight that has one side left."""

    def gm_card(self, sight: Sight[S], figure: F, card: Card) -> Card:
        return card

    def player_card(self, sight: Sight[S], figure: F, card: Card) -> Card:
        """Add only what players may know. This is never called for a hidden figure."""
        return card

    def menu(self, sight: Sight[S], figure: F) -> Sequence[Action]:
        """More for a figure's menu. What the viewer is never allowed to do is left out for them."""
        return ()

    def tools(self, sight: Sight[S]) -> Sequence[Action]:
        """More for the GM's toolbar."""
        return ()

    def pools(self, sight: Sight[S]) -> Sequence[Pool]:
        return ()

    def panels(self, sight: Sight[S]) -> Sequence[Panel]:
        """Called for every audience, and in prep."""
        return ()
