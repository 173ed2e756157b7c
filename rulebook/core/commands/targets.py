"""The bases of commands that are given for several figures at once, or for one NPC."""

from pydantic import Field

from rulebook.core import limits
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Sight
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Figure
from rulebook.core.words import listed


class ForFigures(Command):
    figures: list[Key] = Field(default=[], max_length=limits.FIGURES)

    def chosen(self, sight: Sight) -> list[Figure]:
        find = sight.figure if sight.entrusted(self) else sight.own
        return [find(key) for key in dict.fromkeys(self.figures)]

    def names(self, sight: Sight) -> str:
        chosen = self.chosen(sight)
        return listed(map(sight.name, chosen)) if len(chosen) < 4 else f"{len(chosen)} figures"

    def require(self, sight: Sight) -> None:
        if not self.chosen(sight):
            raise Refusal("Choose someone first.")


class ForNpc(Command):
    figure: Key

    def require(self, sight: Sight) -> None:
        sight.npc(self.figure)
