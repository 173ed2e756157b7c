"""Numbers set by hand: an NPC's Health and actions, and a character's armour."""

from string.templatelib import Template
from typing import Annotated

from pydantic import Field

from rulebook.core.commands.health import SetByHand
from rulebook.core.engine.command import Command
from rulebook.core.model import Key, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Public, Who
from rulebook.core.ui.prompts import Prompt
from rulebook.qstar.gear import Small
from rulebook.qstar.harm import come_round, fall
from rulebook.qstar.scene import ACTIONS, Figure, Move, Scene, Sight


class SetNumbers(Command[Scene]):
    """The GM's own hand. What is left empty stays as it is."""

    figure: Key
    health: Signed | None = None
    actions: Annotated[int, Field(ge=0, le=ACTIONS)] | None = None

    def require(self, sight: Sight) -> None:
        sight.npc(self.figure)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        return self.form(
            f"Numbers of {figure.name}",
            self.input("health", "Health", hint=f"Now {figure.health_left} of {figure.max_hp}"),
            self.input("actions", "Actions left", hint=f"Now {figure.actions_left} of {ACTIONS}"),
            submit="Set numbers",
            rulings="Q*: Rolls and harm",
        )

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        if self.health is None and self.actions is None:
            raise Refusal("Type at least one number.")
        if self.actions is not None:
            changes = figure.numbers(f"Actions {figure.actions_left} → {self.actions}")
            figure.actions_taken = ACTIONS - self.actions
            move.tell(SetByHand(who=figure.who, changes=changes), secret=True)
        if self.health is not None:
            _set_health(move, figure, self.health)


def _set_health(move: Move, figure: Figure, health: int) -> None:
    if health > figure.sheet.health:
        raise Refusal(f"{figure.name} has {figure.max_hp} Health at most. More needs a new sheet.")
    changes = figure.numbers(f"Health {figure.health_left} → {health}")
    figure.lasting.damage = figure.sheet.health - health
    move.tell(SetByHand(who=figure.who, changes=changes))
    fall(move, figure)
    come_round(move, figure)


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
