"""The sorts of NPC that a system can generate."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

type Nature = Literal["person", "creature", "vessel"]
type Genre = Literal["fantasy", "scifi"]


@dataclass(frozen=True)
class Roles:
    """Each mapping is by the role's key."""

    labels: Mapping[str, str] = field(default_factory=dict)
    natures: Mapping[str, Nature] = field(default_factory=dict)
    """The roles that are not people, which get other names, looks and wants."""
    levels: Mapping[str, range] = field(default_factory=dict)
    """The usual levels of any role that does not suit them all. The GM may ask for others."""
    details: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    """What else the GM may say of a role: by question, the answers and their labels.

    Answers follow the role's key, as in "ship:4:talented", and any may be left out.
    """
    of: Callable[[Any], str] = lambda profile: ""
    """An NPC's role, if their sheet tells. Recasting looks for its like."""

    with_calling: Callable[[Any, str], Any] = lambda sheet, calling: sheet
    """A generated sheet as someone of this calling has it, where a sheet names a trade."""

    def nature(self, role: str) -> Nature:
        return self.natures.get(role.partition(":")[0], "person")
