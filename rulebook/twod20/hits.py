"""Shields and breaches, for NPC ships and the players' own alike."""

from string.templatelib import Template
from typing import Literal

from rulebook.core.commands.health import meet_fate
from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Count, Key, Sentence
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt
from rulebook.twod20.scene import SHIELDS, Figure, Move, Scene, Sight
from rulebook.twod20.sheet import SYSTEMS, ShipSystem


class ShipHit(WithWorking, kind="twod20.ship_hit"):
    who: Who
    breach: Public[str] = ""

    def words(self) -> Template:
        if self.breach:
            return t"{self.who} is hit: a breach in {self.breach.title():b}"
        return t"{self.who} is hit, and its shields hold"


class ShipRepaired(WithWorking, kind="twod20.ship_repaired"):
    who: Who
    breach: Public[str] = ""

    def words(self) -> Template:
        if self.breach:
            return t"{self.who} mends a breach in {self.breach.title():b}"
        return t"{self.who} restores its shields"


def set_breaches(move: Move, ship: Figure, changed: dict[ShipSystem, int]) -> None:
    """Too many defeat it. Mending them brings back a ship that they had defeated."""
    was_wrecked, breaches = not ship.can_stand, ship.lasting.breaches | changed
    ship.lasting.breaches = {it: breaches[it] for it in SYSTEMS if breaches.get(it)}
    if ship.can_fall and not ship.can_stand:
        meet_fate(move, ship, "out", "defeated by its breaches")
    elif was_wrecked and ship.can_stand and ship.lasting.fate == "out":
        meet_fate(move, ship, "active")


class ForShip(Command[Scene]):
    for_players = True
    any_round = True

    figure: Key
    system: ShipSystem | Literal[""] = ""

    def require(self, sight: Sight) -> None:
        ship = sight.figure(self.figure)
        if not (sight.is_gm or is_kept_by_players(ship)):
            raise Forbidden("You can only do that for your own ship.")
        if not ship.scale:
            raise Refusal(f"{ship.name} is not a ship.")


def is_kept_by_players(ship: Figure) -> bool:
    """Whether players may record this ship's hits and repairs."""
    return ship.is_players_ship and ship.friendly and ship.is_open


class Hit(ForShip):
    """Damage, less resistance and at least 1, comes off shields.

    A hit that leaves or finds them at 0 is a breach, on a system that is picked or rolled.
    """

    damage: Amount = 1
    ignores_resistance: bool = False
    dice: Sentence = ""

    def _resistance(self, ship: Figure) -> int:
        return 0 if self.ignores_resistance else ship.protection

    def _shields_after(self, ship: Figure) -> int:
        return max(ship.shields - max(self.damage - self._resistance(ship), 1), 0)

    def _working(self, ship: Figure) -> str:
        less = f" less {resistance} resistance" if (resistance := self._resistance(ship)) else ""
        return f"Damage {self.damage}{less}: shields {ship.shields} → {self._shields_after(ship)}"

    def prompt(self, sight: Sight) -> Prompt:
        ship = sight.figure(self.figure)
        inputs = [self.input("damage", "Damage")]
        if ship.protection:
            inputs.append(self.input("ignores_resistance", "It ignores resistance"))
        if breaches := not self._shields_after(ship):
            systems = {it: _system_label(ship, at, it) for at, it in enumerate(SYSTEMS, 1)}
            inputs.append(self.input("system", "Breach in", {"": "Roll a d6", **systems}))
            inputs += [] if self.system else [self.dice_input(label="Real d6")]
        return self.form(
            f"A hit on {sight.name(ship)}",
            *inputs,
            lines=(self._working(ship), "That is a breach." if breaches else "Its shields hold."),
            submit="Hit",
            live=True,
            help="Damage, less resistance, comes off shields. With none left, it is a breach.",
            rulings="2d20: Ships",
        )

    def apply(self, move: Move) -> None:
        ship = move.figure(self.figure)
        shields = self._shields_after(ship)
        system = None if shields else self._breached(move)
        working = move.scene.numbers(ship, self._working(ship))
        move.tell(ShipHit(who=ship.who, breach=system or "", working=working))
        SHIELDS.set_left(ship, shields)
        if system:
            set_breaches(move, ship, {system: ship.lasting.breaches.get(system, 0) + 1})

    def _breached(self, move: Move) -> ShipSystem:
        if self.system:
            return self.system
        with move.rolling(self.dice) as dice:
            return SYSTEMS[dice.roll(len(SYSTEMS)) - 1]


def _system_label(ship: Figure, face: int, system: ShipSystem) -> str:
    fatal = min(ship.breaches_to_defeat, ship.breaches_to_wreck(system)) <= 1
    return f"{face}. {system.title()}{' (defeats it)' if fatal else ''}"


class Repair(ForShip):
    shields: Count = 0

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if self.system and self.system not in sight.figure(self.figure).lasting.breaches:
            raise Refusal(f"{self.system.title()} has no breach.")

    def prompt(self, sight: Sight) -> Prompt:
        ship = sight.figure(self.figure)
        breaches = ship.lasting.breaches
        breached = {it: f"{it.title()} ({breaches[it]})" for it in SYSTEMS if it in breaches}
        mend = self.input("system", "Mend a breach", {"": "None", **breached})
        return self.form(
            f"Repair {sight.name(ship)}",
            self.input("shields", "Shields restored"),
            *([mend] if breached else []),
            submit="Repair",
            rulings="2d20: Ships",
        )

    def apply(self, move: Move) -> None:
        if not (self.shields or self.system):
            raise Refusal("Restore some shields, or choose a breach to mend.")
        ship = move.figure(self.figure)
        before = ship.shields
        SHIELDS.set_left(ship, before + self.shields)
        restored = f"Shields {before} → {ship.shields}" if self.shields else ""
        working = move.scene.numbers(ship, restored)
        move.tell(ShipRepaired(who=ship.who, breach=self.system, working=working))
        if self.system:
            set_breaches(move, ship, {self.system: ship.lasting.breaches[self.system] - 1})
