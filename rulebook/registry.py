"""The systems that Retinue runs, and the add-ons that work over all of them."""

from collections.abc import Mapping
from typing import Any

from rulebook.bx.system import BX
from rulebook.core.commands.catalogue import COMMANDS
from rulebook.core.engine.command import Command
from rulebook.core.engine.library import Library
from rulebook.core.engine.move import Ruleset
from rulebook.core.engine.system import AnySystem
from rulebook.demiurge.addon import DEMIURGE
from rulebook.games.shipped import GAMES
from rulebook.games.system import stored_system
from rulebook.osrplus.system import OSRPLUS
from rulebook.qstar.system import QSTAR
from rulebook.twod20.system import TWOD20

ADDONS = (DEMIURGE,)
SYSTEMS: dict[str, AnySystem] = {}
"""By key, for lists and choices. To get one, ask its campaign or template, or `find_system`."""


def find_system(
    key: str, house_rules: Mapping[str, Any] | None = None, game: dict[str, Any] | None = None
) -> AnySystem:
    """The system with that key, as a campaign with those house rules, or its own game, plays it."""
    if game:
        return stored_system(key, game)
    system = SYSTEMS[key]
    return system.under(house_rules) if system.under and house_rules else system


def system_names() -> dict[str, str]:
    return {key: system.name for key, system in SYSTEMS.items()}


def ruleset(system: AnySystem, library: Library | None = None) -> Ruleset:
    return Ruleset(system, system.rules, [it.rules for it in ADDONS], library or Library())


def commands(system: AnySystem) -> dict[str, type[Command[Any]]]:
    """Every command that a page may send, by kind."""
    by_kind: dict[str, type[Command[Any]]] = {}
    for command in (*COMMANDS, *system.commands, *(it for one in ADDONS for it in one.commands)):
        if (first := by_kind.setdefault(command.kind(), command)) is not command:
            raise ValueError(
                f"{system.name} has two commands of the kind “{command.kind()}”, in "
                f"{first.__module__} and {command.__module__}. Rename one of them."
            )
    return by_kind


def register(*systems: AnySystem) -> None:
    for system in systems:
        if system.key in SYSTEMS:
            raise ValueError(f"Two systems have the key “{system.key}”.")
        commands(system)  # Raises if two of them clash.
        SYSTEMS[system.key] = system


register(OSRPLUS, TWOD20, QSTAR, BX, *GAMES)
DEMOS = {system.demo_alias or key: system for key, system in SYSTEMS.items()}
