"""Wandering monsters."""

from string.templatelib import Template

from pydantic import Field

from rulebook.bx import rivals
from rulebook.bx.names import name_in_play
from rulebook.bx.scene import Move, Scene, Sight
from rulebook.core import limits
from rulebook.core.commands.arrivals import bring_in
from rulebook.core.engine.command import Command
from rulebook.core.model import Label
from rulebook.core.state.events import GmOnly
from rulebook.core.ui.prompts import Prompt


class Wandered(GmOnly, kind="bx.wandered"):
    dungeon_level: int
    working: str

    def words(self) -> Template:
        return t"Wandering monsters on dungeon level {self.dungeon_level}"

    def detail(self) -> str:
        return self.working


class Wander(Command[Scene]):
    """A d20 on the dungeon level's table, then the number appearing. Adventurers are a band."""

    for_prep = True
    any_round = True

    level: int = Field(default=1, ge=1, le=limits.LEVEL)
    hidden: bool = True
    dice: Label = ""

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Wandering monsters",
            self.input("level", "Dungeon level"),
            self.dice_input(hint="The d20, then the number appearing. Leave empty to roll here."),
            *([] if sight.scene.in_prep else [self.input("hidden", "They arrive hidden")]),
            submit="Roll the encounter",
            help="Rolls who comes and how many, and adds them to the scene.",
            rulings="B/X: Monsters",
        )

    def apply(self, move: Move) -> None:
        from rulebook.bx import library

        with move.rolling(self.dice) as dice:
            working, count, met = library.wanderers(self.level, dice)
        if isinstance(met, str):
            band = rivals.roll_band(met, rivals.new_seed(move.dice), count)
            working, met = f"{working}. {band.name}, seed {band.seed}", band.members
        move.scene.lasting.dungeon_level = self.level
        move.tell(Wandered(dungeon_level=self.level, working=working))
        for profile in {it.name: it for it in met}.values():
            fields = {"profile": profile.model_dump() | {"name": name_in_play(profile.name)}}
            arrived = bring_in(move, met.count(profile), fields, hidden=self.hidden)
            if profile.sheet and profile.sheet.band:  # An extra, but no copy of anyone.
                move.figure(arrived[0].key).sheet.band = profile.sheet.band
