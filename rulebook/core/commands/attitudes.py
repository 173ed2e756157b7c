"""How someone feels about the party. Players are never told: they feel it in play."""

from string.templatelib import Template

from rulebook.core.commands.targets import ForNpc
from rulebook.core.engine.move import Move, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import GmOnly, Who
from rulebook.core.state.profile import Attitude


class AttitudeChanged(GmOnly, kind="attitude_changed"):
    who: Who
    attitude: Attitude

    def words(self) -> Template:
        return t"{self.who} is now {self.attitude}"


class SetAttitude(ForNpc):
    for_prep = True
    any_round = True

    attitude: Attitude = "neutral"

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if figure.profile.attitude == self.attitude:
            raise Refusal(f"{figure.name} is already {self.attitude}.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.profile.attitude = self.attitude
        move.tell(AttitudeChanged(who=figure.who, attitude=self.attitude))
