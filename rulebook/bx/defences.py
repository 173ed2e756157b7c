"""Asking the GM which way the characters' armour class runs."""

from string.templatelib import Template

from rulebook.bx.armour import Direction
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.core.engine.command import Command
from rulebook.core.state.events import Bookkeeping, GmOnly
from rulebook.core.ui.parts import Action, Card, Fact
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import listed

_QUESTION = "Which way does armour class run?"
_ANSWERS: dict[Direction, str] = {"descending": "9 is unarmoured", "ascending": "10 is unarmoured"}


class DefencesRead(GmOnly, Bookkeeping, kind="bx.defences_read"):
    direction: Direction

    def words(self) -> Template:
        return t"Characters’ armour class is {self.direction}"


class ReadDefences(Command[Scene]):
    """One answer serves every character in the campaign."""

    any_round = True

    direction: Direction = "descending"

    def prompt(self, sight: Sight) -> Prompt:
        lines = (_defences(sight.scene),)
        return self.form(_QUESTION, options=_answers(sight), lines=lines, rulings="B/X: Monsters")

    def apply(self, move: Move) -> None:
        move.scene.lasting.defences_run = self.direction
        move.tell(DefencesRead(direction=self.direction))


def question(sight: Sight) -> list[Card]:
    """A card, for as long as anyone's defence could run either way, or cannot run as was said."""
    scene, said = sight.scene, sight.scene.lasting.defences_run
    if not (doubted := [it.name for it in _defended(scene) if scene.armour_of(it) is None]):
        return []
    advice = f"Too poor to be {said}: {listed(doubted)}. Answer again, or edit the character."
    facts = (Fact(_defences(scene)), *([Fact(advice, "foe")] if said else []))
    return [Card("defences", _QUESTION, "gold", badge="?", facts=facts, actions=_answers(sight))]


def _defended(scene: Scene) -> list[Figure]:
    return [it for it in scene.characters if it.pc.defence is not None]


def _defences(scene: Scene) -> str:
    return " · ".join(f"{it.name} has Defence {it.pc.defence}" for it in _defended(scene))


def _answers(sight: Sight) -> tuple[Action, ...]:
    return tuple(
        sight.button(direction.capitalize(), ReadDefences(direction=direction), aside=meaning)
        for direction, meaning in _ANSWERS.items()
    )
