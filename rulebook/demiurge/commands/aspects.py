"""Adding and changing aspects."""

from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Name
from rulebook.core.ui.prompts import Prompt
from rulebook.demiurge import tables
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands.cast import DropSubject, announce, enlist, find
from rulebook.demiurge.state import Aspect, World
from rulebook.demiurge.tables import Temper

ASPECT_IDEAS = ("The weather", "The light", "The terrain", "The mood of the town", "The tide")


class SetAspect(WorldCommand):
    """Change an aspect, or with no key add one."""

    any_round = True

    aspect: Key = ""
    name: Name = ""
    temper: Temper = "neutral"

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if self.aspect:
            find(sight, World.of(sight.scene), self.aspect, Aspect)

    def prompt(self, sight: Sight) -> Prompt:
        inputs = (
            self.input("name", "Name", suggestions=ASPECT_IDEAS),
            self.input(
                "temper", "State", tables.TEMPERS, hint="Fair tends to improve, and Foul to worsen."
            ),
        )
        remove = sight.button("Remove", DropSubject(subject=self.aspect), "danger")
        return self.form(
            self.name if self.aspect else "New aspect",
            *inputs,
            submit="Save" if self.aspect else "Add aspect",
            options=(remove,) if self.aspect else (),
            help="A part of the surroundings, which may improve or worsen in each world’s turn.",
            rulings="The d6 Demiurge: Turns and fights",
        )

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            if not self.aspect:
                enlist(move, world, Aspect(key=move.dice.key(), name=self.name, temper=self.temper))
                return
            aspect = find(move, world, self.aspect, Aspect)
            aspect.name, aspect.temper = self.name, self.temper
            announce(move, aspect, "is set by hand for")
