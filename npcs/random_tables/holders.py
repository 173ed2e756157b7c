"""Where random tables are kept, a GM's library or a campaign, and the rules of keeping them.

No two have one name, none is in a loop, and one that is replaced goes to the bin.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from campaign.live import publish_change
from campaign.locking import lock_campaign, lock_gm
from campaign.models import Campaign, User
from npcs.models import CampaignRandomTable, OwnRandomTable, StoredRandomTable
from npcs.random_tables.decks import still_drawn
from rulebook.core import limits
from rulebook.core.model import refusing_invalid
from rulebook.core.random_tables.checking import about_loop, loop_in
from rulebook.core.random_tables.model import RandomTable, free_name, name_key
from rulebook.core.refusals import Refusal


@dataclass(frozen=True)
class Holder:
    """The campaign if there is one, or else the GM's library."""

    gm: User | None = None
    campaign: Campaign | None = None

    @property
    def word(self) -> str:
        return "this campaign" if self.campaign else "your library"

    @property
    def url(self) -> str:
        return self.url_of("random_tables")

    def url_of(self, view: str, *keys: str) -> str:
        return reverse(f"npcs:{view}", args=[self.campaign.key, *keys] if self.campaign else keys)

    @property
    def every(self) -> QuerySet[Any]:
        if self.campaign:
            return CampaignRandomTable.with_binned.filter(campaign=self.campaign)
        return OwnRandomTable.with_binned.filter(owner=self.gm)

    @property
    def kept(self) -> QuerySet[Any]:
        return self.every.filter(deleted_at=None)

    def by_name(self) -> dict[str, StoredRandomTable]:
        """By name key, in order. Their rows are read only if they are asked for."""
        found = {name_key(it.name): it for it in self.kept.defer("rows", "folded")}
        return dict(sorted(found.items()))

    def lock(self) -> None:
        if self.campaign:
            lock_campaign(self.campaign.pk)
            publish_change(self.campaign.pk)
        elif self.gm:
            lock_gm(self.gm.pk)

    @transaction.atomic
    def add(self, random_tables: Sequence[RandomTable]) -> tuple[list[StoredRandomTable], int]:
        """Returns them as they are stored, and how many took the place of another."""
        self.lock()
        if len({name_key(it.name) for it in random_tables}) < len(random_tables):
            raise Refusal("Two of them have the same name. Give each its own.")
        here = self.by_name()
        self._require_room_and_no_loop(random_tables, here)
        stored, fresh, replaced = [], [], []
        for random_table in random_tables:
            old = here.get(name_key(random_table.name))
            if old and old.random_table.content == random_table.content:
                stored.append(old)
                continue
            fresh.append(self._new(random_table, old))
            stored.append(fresh[-1])
            replaced += [old.pk] if old else []
        self.kept.filter(pk__in=replaced).update(deleted_at=timezone.now())
        self.every.bulk_create(fresh, batch_size=50)
        for it in fresh:
            self._give_purpose_to(it)
        return stored, len(replaced)

    def _new(self, random_table: RandomTable, old: StoredRandomTable | None) -> StoredRandomTable:
        new: StoredRandomTable = (
            CampaignRandomTable(campaign=self.campaign)
            if self.campaign
            else OwnRandomTable(owner_id=self.gm.pk if self.gm else 0)
        )
        new.hold(random_table.model_copy(update={"drawn": []}))
        if old and not new.purpose:
            new.purpose, new.level = old.purpose, old.level
        return new

    def change(self, stored: StoredRandomTable, changed: RandomTable) -> None:
        """Call it under the lock. Those that nest it follow a change of name."""
        others = {key: it for key, it in self.by_name().items() if it.pk != stored.pk}
        was, is_kept = stored.random_table, not stored.deleted_at
        if is_kept and name_key(changed.name) in others:
            raise Refusal(f"Another random table in {self.word} is called “{changed.name}”.")
        if is_kept and changed.name != was.name:
            self._follow_rename(others.values(), was.name, changed.name)
        if is_kept:
            self._require_room_and_no_loop([changed], others)
        stored.hold(changed.model_copy(update={"drawn": still_drawn(was, changed)}))
        stored.save()
        self._give_purpose_to(stored)

    def _follow_rename(self, others: Collection[StoredRandomTable], was: str, name: str) -> None:
        for other in others:
            if name_key(was) in map(name_key, other.nested):
                with refusing_invalid(other.name):
                    other.hold(other.random_table.nesting_instead(was, name))
                other.save(update_fields=["rows", "nested", "folded"])

    @transaction.atomic
    def restore(self, stored: StoredRandomTable) -> None:
        """If another has taken its name or its purpose, that one keeps them."""
        self.lock()
        stored.refresh_from_db()
        if not stored.deleted_at:
            return
        here = self.by_name()
        is_purpose_taken = any(
            (it.purpose, it.level) == (stored.purpose, stored.level) for it in here.values()
        )
        changes: dict[str, Any] = {"name": free_name(stored.name, here)}
        if is_purpose_taken and self.campaign:
            changes |= {"purpose": "", "level": 0}
        restored = stored.random_table.model_copy(update=changes)
        self._require_room_and_no_loop([restored], here)
        stored.hold(restored)
        stored.deleted_at = None
        stored.save()

    def with_nested(self, keys: Collection[str], but: Collection[str]) -> list[RandomTable]:
        """These, and all that they nest, leaving out nested ones whose name keys are in `but`."""
        here = self.by_name()
        wanted = [key for key, it in here.items() if it.key in keys]
        for key in wanted:
            inner = map(name_key, here[key].nested)
            wanted += [it for it in inner if it in here and it not in wanted and it not in but]
        chosen = self.kept.filter(pk__in=[here[it].pk for it in wanted]).defer("folded")
        return [it.random_table for it in chosen.order_by("pk")]

    def _require_room_and_no_loop(
        self, coming: Sequence[RandomTable], here: dict[str, StoredRandomTable]
    ) -> None:
        after = {key: (it.name, it.nested) for key, it in here.items()}
        after |= {name_key(it.name): (it.name, it.nested) for it in coming}
        if len(after) > max(limits.RANDOM_TABLES, len(here)):
            raise Refusal(
                f"That would make {len(after):,} random tables, and {self.word} holds "
                f"{limits.RANDOM_TABLES}. Move some to the bin first."
            )
        if loop := loop_in(dict(after.values())):
            raise Refusal(f"{about_loop(loop)} Take one of them out of another’s rows.")

    def _give_purpose_to(self, stored: StoredRandomTable) -> None:
        """In a campaign, only one stands in for each thing."""
        if self.campaign and stored.purpose and not stored.deleted_at:
            rivals = self.kept.filter(purpose=stored.purpose, level=stored.level)
            rivals.exclude(key=stored.key).update(purpose="", level=0)
