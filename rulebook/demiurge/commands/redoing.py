"""Looking at the last turn's dice, and rerolling one result or setting it by hand."""

from string.templatelib import Template
from typing import Literal

from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Who
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.demiurge import audience, goals, procedure, results, tables
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands.turn import ShowResults, WorldsTurn, unshown
from rulebook.demiurge.happenings import Chance, FaceOrNone, Happened
from rulebook.demiurge.rolls import FACES
from rulebook.demiurge.state import Aspect, Entity, Result, World

ROLL_IT = {0: "Roll it"}


class TakenBack(Event, kind="demiurge.taken_back"):
    who: Who

    def words(self) -> Template:
        return t"The result for {self.who} is taken back"

    def takes_back(self, earlier: Event) -> bool:
        return isinstance(earlier, Happened) and earlier.who.name == self.who.name


class ReviewTurn(WorldCommand):
    """Only a prompt: every die of the last turn, and the way to each result."""

    def prompt(self, sight: Sight) -> Prompt:
        world = World.of(sight.scene)
        options = [
            sight.prompt_button(
                audience.name(sight, world.subject_of(it)),
                RedoResult.of(it),
                "pill",
                aside=it.working,
            )
            for it in audience.known_results(sight, world)
        ]
        real_dice = sight.prompt_button("Take a turn with real dice…", WorldsTurn(), "quiet")
        return self.form(
            "Dice and rerolls",
            options=(*options, real_dice),
            help="Choose a result to reroll it or set it by hand." if options else "",
        )

    def apply(self, move: Move) -> None:
        raise Refusal("Choose a result first.")


class RedoResult(WorldCommand):
    """Take one result back and roll it again, but for the parts that are chosen."""

    any_round = True

    result: Key
    face: FaceOrNone = 0
    detail: FaceOrNone = 0
    chance: Chance | None = None
    outcome: Literal["roll", "works", "fails"] = "roll"
    dice: Sentence = ""

    @classmethod
    def of(cls, result: Result) -> RedoResult:
        return cls(result=result.key, face=result.what.face, detail=result.what.detail)

    def require(self, sight: Sight) -> None:
        super().require(sight)
        audience.find_result(sight, World.of(sight.scene), self.result)

    def prompt(self, sight: Sight) -> Prompt:
        world = World.of(sight.scene)
        result = audience.find_result(sight, world, self.result)
        options = [sight.button("Reroll", RedoResult(result=result.key), "primary")]
        if sight.is_gm and result in unshown(sight, world):
            options.append(sight.button("Show the players", ShowResults(result=result.key)))
        said = results.event(sight, world, result).line() if sight.is_gm else None
        subject = world.subject_of(result).model_copy(update=result.before)
        return self.form(
            audience.name(sight, subject),
            *self._inputs(subject),
            self.dice_input(),
            submit="Set by hand",
            options=tuple(options),
            help=str(said or world.heard[result.key]),
            lines=(result.working,),
            live=True,
            rulings="The d6 Demiurge: Entities",
        )

    def _inputs(self, subject: Aspect | Entity) -> list[Input]:
        inputs = [self.input("face", "Result", ROLL_IT | _faces(subject))]
        if details := _details(subject, self.face):
            inputs.append(self.input("detail", "In what way", ROLL_IT | details))
        if isinstance(subject, Entity) and _may_fail(subject, self.face):
            usual = (
                self
                if self.chance is not None
                else self.model_copy(update={"chance": subject.chance})
            )
            outcomes = {"roll": "Roll it", "works": "It works", "fails": "It fails"}
            inputs.append(usual.input("chance", "Chance this once", tables.CHANCES, narrow=True))
            inputs.append(self.input("outcome", "Does it work?", outcomes, narrow=True))
        return inputs

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            old = audience.find_result(move, world, self.result)
            subject = world.subject_of(old)
            was_heard = world.heard.pop(old.key, None)
            move.tell(TakenBack(who=audience.who(move.scene, subject)), secret=not was_heard)
            results.take_back(move, world, old)
            goals.take_back(move, old)
            with move.rolling(self.dice) as dice:
                new = results.roll(move, world, subject, dice, self._by_hand(subject))
                world.results[world.results.index(old)] = new
                results.tell(move, world, new)
                goals.pursue(move, subject, new, dice)

    def _by_hand(self, subject: Aspect | Entity) -> procedure.ByHand:
        """A detail counts only with the result that it belongs to."""
        detail = self.detail if self.detail in _details(subject, self.face) else 0
        works = None if self.outcome == "roll" else self.outcome == "works"
        return procedure.ByHand(self.face, detail, self.chance, works)


def _faces(subject: Aspect | Entity) -> dict[int, str]:
    if isinstance(subject, Aspect):
        return {face: tables.SHIFT_LABELS[shift] for face, shift in tables.SHIFTS.items()}
    close = subject.distance == "close"
    return {face: tables.plan(subject.stance, face, close=close).capitalize() for face in FACES}


def _details(subject: Aspect | Entity, face: int) -> dict[int, str]:
    if isinstance(subject, Aspect):
        found = {"catch": tables.CATCHES, "twist": tables.TWISTS}.get(tables.SHIFTS.get(face, ""))
    elif face == tables.PREPARE:
        found = {at: plan for at, plan in _faces(subject).items() if at != face}
    elif tables.AIMS[subject.stance].get(face) == "approach" and subject.distance == "close":
        found = tables.METHODS[subject.stance]
    else:
        found = None
    return {at: text.capitalize() for at, text in (found or {}).items()}


def _may_fail(entity: Entity, face: int) -> bool:
    aim = tables.AIMS[entity.stance].get(face)
    return entity.distance == "close" if aim == "approach" else aim not in {"prepare", "leave"}
