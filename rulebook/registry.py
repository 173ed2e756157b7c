"""Every system that Retinue runs, and the add-ons that work over all of them."""

from rulebook.bx.system import Bx
from rulebook.core.addon import Addon
from rulebook.core.game import Game
from rulebook.core.shelf import Shelf
from rulebook.core.system import AnySystem
from rulebook.demiurge.addon import Demiurge
from rulebook.osrplus.system import OsrPlus
from rulebook.plain.system import Plain
from rulebook.qstar.system import QStar
from rulebook.twod20.system import TwoD20

_SYSTEMS: list[AnySystem] = [
    OsrPlus(),
    TwoD20(),
    QStar(),
    Bx(),
    Plain(),
]
SYSTEMS = {system.key: system for system in _SYSTEMS}
DEMOS = {system.demo_alias or system.key: system for system in _SYSTEMS}

ADDONS: list[Addon] = [Demiurge()]


def game(system: str, shelf: Shelf | None = None) -> Game:
    return Game(SYSTEMS[system], ADDONS, shelf or Shelf())
