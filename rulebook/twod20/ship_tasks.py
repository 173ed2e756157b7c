"""What a ship adds to its crew's task: a system's die, and the use of one of its turns."""

from dataclasses import replace
from typing import Literal

from rulebook.core.model import Label
from rulebook.core.refusals import Refusal
from rulebook.core.ui.prompts import Input
from rulebook.twod20 import ship_turns
from rulebook.twod20.attempts import Attempt, chosen_rating, require_rating
from rulebook.twod20.rolls import Target
from rulebook.twod20.scene import Figure, Sight
from rulebook.twod20.sheet import ShipSystem

USUAL_DEPARTMENTS = {
    "communications": "Command",
    "computers": "Science",
    "engines": "Conn",
    "sensors": "Science",
    "structure": "Engineering",
    "weapons": "Security",
}


class ShipsAttempt(Attempt):
    system: ShipSystem | Literal[""] = ""
    departments: dict[ShipSystem, Label] = {}
    """By the system that each was chosen for, so that another system starts from its usual one."""
    takes_turn: bool = True
    lift_limit: bool = False

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        if self.system and not figure.scale:
            raise Refusal("Only a ship has systems.")
        for department in self.departments.values():
            require_rating(figure.sheet.departments, department)

    def check(self, sight: Sight) -> None:
        figure = sight.figure(self.figure)
        if figure.scale and self.takes_turn:
            ship_turns.check_turn_left(sight, figure)
        if self._is_over_the_limit(figure) and not self.lift_limit:
            raise ship_turns.already_assisted(self.system)
        super().check(sight)

    def _is_over_the_limit(self, figure: Figure) -> bool:
        """Each system can assist one task a round. 1 Threat lifts that limit for one turn."""
        return self.system in figure.assisted and (self.takes_turn or not figure.limit_lifted)

    def lifts(self, figure: Figure) -> bool:
        return self.lift_limit and self._is_over_the_limit(figure)

    def _department(self, figure: Figure) -> str:
        chosen = self.departments.get(self.system, "") if self.system else ""
        usual = USUAL_DEPARTMENTS.get(self.system, "")
        return chosen_rating(figure.sheet.departments, chosen, usual)

    def ship(self, figure: Figure) -> Target | None:
        if not self.system:
            return None
        department = figure.sheet.departments.get(self._department(figure), 0)
        return Target(getattr(figure.sheet.systems, self.system), department, specialized=True)

    def ship_working(self, figure: Figure) -> str:
        ship = self.ship(figure)
        if ship is None:
            return ""
        ratings = (
            f"{self.system.title()} {ship.attribute} + {self._department(figure)} {ship.skill}"
        )
        return f"; {ratings} = {ship.number}"

    def system_inputs(self, figure: Figure) -> list[Input]:
        if not figure.scale:
            return []
        systems = {name: f"{name.title()} {rating}" for name, rating in figure.sheet.systems}
        choices = {"": "The crew alone", **systems}
        inputs = [self.input("system", "Assisted by", choices, narrow=bool(self.system))]
        if self.system and (departments := figure.sheet.departments):
            field = self.rating_input("departments", departments, self._department(figure))
            inputs.append(replace(field, name=f"departments.{self.system}", label="Department"))
        return inputs

    def turn_inputs(self, figure: Figure) -> list[Input]:
        inputs = []
        if self._is_over_the_limit(figure):
            inputs.append(
                self.input("lift_limit", f"Use {self.system.title()} again, for 1 Threat")
            )
        if figure.scale:
            inputs.append(self.input("takes_turn", f"Takes a turn ({figure.turns_left} left)"))
        return inputs

    def use_ship(self, figure: Figure) -> None:
        lifts = self.lifts(figure)
        if self.takes_turn:
            ship_turns.take_turn(figure)
        figure.limit_lifted |= lifts
        if self.system:
            seen = figure.assisted.get(self.system) or not (self.private or figure.hidden)
            figure.assisted[self.system] = seen
