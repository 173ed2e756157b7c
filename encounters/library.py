"""The roster, the bestiary and the rows outside the scene, as the rulebook reaches them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, TextField, Value, When
from django.db.models.functions import Replace
from django.db.models.lookups import Contains

from campaign.models import Campaign, User
from encounters import owners, rows
from npcs.folding import SEARCH_WORDS, fold, fold_names
from npcs.links.directory import CampaignDirectory
from npcs.models import Membership, Memory, Template
from npcs.ties.sentences import ties_of
from rulebook.core import limits
from rulebook.core.engine.library import KINDS, GroupListing, Library, Listing, TieListing
from rulebook.core.state.figure import Kind
from rulebook.core.state.rows import MemoryRow, Row
from rulebook.core.words import bare_words, resembles

MOST_ALIKE, MOST_GROUPS = 100, 6


class CampaignLibrary(Library):
    """With no GM, the bestiary is only what is built in."""

    def __init__(self, campaign: Campaign, gm: User | None = None) -> None:
        super().__init__(directory=CampaignDirectory(campaign))
        self.campaign, self.gm = campaign, gm

    def listings(self, kind: Kind) -> Sequence[Listing]:
        return list(self._listed(kind, Q()))

    def find(self, key: str) -> Listing | None:
        return next((it for kind in KINDS for it in self._listed(kind, Q(key=key))), None)

    def named(self, name: str, kinds: Sequence[Kind] = KINDS) -> Listing | None:
        """Case and accents do not matter. An NPC's folded names go on with their alias."""
        wanted = fold_names(name)
        exact, begins = Q(folded_names=wanted), Q(folded_names__startswith=wanted)
        likely = {"character": Q(), "npc": begins & (exact | ~Q(alias="")), "extra": exact}
        listings = (it for kind in kinds for it in self._listed(kind, likely[kind]))
        return next((it for it in listings if fold_names(it.name) == wanted), None)

    def resembling(self, text: str, kinds: Sequence[Kind] = KINDS) -> list[Listing]:
        """Those whose names start so come first, and the roster before the bestiary."""
        wanted = fold(text)
        unspaced = Replace("folded_names", Value(" "), output_field=TextField())
        likely = Q(*(Contains(unspaced, word) for word in bare_words(wanted)[:SEARCH_WORDS]))
        found: list[Listing] = []
        for kind in kinds if likely else ():
            listings = self._listed(kind, Q() if kind == "character" else likely)
            found += islice((it for it in listings if resembles(fold(it.name), wanted)), MOST_ALIKE)
        return sorted(found, key=lambda it: not fold(it.name).startswith(wanted))

    def groups(self, text: str) -> list[GroupListing]:
        everyone = self.campaign.groups.only("key", "name")
        alike = (it for it in everyone if resembles(fold(it.name), fold(text)))
        return [
            GroupListing(it.key, it.name, it.member_keys()) for it in islice(alike, MOST_GROUPS)
        ]

    def groups_of(self, refs: Sequence[str]) -> dict[str, list[str]]:
        theirs = Membership.objects.filter(
            npc__campaign=self.campaign, npc__key__in=refs, group__deleted_at=None
        )
        names = defaultdict(list)
        for ref, name in theirs.order_by("group__name").values_list("npc__key", "group__name"):
            names[ref].append(name)
        return names

    def ties(self, ref: str) -> list[TieListing]:
        return [
            TieListing(it.one.link, it.text, it.other.link, it.known)
            for it in ties_of(self.campaign, ref)
        ]

    def peek(self, listing: Listing) -> dict[str, Any]:
        row = self._rows(listing.kind).get(key=listing.key)
        if isinstance(row, Template):
            return {"profile": row.profile_fields()}
        return owners.figure_fields(row)

    def take(self, listing: Listing) -> dict[str, Any]:
        row = self._rows(listing.kind).get(key=listing.key)
        if isinstance(row, Template):
            return {"profile": self._copy_of(row)}
        return owners.figure_fields(row)

    def roster_is_full(self) -> bool:
        return self._rows("npc").count() >= limits.ROSTER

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

    def _copy_of(self, template: Template) -> dict[str, Any]:
        fields = template.profile_fields()
        if template.portrait:
            fields["portrait"] = template.portrait.copy_to(self.campaign).key
        return fields

    def _rows(self, kind: Kind) -> QuerySet[Any]:
        if kind != "extra":
            return (self.campaign.npcs if kind == "npc" else self.campaign.characters).kept()
        templates = Template.objects.filter(system=self.campaign.system)
        visible = templates.visible_to(self.gm) if self.gm else templates.built_in()
        # Nobody changes what a name means at another GM's table by sharing a template.
        precedence = Case(When(owner=self.gm, then=0), When(owner=None, then=1), default=2)
        return visible.order_by(precedence, "folded_names", "pk")

    def _listed(self, kind: Kind, wanted: Q) -> Iterator[Listing]:
        found = self._rows(kind).filter(wanted)
        if kind == "extra":
            templates = found.values_list("key", "name", "level", "owner__username")
            return (
                Listing(key, kind, name, level, self._origin(owner))
                for key, name, level, owner in templates
            )
        columns = ["key", "name"] if kind == "character" else ["key", "name", "level"]
        return (Listing(kind=kind, **row) for row in found.values(*columns))

    def _origin(self, owner: str | None) -> str:
        if owner is None:
            return "Built in"
        return "" if self.gm and owner == self.gm.username else f"Shared by {owner}"


def _memory_rows(memories: QuerySet[Memory]) -> list[MemoryRow]:
    own = [name for name in MemoryRow.model_fields if name != "about"]
    return [MemoryRow(**values) for values in memories.values(*own, about=F("npc__key"))]
