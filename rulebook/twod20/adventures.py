"""An adventure begins with no Momentum, and with Threat to suit the size of the party."""

from string.templatelib import Template

from rulebook.core.commands.pools import change_pool
from rulebook.core.engine.command import Command
from rulebook.core.model import Count
from rulebook.core.state.events import Event
from rulebook.core.ui.prompts import Prompt
from rulebook.twod20.pools import MOMENTUM, THREAT
from rulebook.twod20.scene import Move, Scene, Sight

THREAT_PER_PC = 2


class AdventureBegan(Event, kind="twod20.adventure_began"):
    def words(self) -> Template:
        return t"{'A new adventure':b} begins"


class NewAdventure(Command[Scene]):
    """Momentum empties, and Threat is 2 for each PC."""

    characters: Count | None = None

    def _characters(self, sight: Sight) -> int:
        return len(sight.scene.characters) if self.characters is None else self.characters

    def prompt(self, sight: Sight) -> Prompt:
        shown = NewAdventure(characters=self._characters(sight))
        return self.form(
            "Begin a new adventure",
            shown.input("characters", "Player characters"),
            help=f"Momentum empties, and Threat becomes {THREAT_PER_PC} for each of them.",
            submit="Begin",
            rulings="2d20: Pools and tasks",
        )

    def apply(self, move: Move) -> None:
        pools, threat = move.scene.lasting, THREAT_PER_PC * self._characters(move)
        move.tell(AdventureBegan())
        change_pool(move, MOMENTUM, -pools.momentum, "a new adventure")
        change_pool(move, THREAT, threat - pools.threat, "a new adventure")


def first_is_due(scene: Scene) -> bool:
    return scene.lasting.are_unused and bool(scene.characters)
