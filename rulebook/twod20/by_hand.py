"""The GM sets any of an NPC's numbers."""

from dataclasses import replace

from rulebook.core.commands.health import SetByHand
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.twod20.costs import change_personal
from rulebook.twod20.hits import set_breaches, set_shields
from rulebook.twod20.scene import Figure, Move, Scene, Sight
from rulebook.twod20.sheet import SYSTEMS, ShipSystem


def adjustable(figure: Figure) -> dict[str, tuple[str, int, int]]:
    """By field: its label, what it is now, and the most it can be."""
    turns = 0 if figure.is_players_ship else figure.scale
    numbers = {
        "personal": ("Personal Threat", figure.personal_threat, figure.profile.personal_threat),
        "shields": ("Shields", figure.shields, figure.sheet.shields if figure.scale else 0),
        "turns": ("Turns left", figure.turns_left, turns),
    }
    return {name: number for name, number in numbers.items() if number[2]}


class SetNumbers(Command[Scene]):
    any_round = True

    figure: Key
    personal: Count | None = None
    shields: Count | None = None
    turns: Count | None = None
    has_avoided: bool | None = None
    breaches: dict[ShipSystem, Count] = {}

    def require(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        numbers = adjustable(figure)
        if not (numbers or figure.scale) or (self.breaches and not figure.scale):
            raise Refusal(f"{figure.name} has no such numbers to set.")
        for name, (label, _, most) in numbers.items():
            if (getattr(self, name) or 0) > most:
                raise Refusal(f"“{label}” can be {most} at most.")

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        inputs = [
            replace(self.input(name, f"{label}, of {most}"), value=now)
            for name, (label, now, most) in adjustable(figure).items()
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

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        changes = ", ".join(self._public_changes(figure))
        working = move.scene.numbers(figure, changes)
        move.tell(SetByHand(who=figure.who, changes=working), secret=not changes)
        if self.personal is not None:
            change_personal(move, figure, self.personal - figure.personal_threat, "is set by hand")
        if self.has_avoided is not None:
            figure.has_avoided = self.has_avoided
        if self.shields is not None:
            set_shields(figure, self.shields)
        if self.turns is not None:
            figure.turns_taken = max(figure.scale - self.turns, 0)
        if figure.scale:
            set_breaches(move, figure, self.breaches)

    def _public_changes(self, figure: Figure) -> list[str]:
        numbers = [
            (label, now, getattr(self, name))
            for name, (label, now, _) in adjustable(figure).items()
            if name != "personal"
        ]
        numbers += [
            (f"{system.title()} breaches", figure.lasting.breaches.get(system, 0), breaches)
            for system, breaches in self.breaches.items()
        ]
        return [f"{label} {now} → {new}" for label, now, new in numbers if new not in {None, now}]
