"""Each system's way of reading, and choosing among them by how much each explains."""

from collections.abc import Callable
from functools import lru_cache

from npcs.importing.mappers.base import SheetMapper, TextOnlyMapper
from npcs.importing.mappers.bx import BxMapper
from npcs.importing.mappers.games import GameMapper
from npcs.importing.mappers.osrplus import OsrPlusMapper
from npcs.importing.mappers.qstar import QStarMapper
from npcs.importing.mappers.twod20 import TwoD20Mapper
from npcs.importing.records import Hints
from rulebook.core.engine.system import AnySystem
from rulebook.games.system import GameSystem

HOME_ADVANTAGE = 1.5
_WRITTEN_BY_HAND: dict[str, type[SheetMapper]] = {
    it.key: it for it in (BxMapper, TwoD20Mapper, OsrPlusMapper, QStarMapper)
}


@lru_cache(maxsize=100)
def mapper_of(system: AnySystem) -> SheetMapper:
    if isinstance(system, GameSystem):
        return GameMapper(system)
    return _WRITTEN_BY_HAND.get(system.key, TextOnlyMapper)(system)


def candidates(hints: Hints) -> list[SheetMapper]:
    """The one that the GM has chosen, or else all, the campaign's own first."""
    systems = [hints.systems[hints.system]] if hints.system else hints.systems.values()
    return sorted(map(mapper_of, systems), key=lambda it: it.system.key != hints.likely)


def best(hints: Hints, explained: Callable[[SheetMapper], float]) -> SheetMapper | None:
    weighed = {
        it: explained(it) * (HOME_ADVANTAGE if hints.expects(it.system) else 1)
        for it in candidates(hints)
    }
    winner = max(weighed, key=weighed.__getitem__)
    return winner if weighed[winner] > 0 else None
