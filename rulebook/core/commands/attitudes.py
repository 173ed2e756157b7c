"""How someone feels about the party. Players are never told: they feel it in play."""

from collections.abc import Sequence
from string.templatelib import Template

from rulebook.core.commands.targets import ForNpc
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import NEWS, Bookkeeping, Event, GmOnly, Who
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import Attitude
from rulebook.core.state.scene import Reaction, Scene


class AttitudeChanged(GmOnly, kind="attitude_changed"):
    importance = NEWS

    who: Who
    attitude: Attitude

    def words(self) -> Template:
        return t"{self.who} is now {self.attitude}"

    def takes_back(self, earlier: Event) -> bool:
        """Only where it ended up is worth telling."""
        return isinstance(earlier, AttitudeChanged) and earlier.who == self.who


class ReactionDismissed(GmOnly, Bookkeeping, kind="reaction_dismissed"):
    def words(self) -> Template:
        return t"The reaction changes nobody’s attitude"


def propose_attitude(move: Move, figures: Sequence[Figure], attitude: Attitude) -> None:
    """For a reaction roll to call. The GM is asked, and nothing changes until they accept."""
    move.scene.reaction = Reaction(figures=[it.key for it in figures], attitude=attitude)


def reacting(scene: Scene) -> list[Figure]:
    """Those whose attitude the last reaction would change."""
    if (reaction := scene.reaction) is None:
        return []
    present = (it for it in scene.figures if it.key in reaction.figures)
    return [it for it in present if it.profile.attitude != reaction.attitude]


def _feel(move: Move, figure: Figure, attitude: Attitude) -> None:
    figure.profile.attitude = attitude
    move.tell(AttitudeChanged(who=figure.who, attitude=attitude))


class SetAttitude(ForNpc):
    for_prep = True
    any_round = True

    attitude: Attitude = "neutral"

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if figure.profile.attitude == self.attitude:
            raise Refusal(f"{figure.name} is already {self.attitude}.")

    def apply(self, move: Move) -> None:
        _feel(move, move.figure(self.figure), self.attitude)
        if reaction := move.scene.reaction:
            reaction.figures = [key for key in reaction.figures if key != self.figure]


class AnswerReaction(Command):
    """It names the attitude that it answers, so that a later roll is never taken for it."""

    attitude: Attitude
    accept: bool = True

    def require(self, sight: Sight) -> None:
        reaction = sight.scene.reaction
        if not (reaction and reaction.attitude == self.attitude and reacting(sight.scene)):
            raise Refusal("That reaction has been answered, or rolled again.")

    def apply(self, move: Move) -> None:
        if self.accept:
            for figure in reacting(move.scene):
                _feel(move, figure, self.attitude)
        else:
            move.tell(ReactionDismissed())
        move.scene.reaction = None
