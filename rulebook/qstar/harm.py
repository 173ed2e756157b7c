"""Damage and healing, dying and death."""

from dataclasses import replace
from string.templatelib import Template

from rulebook.core.commands.health import Healed, meet_fate
from rulebook.core.commands.tracks import SetTracks
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt
from rulebook.qstar.rolls import INCAPACITATES_ABOVE
from rulebook.qstar.scene import ACTIONS, DEAD_AT, HEALTH, Figure, Move, Scene, Sight


class Wounded(WithWorking, kind="qstar.wounded"):
    who: Who
    amount: Public[int]
    lethal: Public[bool] = True

    def words(self) -> Template:
        return t"{self.who} takes {self.amount} {'' if self.lethal else 'non-lethal '}damage"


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
        fall(move, figure)
    if figure.can_fall and amount > INCAPACITATES_ABOVE:
        meet_fate(move, figure, "out", "incapacitated by the blow")
    elif figure.can_fall and figure.hp == 0 and not figure.is_character:
        meet_fate(move, figure, "out", "knocked senseless")


def fall(move: Move, figure: Figure) -> None:
    """At 0 Health an NPC is dying; at -10, dead."""
    if figure.health_left <= DEAD_AT:
        meet_fate(move, figure, "dead")
    elif figure.health_left <= 0 and figure.lasting.fate != "dead":
        meet_fate(move, figure, "dying", "dying")


def come_round(move: Move, figure: Figure) -> None:
    if figure.health_left > 0 and figure.lasting.fate in {"dying", "out"}:
        meet_fate(move, figure, "active")


def heal(move: Move, figure: Figure, amount: int) -> None:
    """Healing counts up from below 0, and whoever it leaves with Health gets up."""
    before = figure.health_left
    figure.lasting.damage = max(figure.lasting.damage - amount, 0)
    working = figure.numbers(f"Health {before} → {figure.health_left}")
    move.tell(Healed(who=figure.who, amount=amount, working=working))
    come_round(move, figure)


def stand_up(figure: Figure) -> None:
    """An NPC that the GM puts back in play has at least 1 Health."""
    figure.lasting.damage = min(figure.lasting.damage, figure.sheet.health - 1)


def rest(move: Move, figure: Figure) -> None:
    """It heals nothing, but an NPC who was only incapacitated comes round."""
    if figure.lasting.fate == "out" and not figure.is_character:
        meet_fate(move, figure, "active")


class SetNumbers(SetTracks[Scene]):
    too_many = "{name} has {most} {label} at most. More needs a new sheet."

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        return self.form(
            f"Numbers of {figure.name}",
            self.track_input(figure, HEALTH),
            replace(self.track_input(figure, ACTIONS), label="Actions left"),
            submit="Set numbers",
            rulings="Q*: Rolls and harm",
        )

    def apply(self, move: Move) -> None:
        super().apply(move)
        if HEALTH.key in self.left:
            fall(move, move.figure(self.figure))
            come_round(move, move.figure(self.figure))
