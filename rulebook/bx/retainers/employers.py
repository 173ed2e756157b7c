"""Who runs a retainer, and what their employer's Charisma gives."""

from dataclasses import dataclass
from string.templatelib import Template

from rulebook.bx.retainers.state import USUAL_CHARISMA, Charisma
from rulebook.bx.saves import Save
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.core.commands.conditions import AddCondition, EndCondition
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import CommandLike
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Public, Who
from rulebook.core.ui.prompts import Prompt


@dataclass(frozen=True)
class Leadership:
    modifier: int
    most: int
    loyalty: int

    @classmethod
    def of(cls, charisma: int | None) -> Leadership:
        from rulebook.bx import library

        return cls(*library.by_charisma(charisma or USUAL_CHARISMA))


def entrusts(sight: Sight, command: CommandLike) -> bool:
    """A player keeps their own retainers' hit points and conditions, and saves for them."""
    if not isinstance(command, AddCondition | ChangeHp | EndCondition | Save | SetFate):
        return False
    figures = [sight.scene.find(key) for key in command.figures]
    return bool(figures) and all(it and it.is_run_by(sight.actor.character) for it in figures)


def character(sight: Sight, key: str) -> Figure:
    if not (figure := sight.own(key)).is_character:
        raise Refusal("Only a player’s character can employ a retainer.")
    return figure


class CharismaSet(Bookkeeping, kind="bx.charisma_set"):
    who: Who
    charisma: Public[int | None]

    def words(self) -> Template:
        return t"{self.who}’s Charisma is {self.charisma or 'taken to be 9 to 12'}"


class SetCharisma(Command[Scene]):
    for_players = True
    any_round = True

    figure: Key
    charisma: Charisma | None = None

    def require(self, sight: Sight) -> None:
        character(sight, self.figure)

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            f"Charisma of {sight.figure(self.figure).name}",
            self.input("charisma", "Charisma", hint="From 3 to 18. Empty counts as 9 to 12."),
            submit="Save",
            help="It gives the most retainers, their first loyalty, and a modifier to hiring.",
            rulings="B/X: Retainers",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.lasting.charisma = self.charisma
        move.tell(CharismaSet(who=figure.who, charisma=self.charisma))
