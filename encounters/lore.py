"""What the rulebook can look up in a campaign: groups, ties, memories, goals and clues."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import F, OuterRef, QuerySet, Subquery

from campaign.models import Campaign
from encounters import rows
from npcs.goals import pursuits
from npcs.links.directory import CampaignDirectory
from npcs.models import Membership, Memory
from npcs.random_tables.library import RandomTableLibrary
from npcs.ties.sentences import ties_of
from rulebook.core.engine.library import TieListing
from rulebook.core.links import Link
from rulebook.core.state.goals import Pursuit
from rulebook.core.state.rows import ClueRow, MemoryRow, Row


class Lore(RandomTableLibrary):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.directory = CampaignDirectory(campaign)

    def groups_of(self, refs: Sequence[str], *, known_only: bool) -> dict[str, list[str]]:
        theirs = Membership.objects.filter(
            npc__campaign=self.campaign, npc__key__in=refs, group__deleted_at=None
        )
        theirs = theirs.filter(known=True, group__known=True) if known_only else theirs
        names = defaultdict(list)
        for ref, name in theirs.order_by("group__name").values_list("npc__key", "group__name"):
            names[ref].append(name)
        return names

    def ties(self, ref: str) -> list[TieListing]:
        return [
            TieListing(it.one.link, it.text, it.other.link, it.known)
            for it in ties_of(self.campaign, ref)
        ]

    def pursuits(self, refs: Sequence[str] | None = None) -> list[Pursuit]:
        return pursuits.of(self.campaign, refs)

    def known_faces(self, owner: str) -> tuple[Link | None, list[Link]]:
        return pursuits.known_faces(self.campaign, owner)

    def open_clues(self, most: int) -> list[ClueRow]:
        in_play = {"thread__is_closed": False, "thread__deleted_at": None}
        clues = self.campaign.clues.filter(is_found=False, **in_play).order_by("-thread_id", "pk")
        return [ClueRow(**it) for it in clues.values("key", "text")[:most]]

    def is_told(self, draft: str) -> bool:
        return self.campaign.rumours.filter(draft=draft).exists()

    def count_rumours(self) -> int:
        return self.campaign.rumours.count()

    def seats(self, character: str) -> list[str]:
        seats = self.campaign.seats.taken().filter(character__key=character)
        return list(seats.values_list("key", flat=True))

    def row[R: Row](self, kind: type[R], key: str) -> R | None:
        row = rows.find(self.campaign, kind, key)
        return row if isinstance(row, kind) else None

    def memories(self, ref: str, *, is_open: bool, most: int) -> list[MemoryRow]:
        return _memory_rows(self._memories_of(ref).filter(is_open=is_open)[:most])

    def foremost_memories(self, refs: Sequence[str]) -> dict[str, MemoryRow]:
        first = Subquery(Memory.objects.filter(npc=OuterRef("pk")).values("pk")[:1])
        npcs = self.campaign.npcs.filter(key__in=refs).order_by()
        foremost = Memory.objects.filter(pk__in=npcs.values(first=first)).order_by()
        return {row.about: row for row in _memory_rows(foremost)}

    def count_memories(self, ref: str) -> tuple[int, int]:
        return self._memories_of(ref).count(), self.campaign.memories.count()

    def _memories_of(self, ref: str) -> QuerySet[Memory]:
        return Memory.objects.filter(npc__campaign=self.campaign, npc__key=ref)


def _memory_rows(memories: QuerySet[Memory]) -> list[MemoryRow]:
    own = [name for name in MemoryRow.model_fields if name != "about"]
    return [MemoryRow(**values) for values in memories.values(*own, about=F("npc__key"))]
