"""The GM corrects an NPC's tracks, a ship's breaches, and whether a Notable has avoided."""

from rulebook.core.commands.tracks import SetTracks, tracks_of
from rulebook.core.model import Count
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Numbers
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.twod20.hits import set_breaches
from rulebook.twod20.scene import Move, Scene, Sight
from rulebook.twod20.sheet import SYSTEMS, ShipSystem


class SetNumbers(SetTracks[Scene]):
    any_round = True
    too_many = "“{label}” can be {most} at most."

    has_avoided: bool | None = None
    breaches: dict[ShipSystem, Count] = {}

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        if self.breaches and not figure.scale:
            raise Refusal(f"{figure.name} has no such numbers to set.")

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        inputs = [
            Input(
                f"left.{it.key}", f"{it.label}, of {it.maximum(figure)}", "number", it.left(figure)
            )
            for it in tracks_of(sight, figure)
        ]
        if figure.scale:
            breaches = figure.lasting.breaches
            inputs += [
                Input(f"breaches.{it}", f"{it.title()} breaches", "number", breaches.get(it, 0))
                for it in SYSTEMS
            ]
        elif figure.profile.tier == "notable":
            label = "Has avoided an Injury this scene"
            inputs.append(Input("has_avoided", label, "switch", figure.has_avoided))
        return self.form(f"Set {figure.name}’s numbers", *inputs, submit="Set")

    def numbers(self, move: Move, text: str) -> Numbers:
        return move.scene.numbers(move.figure(self.figure), text)

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        breached = [
            f"{system.title()} breaches {before} → {after}"
            for system, after in self.breaches.items()
            if after != (before := figure.lasting.breaches.get(system, 0))
        ]
        self.set_tracks(move, figure, breached)
        if self.has_avoided is not None:
            figure.has_avoided = self.has_avoided
        if figure.scale:
            set_breaches(move, figure, self.breaches)
