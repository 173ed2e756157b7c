"""Making a world in one go, for a story that starts from nothing."""

from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Label
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Prompt
from rulebook.demiurge import audience
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.commands.aspects import ASPECT_IDEAS, SetAspect
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.state import World


class MakeWorld(WorldCommand):
    any_round = True

    aspect: Label = ASPECT_IDEAS[0]
    other_aspect: Label = ""
    friend: Label = ""
    foe: Label = ""

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if audience.active(sight, World.of(sight.scene)):
            raise Refusal("The world is already made. Add to it under “The world”.")

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Make the world",
            self.input("aspect", "Something around you", suggestions=ASPECT_IDEAS),
            self.input("other_aspect", "Something else", suggestions=ASPECT_IDEAS),
            self.input("friend", "A friend"),
            self.input("foe", "A foe", hint="A person, a beast or a group."),
            submit="Make it",
            help="Each of these rolls in the world’s turn. One is enough to begin.",
        )

    def apply(self, move: Move) -> None:
        if not (self.aspect or self.other_aspect or self.friend or self.foe):
            raise Refusal("Name at least one of them.")
        for name in filter(None, (self.aspect, self.other_aspect)):
            SetAspect(name=name).apply(move)
        friend = AddEntity(name=self.friend, stance="friend")
        for entity in (it for it in (friend, AddEntity(name=self.foe)) if it.name):
            entity.require(move)
            entity.apply(move)
