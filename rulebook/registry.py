"""Every system that Retinue runs, and the add-ons that work over all of them."""

from typing import Any

from rulebook.core.game import Game
from rulebook.core.rules import Rules
from rulebook.core.shelf import Shelf
from rulebook.core.system import AnySystem
from rulebook.osrplus.system import OsrPlus
from rulebook.plain.system import Plain

_SYSTEMS: list[AnySystem] = [
    OsrPlus(),
    Plain(),
]
SYSTEMS = {system.key: system for system in _SYSTEMS}

ADDONS: list[Rules[Any, Any]] = []


def game(system: str, shelf: Shelf | None = None) -> Game:
    return Game(SYSTEMS[system], ADDONS, shelf or Shelf())
