"""The world's turn, and showing it to the players."""

from string.templatelib import Template

from rulebook.core.commands.rounds import next_round
from rulebook.core.dice import Dice
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Event, GmOnly, Public
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import counted
from rulebook.demiurge import audience, goals, results
from rulebook.demiurge.audience import ForTheGm, WorldCommand
from rulebook.demiurge.commands.cast import refresh
from rulebook.demiurge.procedure import ByHand
from rulebook.demiurge.state import Pace, Result, World


class WorldTurned(Bookkeeping, kind="demiurge.world_turned"):
    pause: Public[bool] = False

    def words(self) -> Template:
        return t"{'The fight pauses for the world’s turn' if self.pause else 'The world’s turn':b}"


class Shown(GmOnly, Bookkeeping, kind="demiurge.shown"):
    results: int

    def words(self) -> Template:
        return t"The players are shown {counted(self.results, 'result')}"


def take_turn(move: Move, dice: Dice, *, pause: bool = False) -> None:
    """The environment rolls, then each entity. One whose figure is out of action sits it out."""
    move.tell(WorldTurned(pause=pause), secret=not audience.is_gmless(move))
    with World.changing(move.scene) as world:
        world.turns += 1
        world.results = []
        world.forget_the_gone()
        refresh(move, world)
        for subject in world.subjects:
            if not audience.sits_out(move.scene, subject):
                world.results.append(results.roll(move, world, subject, dice, ByHand()))
                results.tell(move, world, world.results[-1])
                goals.pursue(move, subject, world.results[-1], dice)
    with Pace.changing(move.scene) as pace:
        pace.went_in, pace.left = move.scene.round, {}


class WorldsTurn(WorldCommand):
    """Outside a fight it opens a round, so that the PCs can react to it.

    It names the turn that it follows, so that two taps at once roll only one.
    """

    after: int | None = None
    dice: Sentence = ""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        world = World.of(sight.scene)
        if self.after not in {None, world.turns}:
            raise Refusal("The world has only just taken its turn.")
        if not audience.active(sight, world):
            raise Refusal("Add an aspect or an entity first, under “The world”.")

    def prompt(self, sight: Sight) -> Prompt:
        hint = "Each d6 in order: the aspects, then the entities. You are told if more are needed."
        return self.form(
            "The world’s turn",
            self.dice_input(hint=hint),
            submit="Take the turn",
            rulings="The d6 Demiurge: Turns and fights",
        )

    def apply(self, move: Move) -> None:
        scene, pace = move.scene, Pace.of(move.scene)
        under_way = pace.went_in == scene.round or any(it.acted for it in scene.characters)
        if under_way and not scene.is_open_fight:
            next_round(move)
        with move.rolling(self.dice) as dice:
            take_turn(move, dice)


def unshown(sight: Sight, world: World) -> list[Result]:
    """The results that players have not heard, leaving out those of anyone hidden."""
    return [
        result
        for result in world.results
        if result.key not in world.heard
        and audience.who(sight.scene, world.subject_of(result)).seen_as
    ]


class ShowResults(ForTheGm):
    """Show players one result of the world's turn, or all of them."""

    result: Key = ""

    def chosen(self, sight: Sight, world: World) -> list[Result]:
        return [it for it in unshown(sight, world) if self.result in {"", it.key}]

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not self.chosen(sight, World.of(sight.scene)):
            raise Refusal("There is nothing more to show.")

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            refresh(move, world)
            told = [results.let_players_hear(move, world, it) for it in self.chosen(move, world)]
        move.events.append(Shown(results=len(told)))
        move.players_events.extend(filter(None, told))


class ShowAnswer(ForTheGm):
    """Show players the last reaction, attempt, outcome or oracle."""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        answer = World.of(sight.scene).answer
        if not (answer and answer.unshown):
            raise Refusal("There is nothing more to show.")

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            assert world.answer
            public = Event.load(world.answer.unshown or {})
            world.answer.private, world.answer.unshown = False, None
            world.heard_answer = str(public.line())
        move.events.append(Shown(results=1))
        move.players_events.append(public)
