"""An encounter's NPCs on paper: one block for each kind, and a line for each of them."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import ClassVar

from npcs.templatetags.profiles import summary_and_tier
from rulebook.core.engine.system import AnySystem
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import PROSE, Profile
from rulebook.core.state.scene import Scene
from rulebook.core.ui.stat_blocks import HIT_POINTS, StatBlock


@dataclass(frozen=True)
class PrintedKind:
    MOST_BOXES: ClassVar[int] = 60
    """Up to so many hit points get a box each, to cross off."""

    profile: Profile
    summary: str
    stats: StatBlock
    figures: list[Figure]


def kinds(system: AnySystem, scene: Scene) -> list[PrintedKind]:
    """Copies that differ only in the hit points that they rolled are of one kind."""
    found: dict[Hashable, PrintedKind] = {}
    for figure in (it for it in scene.figures if not it.is_character):
        profile = figure.profile
        stats, summary = system.typeset(profile), summary_and_tier(profile, system)
        shared = _without_hit_points(stats)
        words = (profile.name, summary, *profile.tags, *(getattr(profile, it) for it in PROSE))
        kind = found.get((words, shared)) or PrintedKind(profile, summary, stats, [])
        found[words, shared] = replace(
            kind, stats=stats if stats == kind.stats else shared, figures=[*kind.figures, figure]
        )
    return list(found.values())


def _without_hit_points(stats: StatBlock) -> StatBlock:
    return replace(stats, numbers=tuple(it for it in stats.numbers if it.key != HIT_POINTS))
