"""The library as boards read it, which remembers its answers."""

from collections.abc import Callable, Sequence
from typing import Any

from campaign.models import Campaign
from encounters.library import CampaignLibrary
from rulebook.core.state.goals import Pursuit
from rulebook.core.state.rows import ClueRow, MemoryRow


class BoardLibrary(CampaignLibrary):
    """Goals, clues and memories are half the work of a GM's board, and few moves touch them."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self._answers: dict[str, Any] = {}

    def pursuits(self, refs: Sequence[str] | None = None) -> list[Pursuit]:
        return self._once(super().pursuits, refs)

    def open_clues(self, most: int) -> list[ClueRow]:
        return self._once(super().open_clues, most)

    def foremost_memories(self, refs: Sequence[str]) -> dict[str, MemoryRow]:
        return self._once(super().foremost_memories, refs)

    def groups_of(self, refs: Sequence[str], *, known_only: bool) -> dict[str, list[str]]:
        return self._once(super().groups_of, refs, known_only=known_only)

    def _once[T](self, ask: Callable[..., T], *args: object, **kwargs: object) -> T:
        question = f"{ask.__name__} {args} {kwargs}"
        if question not in self._answers:
            self._answers[question] = ask(*args, **kwargs)
        answer: T = self._answers[question]
        return answer
