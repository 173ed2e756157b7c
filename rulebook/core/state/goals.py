"""How a goal moves when time passes: a few d6, of which the highest decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulebook.core.links import Link
from rulebook.core.state.profile import Tier
from rulebook.core.state.rows import GoalRow

STRENGTHS: dict[Tier, int] = {"minor": 1, "notable": 2, "major": 3}
"""An NPC's. A group has its own, from 1 to `STRONGEST`."""
STRONGEST = 4


@dataclass(frozen=True)
class Pursuit:
    """A goal, with whose it is. The dead and the captured are not `able` to work on theirs."""

    goal: GoalRow
    owner: Link
    strength: int
    opponents: tuple[str, ...] = ()
    is_able: bool = True

    @property
    def dice(self) -> int:
        """One for each point of strength, less one for each opponent, and never fewer than one."""
        return max(self.strength - len(self.opponents), 1)

    @property
    def chance(self) -> Fraction:
        """Of any progress."""
        return 1 - Fraction(1, 2) ** self.dice

    @property
    def is_under_way(self) -> bool:
        return self.is_able and not self.goal.is_filled


def progress(faces: Sequence[int]) -> int:
    """The highest die decides: 1 to 3 gives no segment, 4 or 5 gives one, and 6 gives two."""
    return {6: 2, 5: 1, 4: 1}.get(max(faces), 0)
