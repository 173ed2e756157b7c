"""The one way to change a scene."""

from dataclasses import dataclass, replace
from string.templatelib import Template
from typing import Any

from rulebook.core import limits
from rulebook.core.commands.mode import spring_ambush
from rulebook.core.commands.secrecy import greet_newcomers, remember_those_seen
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import refusing_invalid
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, Public
from rulebook.core.state.rows import Row
from rulebook.core.state.scene import Scene


class Overruled(Bookkeeping, kind="overruled"):
    """Players are told one with no `rule`, whose wording may name what they do not know."""

    rule: Public[str] = ""

    def words(self) -> Template:
        return t"The GM overrules"

    def detail(self) -> str:
        return self.rule


@dataclass(frozen=True)
class Outcome[S: Scene]:
    scene: S
    events: list[Event]
    players_events: list[Event]
    rows: list[Row]


def play[S: Scene](
    sight: Sight[S], command: Command[Any], dice: Dice, *, overrule: bool = False
) -> Outcome[S]:
    """The new scene and what happened, or a `Refusal`. The scene passed in is never changed."""
    copied = replace(sight, scene=sight.scene.model_copy(deep=True))
    return play_in_place(copied, command, dice, overrule=overrule)


def play_in_place[S: Scene](
    sight: Sight[S], command: Command[Any], dice: Dice, *, overrule: bool = False
) -> Outcome[S]:
    """The same without the copy, for a scene that is thrown away if the command is refused."""
    broken, weight = sight.validate(command, overruled=overrule), _weight(sight.scene)
    move = Move(sight.ruleset, sight.scene, sight.actor, dice)
    with refusing_invalid():
        command.apply(move)
        _settle(move)
    _require_room(move.scene, weight)
    if broken:
        move.events.insert(0, Overruled(rule=str(broken), secret=not move.players_events))
        if move.players_events:
            move.players_events.insert(0, Overruled())
    return Outcome(move.scene, move.events, move.players_events, move.rows)


def _require_room(scene: Scene, earlier_weight: int) -> None:
    """Every move reads the scene. One that edits on the roster have overfilled still plays."""
    if _weight(scene) > max(limits.FIGURES_MB * 2**20, earlier_weight):
        raise Refusal(
            f"A scene holds {limits.FIGURES_MB} MB of its figures’ sheets and notes at most. "
            "Use fewer figures, or shorter notes."
        )


def _weight(scene: Scene) -> int:
    written = {"figures": {"__all__": {"profile", "note"}}}
    return len(scene.model_dump_json(include=written, exclude_defaults=True).encode())


def _settle(move: Move) -> None:
    if move.scene.in_prep:
        move.scene.letter_copies()
        return
    greet_newcomers(move)
    spring_ambush(move)
    for rules in move.ruleset.layers:
        rules.settle(move)
    remember_those_seen(move)
