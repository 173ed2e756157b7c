"""One danger, and everyone who must save against it."""

from contextlib import suppress
from string.templatelib import Template

from pydantic import Field

from rulebook.core import limits
from rulebook.core.engine.command import Command
from rulebook.core.formula import Formula
from rulebook.core.model import Key, Label, Sentence, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Public
from rulebook.core.ui.prompts import Input, Prompt, Submit
from rulebook.core.words import bare_words
from rulebook.games import odds
from rulebook.games.attacks import edges
from rulebook.games.definition import Game, GameRoll
from rulebook.games.harm import hurt
from rulebook.games.hits import Spared
from rulebook.games.models import Edge, Figure, Move, Scene, Sight
from rulebook.games.rolls import Trial, roll_called, tell


class DamageRolled(Event, kind="game.damage_rolled"):
    formula: Public[str]
    total: Public[int]
    working: Public[str]

    def words(self) -> Template:
        return t"{self.formula} damage: {self.total:b}"

    def detail(self) -> str:
        return self.working


def saves_of(game: Game) -> list[GameRoll]:
    """Where no roll is marked as a save, any can be made for several at once."""
    return [it for it in game.rolls if it.save] or [it for it in game.rolls if not it.damage]


def save_named(game: Game, word: str) -> GameRoll | None:
    """By a label of the field that it is on, or of the one that this is written after."""
    for roll in (it for it in saves_of(game) if it.field in game.parts):
        part = game.parts[roll.field]
        part = game.parts.get(getattr(part, "after", ""), part)
        if bare_words(word) in map(bare_words, [part.label, *part.also]):
            return roll
    return None


class Save(Command[Scene]):
    """NPCs roll here. Players roll their own, and the GM ticks the characters who `made_it`."""

    figures: list[Key] = Field(default=[], max_length=limits.FIGURES)
    made_it: list[Key] = Field(default=[], max_length=limits.FIGURES)
    roll: Label = ""
    against: Signed | None = None
    damage: Label = ""
    halves: bool = True
    edge: Edge = ""
    dice: Sentence = ""
    damage_dice: Sentence = ""

    def chosen(self, sight: Sight) -> list[Figure]:
        return [sight.figure(key) for key in dict.fromkeys(self.figures)]

    def require(self, sight: Sight) -> None:
        if not saves_of(sight.scene.game):
            raise Refusal("This game has no such roll.")
        self.chosen(sight)

    def prompt(self, sight: Sight) -> Prompt:
        game, chosen = sight.scene.game, self.chosen(sight)
        able = [it for it in sight.figures() if it.can_fall or it.key in self.figures]
        able.sort(
            key=lambda it: (it.key not in self.figures and not self.roll, not it.is_character)
        )
        characters = {it.key: it.name for it in chosen if it.is_character}
        inputs = [self.input("figures", "Who", {it.key: it.name for it in able})]
        if characters and game.health:
            hint = "Players roll their own."
            inputs.append(self.input("made_it", "Characters who made it", characters, hint=hint))
        rolls = [it for it in saves_of(game) if it.label == self.roll] or saves_of(game)
        if any(it.has_number_to_beat for it in rolls):
            inputs.append(self.input("against", "Number to beat", narrow=True))
        return self.form(
            self.roll or "Roll for several",
            *inputs,
            *self._harm_inputs(game),
            submits=tuple(Submit(self._label(it, chosen), "roll", it.label) for it in rolls),
            live=True,
        )

    def _harm_inputs(self, game: Game) -> list[Input]:
        real = self.dice_input(hint="Each NPC’s, in order. Empty rolls here.")
        choices = {"": "Neither"} | {it: it.capitalize() for it in edges(game)}
        edge = [self.input("edge", "With", choices)] if edges(game) else []
        if not game.health:
            return [*edge, real]
        return [
            self.input("damage", "Damage", hint="Dice or a number, if any.", narrow=True),
            self.input("halves", "Those who make it take half"),
            *edge,
            real,
            self.dice_input("damage_dice", "Real damage dice"),
        ]

    def _label(self, roll: GameRoll, chosen: list[Figure]) -> str:
        """With the chance of making it, if that is the same for them all."""
        chance = ""
        with suppress(Refusal):
            trials = (
                Trial.of(roll, it, self.edge, self.against) for it in chosen if it.profile.sheet
            )
            alike = {it.formula: it for it in trials if it.outcomes}
            if len(alike) == 1:
                [trial] = alike.values()
                chance = odds.chance(trial.formula, trial.passes)
        return f"{roll.label} · {chance}" if chance else roll.label

    def apply(self, move: Move) -> None:
        roll, chosen = roll_called(move.scene.game, self.roll), self.chosen(move)
        if not chosen:
            raise Refusal("Choose someone first.")
        if self.damage and self.against is None and roll.has_number_to_beat:
            raise Refusal("Type the number to beat, so that Retinue knows who made it.")
        if not self.damage and all(it.is_character for it in chosen):
            raise Refusal("Players roll that for their own characters.")
        harm = Formula.read(self.damage) if self.damage else None
        npcs = (it for it in chosen if not it.is_character)
        trials = {it.key: Trial.of(roll, it, self.edge, self.against) for it in npcs}
        with move.rolling(self.dice) as dice:
            results = {key: trial.make(dice) for key, trial in trials.items()}
        total = self._roll_damage(move, harm, chosen) if harm else None
        for figure in chosen:
            if result := results.get(figure.key):
                tell(move, figure, roll, result, secret=False)
            if total is not None:
                self._harm(move, figure, total, result.passed if result else None)

    def _roll_damage(self, move: Move, harm: Formula, chosen: list[Figure]) -> int:
        with move.rolling(self.damage_dice) as dice:
            rolled = harm.roll(dice)
        total = min(max(rolled.total, 0), limits.NUMBER)
        if harm.has_dice:
            told = DamageRolled(formula=harm.text, total=total, working=rolled.working)
            move.tell(told, secret=all(it.hidden for it in chosen))
        return total

    def _harm(self, move: Move, figure: Figure, total: int, passed: bool | None) -> None:
        made_it = figure.key in self.made_it if passed is None else passed
        if_made = total // 2 if self.halves else 0
        amount = if_made if made_it else total
        if not amount:
            move.tell(Spared(who=figure.who))
        elif figure.hp is not None:
            hurt(move, figure, amount, direct=False)
