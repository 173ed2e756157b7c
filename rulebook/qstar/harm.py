"""Damage and healing, dying and death."""

from string.templatelib import Template
from typing import Annotated

from pydantic import Field

from rulebook.core.command import Command
from rulebook.core.commands.health import Healed, SetByHand, meet_fate
from rulebook.core.events import Bookkeeping, Who, WithWorking
from rulebook.core.model import Key, Signed
from rulebook.core.refusals import Refusal
from rulebook.core.view.prompts import Prompt
from rulebook.qstar.actions import npc
from rulebook.qstar.gear import Small
from rulebook.qstar.rolls import INCAPACITATES_ABOVE
from rulebook.qstar.scene import ACTIONS, DEAD_AT, Figure, Move, Scene, Sight


class Wounded(WithWorking, kind="qstar.wounded"):
    who: Who
    amount: int
    lethal: bool = True

    def words(self) -> Template:
        return t"{self.who} takes {self.amount} {'' if self.lethal else 'non-lethal '}damage"


class ArmourSet(Bookkeeping, kind="qstar.armour_set"):
    who: Who
    reduction: int

    def words(self) -> Template:
        return t"{self.who}’s armour has a reduction of {self.reduction}"


def _health(figure: Figure) -> int | None:
    return figure.hp if figure.is_character else figure.health_left


def take_damage(move: Move, figure: Figure, damage: int, reduction: int) -> None:
    """Damage less the armour's reduction. If that leaves nothing, it does 1, non-lethal.

    More than 12 from one hit incapacitates. Non-lethal damage never takes Health below 0.
    """
    amount, lethal, before = max(damage - reduction, 1), damage > reduction, _health(figure)
    working = [f"Armour stops {min(reduction, damage)}"] if reduction else []
    if before is not None:
        bottomless = lethal and not figure.is_character
        figure.lasting.damage += amount if bottomless else min(amount, max(before, 0))
        working.append(f"Health {before} → {_health(figure)}")
    numbers = figure.numbers(". ".join(working))
    move.tell(Wounded(who=figure.who, amount=amount, lethal=lethal, working=numbers))
    if lethal and not figure.is_character:
        _fall(move, figure)
    if figure.in_action and amount > INCAPACITATES_ABOVE:
        meet_fate(move, figure, "out", "incapacitated by the blow")
    elif figure.in_action and figure.hp == 0 and not figure.is_character:
        meet_fate(move, figure, "out", "knocked senseless")


def _fall(move: Move, figure: Figure) -> None:
    """At 0 Health an NPC is dying; at -10, dead."""
    if figure.health_left <= DEAD_AT:
        meet_fate(move, figure, "dead")
    elif figure.health_left <= 0 and figure.lasting.fate != "dead":
        meet_fate(move, figure, "dying", "dying")


def _come_round(move: Move, figure: Figure) -> None:
    if figure.health_left > 0 and figure.lasting.fate in {"dying", "out"}:
        meet_fate(move, figure, "active")


def heal(move: Move, figure: Figure, amount: int) -> None:
    """Healing counts up from below 0, and whoever it leaves with Health gets up."""
    before = figure.health_left
    figure.lasting.damage = max(figure.lasting.damage - amount, 0)
    working = figure.numbers(f"Health {before} → {figure.health_left}")
    move.tell(Healed(who=figure.who, amount=amount, working=working))
    _come_round(move, figure)


def stand_up(figure: Figure) -> None:
    """An NPC that the GM puts back in play has at least 1 Health."""
    figure.lasting.damage = min(figure.lasting.damage, figure.sheet.health - 1)


def rest(move: Move, figure: Figure) -> None:
    """It heals nothing, but an NPC who was only incapacitated comes round."""
    figure.actions_taken = 0
    if figure.lasting.fate == "out" and not figure.is_character:
        meet_fate(move, figure, "active")


class SetNumbers(Command[Scene]):
    """The GM's own hand. What is left empty stays as it is."""

    figure: Key
    health: Signed | None = None
    actions: Annotated[int, Field(ge=0, le=ACTIONS)] | None = None

    def require(self, sight: Sight) -> None:
        npc(sight, self.figure)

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
    _fall(move, figure)
    _come_round(move, figure)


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
