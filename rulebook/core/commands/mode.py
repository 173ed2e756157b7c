"""A scene is talk or a fight. Nothing is forbidden in either: the mode decides what is in front."""

from string.templatelib import Template

from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Sight
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event, Public


class FightMarked(Event, kind="fight_marked"):
    on: Public[bool]

    def words(self) -> Template:
        return t"{'A fight breaks out' if self.on else 'The fight is over':b}"


class SetFight(Command):
    for_prep = True
    any_round = True

    on: bool = True

    def require(self, sight: Sight) -> None:
        if sight.scene.is_fight == self.on:
            raise Refusal("This is already a fight." if self.on else "The fight is already over.")

    def apply(self, move: Move) -> None:
        move.scene.is_fight = self.on
        move.tell(FightMarked(on=self.on))
