"""Every system that Retinue runs, and the add-ons that work over all of them."""

from rulebook.bx.system import Bx
from rulebook.core.engine.addon import Addon
from rulebook.core.engine.library import Library
from rulebook.core.engine.ruleset import Ruleset
from rulebook.core.engine.system import AnySystem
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


def ruleset(system: str, library: Library | None = None) -> Ruleset:
    return Ruleset(SYSTEMS[system], ADDONS, library or Library())
