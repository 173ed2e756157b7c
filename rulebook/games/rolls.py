"""A game's own rolls, and their outcomes."""

import re
from dataclasses import dataclass
from string.templatelib import Template

from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.formula import Formula
from rulebook.core.formula.summary import describe_odds
from rulebook.core.model import Key, Label, Sentence, Signed
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.games import odds
from rulebook.games.attacks import edge_submits
from rulebook.games.definition import Game, GameRoll, RollOutcome
from rulebook.games.models import Edge, Figure, Move, Scene, Sight
from rulebook.games.numbers import SheetNumbers
from rulebook.games.tracks import numbers_now

PASS_OR_FAIL = [RollOutcome(least=0, text="Success"), RollOutcome(text="Failure")]

_ROLLED_UNDER = re.compile(r"(d[0-9]+)<=([0-9]+)")
_ROLL_UNDER = re.compile(r"(?i)1?d([0-9]+) *(?:<=|≤) *([a-z]\w*)")


class RollMade(WithWorking, kind="game.roll_made"):
    who: Who
    label: Public[str]
    result: Public[str]

    def words(self) -> Template:
        return t"{self.who} rolls {self.label}: {self.result:b}"


class _Watched(Dice):
    """Notes each face, whether or not the formula keeps it."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(0)
        self.dice, self.faces = dice, list[int]()

    def roll(self, sides: int) -> int:
        self.faces.append(self.dice.roll(sides))
        return self.faces[-1]

    def fate(self) -> int:
        return self.dice.fate()


@dataclass(frozen=True)
class Result:
    text: str
    working: str
    passed: bool


@dataclass(frozen=True)
class Trial:
    """One figure's roll. With a number to beat, outcomes go by how far it is beaten."""

    roll: GameRoll
    formula: Formula
    against: int | None
    has_no_dice: bool = False
    """Its pool was empty, so `formula` is what the roll has for that case."""

    @classmethod
    def of(
        cls,
        roll: GameRoll,
        figure: Figure,
        edge: Edge = "",
        against: int | None = None,
        instead: dict[str, int] | None = None,
    ) -> Trial:
        numbers, text = numbers_now(figure), with_edge(figure.profile.game, roll.dice, edge)
        formula = numbers.formula(text, instead or {})
        has_no_dice = bool(roll.with_no_dice) and not formula.has_dice
        if has_no_dice:
            formula = numbers.formula(roll.with_no_dice, instead or {})
        elif roll.save:
            formula = _roll_under(text, numbers, instead or {}) or formula
        return cls(roll, formula, against if roll.has_number_to_beat else None, has_no_dice)

    @property
    def outcomes(self) -> list[RollOutcome]:
        """None at all if they count from a number to beat, and no number was given."""
        if self.roll.has_number_to_beat and self.against is None:
            return []
        return self.roll.outcomes or PASS_OR_FAIL

    def outcome(self, total: int, faces: list[int]) -> RollOutcome | None:
        def holds(it: RollOutcome) -> bool:
            if it.least is None:
                return True
            showing = 0 if self.has_no_dice else sum(face >= it.least for face in faces)
            return total - (self.against or 0) >= it.least and showing >= (it.showing or 0)

        return next(filter(holds, self.outcomes), None)

    def passes(self, total: int) -> bool:
        """Any outcome but the one that is left when no other holds."""
        outcome = self.outcome(total, [])
        return bool(outcome and outcome.least is not None)

    def odds(self) -> str:
        """An outcome that needs several dice is counted with the one below it."""
        each = (
            (it.text, odds.chance(self.formula, lambda total: self.outcome(total, []) is it))  # noqa: B023
            for it in self.outcomes
            if not it.showing
        )
        return " · ".join(f"{text} {chance}" for text, chance in each if chance)

    def make(self, dice: Dice) -> Result:
        watched = _Watched(dice)
        rolled = self.formula.roll(watched)
        outcome = self.outcome(rolled.total, watched.faces)
        against = "" if self.against is None else f", against {self.against}"
        working = f"{self.formula}: {rolled.working}{against}"
        if under := _ROLLED_UNDER.fullmatch(self.formula.text):
            working = f"Rolled {watched.faces[0]} on a {under[1]}, needing {under[2]} or less"
        return Result(
            outcome.text if outcome else str(rolled.total), working, self.passes(rolled.total)
        )


def _roll_under(text: str, numbers: SheetNumbers, instead: dict[str, int]) -> Formula | None:
    """In a save such as d20<=str, a 1 always succeeds and the highest face always fails."""
    if not (found := _ROLL_UNDER.fullmatch(text)):
        return None
    score = numbers.formula(found[2], instead)
    if score.has_dice:
        return None
    return Formula.read(f"d{found[1]}<={min(max(score.total, 1), int(found[1]) - 1)}")


def with_edge(game: Game, text: str, edge: Edge) -> str:
    """For a roll that begins with the game's attack roll."""
    if not (instead := edge and getattr(game, edge)):
        return text
    return re.sub(rf"(?i)^1?{re.escape(game.attack)}(?=[\s+−-]|$)", lambda _: f"({instead})", text)


def roll_called(game: Game, label: str) -> GameRoll:
    for roll in game.rolls:
        if roll.label == label:
            return roll
    raise Refusal("This game has no such roll.")


def tell(move: Move, figure: Figure, roll: GameRoll, result: Result, *, secret: bool) -> None:
    working = figure.numbers(result.working)
    told = RollMade(who=figure.who, label=roll.label, result=result.text, working=working)
    move.tell(told, secret=secret)


class Check(Command[Scene]):
    """`numbers` stand in for the sheet's. A character has none, so theirs are remembered."""

    for_players = True
    any_round = True

    figure: Key
    roll: Label
    numbers: dict[Key, Signed] = {}
    against: Signed | None = None
    edge: Edge = ""
    dice: Sentence = ""
    private: bool = False

    def trial(self, sight: Sight) -> Trial:
        roll, figure = roll_called(sight.scene.game, self.roll), sight.own(self.figure)
        if not (sight.is_gm or roll.for_players):
            raise Forbidden("Only the GM can do that.")
        return Trial.of(roll, figure, self.edge, self.against, self.numbers)

    def require(self, sight: Sight) -> None:
        self.trial(sight)

    def prompt(self, sight: Sight) -> Prompt:
        game, figure, trial = sight.scene.game, sight.figure(self.figure), self.trial(sight)
        rolls = {
            it.label: it.label for it in game.rolls if it.for_players or not figure.is_character
        }
        against = self.input(
            "against", "Number to beat", hint="Empty shows the total.", narrow=True
        )
        has_edge = with_edge(game, trial.roll.dice, "advantage") != trial.roll.dice
        return self.form(
            f"A roll for {figure.name}",
            *([self.input("roll", "Roll", rolls)] if len(rolls) > 1 else []),
            *self._number_inputs(figure, trial.roll),
            *([against] if trial.roll.has_number_to_beat else []),
            self.dice_input(),
            *self.private_input(sight),
            submits=edge_submits(game, "Roll")[: None if has_edge else 1],
            lines=self._odds(trial),
            live=True,
        )

    def _number_inputs(self, figure: Figure, roll: GameRoll) -> list[Input]:
        numbers, parts = numbers_now(figure), figure.profile.game.parts
        keys = [it for it in numbers.names_in(roll.dice) if it in parts and parts[it].is_number]
        values = {key: self.numbers.get(key, numbers[key] or 0) for key in keys}
        return [
            Input(f"numbers.{key}", parts[key].label, "number", value, narrow=True)
            for key, value in values.items()
        ]

    def _odds(self, trial: Trial) -> tuple[str, ...]:
        try:
            return (trial.odds(),) if trial.outcomes else describe_odds(trial.formula)
        except Refusal as refusal:
            return (str(refusal),)

    def apply(self, move: Move) -> None:
        figure, trial = move.figure(self.figure), self.trial(move)
        with move.rolling(self.dice) as dice:
            result = trial.make(dice)
        if figure.is_character:
            known = {key: it for key, it in self.numbers.items() if key in move.scene.game.parts}
            figure.lasting.numbers = figure.lasting.numbers | known
        tell(move, figure, trial.roll, result, secret=self.private)
