"""The roster and the bestiary, as far as a command needs them. Like dice, they are passed in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebook.core.state.figure import Kind

KINDS: tuple[Kind, ...] = ("character", "npc", "extra")


@dataclass(frozen=True)
class Listing:
    """Someone who could join a scene. Templates are of the kind "extra"."""

    key: str
    kind: Kind
    name: str
    level: int = 0
    origin: str = ""
    """Where a template is from, unless it is the GM's own: "Built in"."""


@dataclass
class Library:
    """A library held in memory. The app's own reads the database."""

    stock: dict[Listing, dict[str, Any]] = field(default_factory=dict)

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return [listing for listing in self.stock if listing.kind == kind]

    def find(self, key: str) -> Listing | None:
        return next((listing for listing in self.stock if listing.key == key), None)

    def named(self, name: str, kinds: Sequence[Kind] = KINDS) -> Listing | None:
        listings = (it for kind in kinds for it in self.listings(kind))
        return next((it for it in listings if it.name.casefold() == name.casefold()), None)

    def peek(self, listing: Listing) -> dict[str, Any]:
        """The fields of a figure that its owner keeps: `profile`, and perhaps `lasting`, `pc`."""
        return self.stock[listing]

    def take(self, listing: Listing) -> dict[str, Any]:
        """The same, for a figure that will stay. It may make copies, so checks only peek."""
        return self.peek(listing)

    def roster_is_full(self) -> bool:
        return False
