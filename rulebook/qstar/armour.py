"""A character's armour, which has no sheet to be on."""

from string.templatelib import Template

from rulebook.core.engine.command import Command
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Public, Who
from rulebook.core.ui.prompts import Prompt
from rulebook.qstar.gear import Small
from rulebook.qstar.scene import Move, Scene, Sight


class ArmourSet(Bookkeeping, kind="qstar.armour_set"):
    who: Who
    reduction: Public[int]

    def words(self) -> Template:
        return t"{self.who}’s armour has a reduction of {self.reduction}"


class SetArmour(Command[Scene]):
    """A character's armour, which NPCs' attacks then allow for."""

    for_players = True

    figure: Key
    reduction: Small = 0

    def require(self, sight: Sight) -> None:
        if not sight.own(self.figure).is_character:
            raise Refusal("An NPC’s armour is on its sheet.")

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            f"Armour of {sight.figure(self.figure).name}",
            self.input("reduction", "Reduction"),
            submit="Set armour",
            help="It comes off the damage of every attack rolled here.",
            rulings="Q*: Rolls and harm",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.lasting.reduction = self.reduction
        move.tell(ArmourSet(who=figure.who, reduction=self.reduction))
