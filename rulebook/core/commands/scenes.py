"""A scene's beginning and end. The app gives these itself, as it swaps one scene for another."""

from string.templatelib import Template
from typing import Literal

from rulebook.core.commands.conditions import ConditionGained, wear_off
from rulebook.core.commands.mode import lay_ambush
from rulebook.core.commands.pools import reset_pools
from rulebook.core.commands.rounds import remind
from rulebook.core.commands.tracks import reset_tracks
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move
from rulebook.core.state.events import Event, Public

type Turning = Literal["begins", "is paused", "resumes", "begins again", "ends"]
CLOSINGS = ("ends", "is paused")


class SceneTurned(Event, kind="scene_turned"):
    title: Public[str]
    turning: Public[Turning]

    def words(self) -> Template:
        return t"{self.title or 'The scene':b} {self.turning}"


class Begin(Command):
    for_prep = True

    def apply(self, move: Move) -> None:
        if move.scene.in_prep:
            lay_ambush(move.scene)
        move.scene.in_prep, move.scene.departures = False, {}
        move.tell(SceneTurned(title=move.scene.title, turning="begins"))
        for figure in move.scene.figures:
            figure.end_surrender()
            reset_tracks(move, figure, "scene")
        reset_pools(move, "scene")
        for rules in move.ruleset.layers:
            rules.begin_scene(move)
        remind(move)


class End(Command):
    """Conditions that are counted in rounds end with the scene. The others last."""

    def apply(self, move: Move) -> None:
        move.scene.showing = None
        for figure in move.scene.figures:
            figure.cut_short = [it for it in figure.lasting.conditions if it.rounds]
            wear_off(move, figure)
        for rules in move.ruleset.layers:
            rules.end_scene(move)
        move.tell(SceneTurned(title=move.scene.title, turning="ends"))


class Reopen(Command):
    """What the scene's end took comes back. Whatever has happened since still stands."""

    def apply(self, move: Move) -> None:
        move.tell(SceneTurned(title=move.scene.title, turning="resumes"))
        for figure in move.scene.figures:
            held = {it.name.casefold() for it in figure.lasting.conditions}
            for condition in figure.cut_short:
                if condition.name.casefold() not in held:
                    figure.lasting.conditions.append(condition)
                    move.tell(ConditionGained(who=figure.who, condition=condition))
            figure.cut_short = []
        for rules in move.ruleset.layers:
            rules.reopen_scene(move)


class Announce(Command):
    turning: Turning

    def apply(self, move: Move) -> None:
        move.tell(SceneTurned(title=move.scene.title, turning=self.turning))
