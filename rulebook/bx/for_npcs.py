"""The base of the rolls that several NPCs make at once."""

from pydantic import Field

from rulebook.bx.scene import Figure, Scene, Sight
from rulebook.core import limits
from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Input
from rulebook.core.words import roll_call


class ForNpcs(Command[Scene]):
    """Its prompt lets the GM tick who rolls. Characters are left to their players."""

    figures: list[Key] = Field(default=[], max_length=limits.FIGURES)

    def selected(self, sight: Sight) -> list[Figure]:
        return [sight.figure(key) for key in dict.fromkeys(self.figures)]

    def chosen(self, sight: Sight) -> list[Figure]:
        return [it for it in self.selected(sight) if not it.is_character]

    def require(self, sight: Sight) -> None:
        if self.figures and not self.chosen(sight):
            raise Refusal("Players roll that for their own characters.")

    def at_least_one(self, sight: Sight) -> list[Figure]:
        if not (chosen := self.chosen(sight)):
            raise Refusal("Choose someone first.")
        return chosen

    def figures_input(self, sight: Sight, label: str) -> Input:
        """The hint says who is ticked, since in a long list they may all be out of sight."""
        npcs = (it for it in sight.figures() if not it.is_character)
        names = {it.key: it.name for it in npcs if it.in_action or it.key in self.figures}
        ticked = roll_call(it.name for it in self.chosen(sight))
        theirs = [it.name for it in self.selected(sight) if it.is_character]
        by_players = f" Players roll for {roll_call(theirs)}." if theirs else ""
        return self.input("figures", label, names, hint=f"Ticked: {ticked}.{by_players}")
