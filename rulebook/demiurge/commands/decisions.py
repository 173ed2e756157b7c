"""Answering what a result asks. A question that is left open lapses at the next turn."""

from string.templatelib import Template

from rulebook.core.commands.arrivals import bring_in
from rulebook.core.commands.attitudes import propose_attitude
from rulebook.core.commands.identity import join_party
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Label
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Public
from rulebook.core.state.figure import Figure
from rulebook.core.ui.prompts import Prompt
from rulebook.demiurge import audience, leaving
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands import cast, tokens
from rulebook.demiurge.commands.strangers import bring_strangers
from rulebook.demiurge.happenings import Change
from rulebook.demiurge.state import Decision, Entity, Question, Result, Token, World
from rulebook.demiurge.tables import ATTITUDES, stance_for

QUESTIONS: dict[Question, str] = {
    "boon": "Name the boon",
    "bane": "Name the bane",
    "lift": "Which bane lifts?",
    "wreck": "Which boon goes?",
    "fade": "Which boon runs low?",
    "encounter": "An encounter",
    "join": "Do they join?",
    "leave": "Do they leave the scene?",
}
TAG_FOR_THE_UNTAGGED = "Lends a Hand"


class Passed(Bookkeeping, kind="demiurge.passed"):
    question: Public[Question]

    def words(self) -> Template:
        return t"Passed over: {QUESTIONS[self.question]}"


class DecideResult(WorldCommand):
    """`answer` is a name, or the key of a token."""

    any_round = True

    result: Key
    answer: Label = ""
    as_entity: bool = True
    skip: bool = False

    def found(self, sight: Sight, world: World) -> tuple[Result, Decision]:
        result = audience.find_result(sight, world, self.result)
        if result.decision is None or result.decision.made:
            raise Refusal("That is already decided.")
        return result, result.decision

    def require(self, sight: Sight) -> None:
        super().require(sight)
        self.found(sight, World.of(sight.scene))

    def prompt(self, sight: Sight) -> Prompt:
        question = self.found(sight, World.of(sight.scene))[1].question
        if question != "encounter":
            return self.form(QUESTIONS[question], self.input("answer", "Name"), submit="Add it")
        return self.form(
            QUESTIONS[question],
            self.input("answer", "Who", hint="From the bestiary, or any name: “2d4 guards”."),
            self.input("as_entity", "They take part in the world’s turn"),
            submit="Bring them in",
        )

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            result, decision = self.found(move, world)
            decision.made = True
            if self.skip:
                is_open = audience.is_gmless(move) and result.key in world.heard
                move.tell(Passed(question=decision.question), secret=not is_open)
            elif decision.question == "encounter":
                self._bring_in(move, world, result, decision)
            elif decision.question == "join":
                _join(move, world, result, decision)
            elif decision.question != "leave":
                self._change_tokens(move, world, decision)
        if not self.skip and (figure := leaving.still_here(move, world, result)):
            leaving.take_off(move, {result.key: figure})

    def _change_tokens(self, move: Move, world: World, decision: Decision) -> None:
        match decision.question:
            case "boon" | "bane" as kind:
                decision.added = move.dice.key()
                tokens.add(move, world, Token(key=decision.added, kind=kind, name=self.answer))
            case "fade":
                decision.faded = self.answer
                tokens.fade(move, self._picked(world, decision))
            case _:
                decision.removed = self._picked(world, decision)
                tokens.remove(move, world, decision.removed)

    def _picked(self, world: World, decision: Decision) -> Token:
        for token in tokens.candidates(world, decision.question):
            if token.key == self.answer:
                return token
        raise Refusal("That token can no longer be picked.")

    def _bring_in(self, move: Move, world: World, result: Result, decision: Decision) -> None:
        assert isinstance(result.what, Change)
        assert result.what.met
        stance = stance_for(result.what.met.intent)
        if self.as_entity:
            cast.require_room(world)
        figures = bring_strangers(move, self.answer, "foe" if stance == "foe" else "neutral")
        decision.brought = [figure.key for figure in figures]
        propose_attitude(move, figures, ATTITUDES[result.what.met.intent])
        if self.as_entity:
            leader, decision.added = figures[0], move.dice.key()
            entity = Entity(key=decision.added, name=leader.name, figure=leader.key, stance=stance)
            cast.enlist(move, world, entity)


def _join(move: Move, world: World, result: Result, decision: Decision) -> None:
    """A companion has no turn, so the Friend leaves the active list."""
    entity = world.subject_of(result)
    assert isinstance(entity, Entity)
    figure = audience.figure_of(move.scene, entity)
    if figure is None:
        figure = _fetch(move, entity)
        decision.brought = [figure.key]
    if figure.kind == "extra" and not figure.profile.tags:
        figure.profile.tags = [TAG_FOR_THE_UNTAGGED]
    if not figure.in_party:
        Reveal(figures=[figure.key]).apply(move)
        join_party(move, figure)
        decision.joined = entity.ref = figure.ref
    entity.gone, result.before["gone"] = True, False


def _fetch(move: Move, entity: Entity) -> Figure:
    library = move.ruleset.library
    fields = {"profile": {"name": entity.name, "alias": entity.alias}}
    if entity.ref and (listing := library.find(entity.ref)):
        move.scene.away = [ref for ref in move.scene.away if ref != entity.ref]
        return bring_in(move, 1, cast.roster_fields(move, listing), hidden=False)[0]
    return bring_in(move, 1, fields, hidden=False)[0]
