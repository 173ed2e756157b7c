"""NPCs tying each other down."""

from string.templatelib import Template

from pydantic import Field

from rulebook.core import limits
from rulebook.core.commands.tags import CalledOn, caller_input
from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import Event, Who
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.core.words import counted, roll_call
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.fighters import (
    for_each_target,
    require_command_of,
    require_target,
    targets_for,
    with_level,
)
from rulebook.osrplus.scene import Engagement, Figure, Move, Scene, Sight


class Engaged(CalledOn, kind="osrplus.engaged"):
    helpers: list[Who] = []
    targets: list[Who]

    def words(self) -> Template:
        verb = "engage" if self.helpers else "engages"
        return t"{roll_call([self.who, *self.helpers]):b} {verb} {roll_call(self.targets):b}"


class Freed(Event, kind="osrplus.freed"):
    who: list[Who]

    def words(self) -> Template:
        return t"{roll_call(self.who):b} {'is' if len(self.who) == 1 else 'are'} no longer engaged"


class Engage(Command[Scene]):
    """The engagers' levels must add up to at least the sum of their targets'.

    It is one against several, or several against one. A friend may join the several at any time.
    Engaging has its own limit of once a round, so a fresh NPC can move the clock as well.
    """

    for_players = True

    figure: Key
    helpers: list[Key] = Field(default=[], max_length=limits.FIGURES)
    targets: list[Key] = Field(default=[], max_length=limits.FIGURES)
    and_move: bool = False
    by: Key = ""

    def sides(self, sight: Sight) -> tuple[list[Figure], list[Figure]]:
        engagers = dict.fromkeys([self.figure, *self.helpers])
        return [*map(sight.figure, engagers)], [*map(sight.figure, dict.fromkeys(self.targets))]

    def require(self, sight: Sight) -> None:
        engagers, targets = self.sides(sight)
        for engager in engagers:
            _require_able(sight, engager, engagers[0])
        for target in targets:
            require_target(sight, engagers[0], target)
            _require_room(sight, target, alone=len(targets) == 1)
        if len(engagers) > 1 and len(targets) > 1:
            raise Refusal("One side of an engagement is always a single NPC.")
        if not targets_for(sight, engagers[0]):
            raise Refusal("There is nobody to engage.")

    def check(self, sight: Sight) -> None:
        engagers, targets = self.sides(sight)
        if targets and self.and_move:
            self._contest().check(sight)
        for engager in engagers:
            if engager.has_engaged:
                raise AgainstTheRules(f"{sight.name(engager)} has already engaged this round.")
        ours, theirs = _levels(engagers), _levels(targets)
        if ours < theirs and not sight.scene.engagement_of(targets[0]):
            raise AgainstTheRules(
                f"{roll_call(map(sight.name, engagers))} cannot engage "
                f"{roll_call(map(sight.name, targets))}: level {ours} against {theirs}. "
                "They can still try the clock."
            )

    def _contest(self) -> MoveClock:
        return MoveClock(figure=self.figure, target=self.targets[0], by=self.by)

    def apply(self, move: Move) -> None:
        engagers, targets = self.sides(move)
        if not targets:
            raise Refusal("Choose whom to engage.")
        by = move.caller_who(self.by)
        engagement = move.scene.engagement_of(targets[0])
        if engagement is None:
            move.scene.engagements.append(engagement := Engagement(friends=[], foes=[]))
        for figure in (*engagers, *targets):
            side = engagement.friends if figure.friendly else engagement.foes
            side += [figure.key] if figure.key not in side else []
        for engager in engagers:
            engager.has_engaged = True
        leader, *helpers = (engager.who for engager in engagers)
        move.tell(Engaged(who=leader, helpers=helpers, targets=[it.who for it in targets], by=by))
        if self.and_move:
            self._contest().apply(move)

    def prompt(self, sight: Sight) -> Prompt:
        actor = sight.figure(self.figure)
        targets = {it.key: with_level(sight, it) for it in targets_for(sight, actor)}
        friends = {
            it.key: with_level(sight, it)
            for it in sight.figures()
            if it is not actor and not sight.objection(Engage(figure=actor.key, helpers=[it.key]))
        }
        return self.form(
            f"{sight.name(actor)} engages",
            self.input("targets", "Whom", targets),
            *([self.input("helpers", "Together with", friends)] if friends else []),
            *(caller_input(sight, self) if actor.is_companion else ()),
            submits=(Submit("Engage"), Submit("Engage and move the clock", "and_move", "true")),
            options=self._one_tap(sight, actor),
            help=f"They can tie down {counted(actor.level, 'level')} in all, and then only fight.",
            rulings="OSR+: Engaging",
        )

    def _one_tap(self, sight: Sight, actor: Figure) -> tuple[Action, ...]:
        def both(target: Figure) -> Action:
            command = Engage(figure=actor.key, targets=[target.key], and_move=True)
            label = f"Engage {sight.name(target)} and move the clock"
            return sight.button(label, command, "primary")

        return tuple(for_each_target(sight, actor, both))


def _levels(figures: list[Figure]) -> int:
    return sum(figure.level for figure in figures)


def _require_able(sight: Sight, engager: Figure, leader: Figure) -> None:
    require_command_of(sight, engager)
    name = sight.name(engager)
    if engager.sheet.boss:
        raise Refusal(f"{name} is a boss, and is never engaged.")
    if engager.hidden:
        raise Refusal(f"Reveal {name} first.")
    if engager.friendly != leader.friendly:
        raise Refusal(f"{name} is on the other side.")
    if not engager.in_action:
        raise Refusal(f"{name} cannot act: {engager.health.lower()}.")
    if opponents := sight.scene.opponents(engager):
        raise Refusal(f"{name} is engaged with {roll_call(map(sight.name, opponents))}.")


def _require_room(sight: Sight, target: Figure, *, alone: bool) -> None:
    """A target who is already engaged must be the single NPC of that engagement."""
    opponents = sight.scene.opponents(target)
    if opponents and not (alone and len(sight.scene.opponents(opponents[0])) == 1):
        raise Refusal(
            f"{sight.name(target)} is engaged with {roll_call(map(sight.name, opponents))}, "
            "and one side of an engagement is always a single NPC."
        )


class Disengage(Command[Scene]):
    """The GM takes an NPC out of its engagement. A veto also gives back this round's engaging."""

    figure: Key
    veto: bool = False

    def require(self, sight: Sight) -> None:
        if not sight.scene.engagement_of(sight.figure(self.figure)):
            raise Refusal("They are not engaged.")

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        freed = [figure, *(_left_short(move, figure) if self.veto else ())]
        keys = {it.key for it in freed}
        for it in freed:
            it.has_engaged &= not self.veto
        for engagement in move.scene.engagements:
            engagement.friends = [key for key in engagement.friends if key not in keys]
            engagement.foes = [key for key in engagement.foes if key not in keys]
        move.tell(Freed(who=[it.who for it in freed]))


def _left_short(sight: Sight, vetoed: Figure) -> list[Figure]:
    """Those who engaged this round too, and could not have without the vetoed NPC's levels."""
    opponents = sight.scene.opponents(vetoed)
    others = [it for it in sight.scene.opponents(opponents[0]) if it is not vetoed]
    short = all(it.has_engaged for it in others) and _levels(others) < _levels(opponents)
    return others if short else []


def end_spent_engagements(move: Move) -> None:
    """An engagement ends when one side is all out of action."""
    scene = move.scene
    for engagement in list(scene.engagements):
        friends = scene.fighters(engagement.friends, friendly=True)
        foes = scene.fighters(engagement.foes, friendly=False)
        engagement.friends, engagement.foes = [f.key for f in friends], [f.key for f in foes]
        if not (friends and foes):
            scene.engagements.remove(engagement)
            if survivors := friends + foes:
                move.tell(Freed(who=[figure.who for figure in survivors]))
