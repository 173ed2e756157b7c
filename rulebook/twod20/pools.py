"""Threat and Momentum."""

from rulebook.core.commands.pools import PoolChanged
from rulebook.core.state.tracks import PoolTrack
from rulebook.twod20.scene import MOST_MOMENTUM, Move

MOMENTUM = PoolTrack(
    "momentum",
    "Momentum",
    MOST_MOMENTUM,
    spent_by="players",
    reasons=("Surplus successes", "Buying dice", "A question", "A new trait", "More severity"),
    rulings="2d20: Pools and tasks",
    stored_in="momentum",
)
THREAT = PoolTrack(
    "threat",
    "Threat",
    reasons=("Buying dice", "A complication", "A deadly attack", "A hazard", "A new trait"),
    rulings="2d20: Pools and tasks",
    stored_in="threat",
)


class PoolChangedInVersion1(PoolChanged, kind="twod20.pool_changed"):
    """Only in logs that version 1 wrote, where it has no label."""


def mark_pools_used(move: Move) -> None:
    if any(isinstance(event, PoolChanged) for event in move.events):
        move.scene.lasting.in_use = True
