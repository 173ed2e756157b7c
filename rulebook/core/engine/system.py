"""All that Retinue knows of a game. It is a value, so one can be made at run time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebook.core.engine.base_system import BaseSystem
from rulebook.core.engine.command import Command
from rulebook.core.engine.demo import Demo
from rulebook.core.engine.move import Rules
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import Profile
from rulebook.core.state.scene import Scene

type AnySystem = System[Any, Any, Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class System[P: Profile, F: Figure, S: Scene](BaseSystem[P, F, S]):
    credit: str = ""
    notice: str = ""
    """A licence that must be shown in full."""

    commands: Sequence[type[Command[Any]]] = ()
    rules: Rules[F, S] = field(default_factory=Rules)
    under: Callable[[Mapping[str, Any]], System[P, F, S]] | None = None
    """The system as one campaign plays it, if its house rules bear on new sheets."""

    starters: Callable[[], Sequence[P]] = tuple
    """The built-in bestiary. Names are unique, and identify a template across upgrades."""
    demo: Callable[[], Demo]
    demo_alias: str = ""
    """What `retinue demo` calls its demo, if not by the system's key."""
