"""What a table with no GM does for itself, besides the world's turn."""

from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.clocks import AddClock, Tick
from rulebook.core.commands.conditions import AddCondition, EndCondition
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.initiative import OrderSides
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.commands.rounds import NextRound, Rest
from rulebook.core.engine.move import CommandLike, Move, Sight
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Prompt
from rulebook.demiurge.audience import WorldCommand


def is_shared(sight: Sight, command: CommandLike) -> bool:
    """Players move time on and run the NPCs in plain sight. Secrets stay with the GM's account."""
    match command:
        case WorldCommand() | NextRound() | OrderSides() | SetFight() | Rest(figure="") | RollOn():
            return True
        case AddClock():
            return command.visibility == "open"
        case Tick():
            return any(
                it.key == command.clock and it.visibility == "open" for it in sight.scene.clocks
            )
        case ChangeHp() | SetFate() | AddCondition() | EndCondition() | Remove():
            return all(_in_plain_sight(sight.scene.find(key)) for key in command.figures)
    return False


def _in_plain_sight(figure: Figure | None) -> bool:
    return figure is not None and not (figure.hidden or figure.masked or figure.is_character)


def npc_menu(sight: Sight, figure: Figure) -> list[Action]:
    if not _in_plain_sight(figure):
        return []
    sheet = (
        [sight.prompt_button("Stat block", ReadSheet(figure=figure.key))] if figure.is_open else []
    )
    return [*sheet, sight.button("Remove from scene", Remove(figures=[figure.key]), "danger")]


class ReadSheet(WorldCommand):
    """Only a prompt: the numbers that the table needs to play an NPC."""

    figure: Key

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not sight.knows_numbers(sight.figure(self.figure)):
            raise Refusal("Their numbers are not open.")

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        lines = sight.ruleset.system.stat_block(figure.profile).splitlines()
        return self.form(sight.name(figure), lines=tuple(lines))

    def apply(self, move: Move) -> None:
        raise Refusal("A stat block is only for reading.")
