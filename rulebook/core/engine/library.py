"""What the rules can look up outside the scene. Like dice, it is passed in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulebook.core.engine.directory import Directory
from rulebook.core.links import Link
from rulebook.core.random_tables.model import Purpose, RandomTable, RandomTableListing, name_key
from rulebook.core.random_tables.shipped import shipped
from rulebook.core.state.figure import Kind
from rulebook.core.state.goals import Pursuit
from rulebook.core.state.rows import ClueRow, MemoryRow, Row, RumourRow
from rulebook.core.words import resembles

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


@dataclass(frozen=True)
class GroupListing:
    key: str
    name: str
    members: list[str]


@dataclass(frozen=True)
class TieListing:
    one: Link
    text: str
    other: Link
    known: bool


@dataclass
class Library:
    """A library held in memory. The app's own reads the database."""

    stock: dict[Listing, dict[str, Any]] = field(default_factory=dict)
    rows: dict[str, Row] = field(default_factory=dict)
    directory: Directory = field(default_factory=Directory)

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return [listing for listing in self.stock if listing.kind == kind]

    def find(self, key: str) -> Listing | None:
        return next((listing for listing in self.stock if listing.key == key), None)

    def named(self, name: str, kinds: Sequence[Kind] = KINDS) -> Listing | None:
        listings = (it for kind in kinds for it in self.listings(kind))
        return next((it for it in listings if it.name.casefold() == name.casefold()), None)

    def resembling(self, text: str, kinds: Sequence[Kind] = KINDS) -> list[Listing]:
        return [it for kind in kinds for it in self.listings(kind) if resembles(it.name, text)]

    def groups(self, text: str) -> list[GroupListing]:
        """Those whose names are like it."""
        return []

    def groups_of(self, refs: Sequence[str], *, known_only: bool) -> dict[str, list[str]]:
        """For each who is in any, their names."""
        return {}

    def ties(self, ref: str) -> list[TieListing]:
        return []

    def pursuits(self, refs: Sequence[str] | None = None) -> list[Pursuit]:
        """The goals that are not filled: all, or those of these owners and of their groups.

        A goal whose own key is among the `refs` comes too, even if it is filled.
        """
        return []

    def known_faces(self, owner: str) -> tuple[Link | None, list[Link]]:
        """A goal's owner and its living members, as far as players know them, by those names."""
        return None, []

    def open_clues(self, most: int) -> list[ClueRow]:
        return []

    def is_told(self, draft: str) -> bool:
        return any(isinstance(it, RumourRow) and it.draft == draft for it in self.rows.values())

    def count_rumours(self) -> int:
        return 0

    def seats(self, character: str) -> list[str]:
        """The keys of the seats that hold a character."""
        return []

    def peek(self, listing: Listing) -> dict[str, Any]:
        """The fields of a figure that its owner keeps: `profile`, and perhaps `lasting`, `pc`."""
        return self.stock[listing]

    def take(self, listing: Listing) -> dict[str, Any]:
        """The same, for a figure that will stay. It may make copies, so checks only peek."""
        return self.peek(listing)

    def roster_is_full(self) -> bool:
        return False

    def row[R: Row](self, kind: type[R], key: str) -> R | None:
        row = self.rows.get(key)
        return row if isinstance(row, kind) else None

    def memories(self, ref: str, *, is_open: bool, most: int) -> list[MemoryRow]:
        """Someone's open promises, or else their other memories, the latest first."""
        return [it for it in self._memories() if (it.about, it.is_open) == (ref, is_open)][:most]

    def foremost_memories(self, refs: Sequence[str]) -> dict[str, MemoryRow]:
        """For each who has any, their latest open promise, or else their latest memory."""
        foremost_first = sorted(self._memories(), key=lambda it: not it.is_open)
        return {it.about: it for it in reversed(foremost_first) if it.about in refs}

    def count_memories(self, ref: str) -> tuple[int, int]:
        """How many are about them, and how many the campaign has."""
        memories = self._memories()
        return sum(it.about == ref for it in memories), len(memories)

    def random_tables(self, text: str = "") -> list[RandomTableListing]:
        """The campaign's and then Retinue's whose names are like it, the likeliest first."""
        own = self.own_random_tables()
        standing_in = {it.purpose: it.dice for it in own}
        ours = (it.listing for it in shipped() if it.purpose)
        every = [*own, *(replace(it, dice=standing_in.get(it.purpose, it.dice)) for it in ours)]
        if not (wanted := name_key(text)):
            return every
        alike = {it: name_key(it.name) for it in every}
        found = [it for it, name in alike.items() if wanted in name or resembles(name, wanted)]
        return sorted(found, key=lambda it: (alike[it] != wanted, not alike[it].startswith(wanted)))

    def own_random_tables(self) -> list[RandomTableListing]:
        return [it.listing for it in self._random_tables()]

    def random_table(self, key: str) -> RandomTable | None:
        return next((it for it in shipped() if it.key == key), None) or self.row(RandomTable, key)

    def random_table_named(self, name: str) -> RandomTable | None:
        every = [*self.own_random_tables(), *(it.listing for it in shipped())]
        key = next((it.key for it in every if name_key(it.name) == name_key(name)), None)
        return None if key is None else self.random_table(key)

    def stand_in(self, purpose: Purpose, level: int = 0) -> RandomTable | None:
        """The campaign's own for this purpose: that dungeon level's, or else one for any level."""
        suitable = (it for it in self._random_tables() if it.purpose == purpose)
        by_level = {it.level: it for it in suitable}
        return by_level.get(level) or by_level.get(0)

    def _random_tables(self) -> list[RandomTable]:
        return [row for row in self.rows.values() if isinstance(row, RandomTable)]

    def _memories(self) -> list[MemoryRow]:
        return [row for row in reversed(self.rows.values()) if isinstance(row, MemoryRow)]
