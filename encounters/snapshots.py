"""Keeping what a move has replaced, for undo."""

from itertools import accumulate

from django.db.models import Q
from pydantic_core import to_json

from campaign.models import Campaign
from encounters import differences, owners, rows
from encounters.models import Encounter, Entry, Table
from encounters.owners import Changes, Values
from encounters.stored import Stored

UNDO_REACH = 100
UNDO_BYTES = 10 * 2**20


def allow_undo(
    table: Table,
    entry: Entry,
    scene: Stored,
    owned: Changes,
    encounter: Encounter | None = None,
    standing: Values | None = None,
) -> None:
    """Keep what was there before the entry. Whatever had been undone can no longer be redone."""
    table.snapshots.filter(
        Q(depth__gte=table.depth) | Q(depth__lte=table.depth - UNDO_REACH)
    ).delete()
    difference = differences.between(table.stored_scene, scene)
    kept = {"difference": difference, "owned": owned, "standing": standing}
    size = len(to_json(kept))
    if size > UNDO_BYTES / UNDO_REACH:
        _make_room(table, size)
    # Given the entry itself, the two would form a cycle that keeps the whole scene in memory.
    table.snapshots.create(
        entry_id=entry.pk, depth=table.depth, encounter=encounter, size=size, **kept
    )


def put_back(campaign: Campaign, changes: Changes) -> Changes:
    """Give rows and owners these values again. Returns the ones that they replace."""
    return rows.restore(campaign, changes) | owners.restore(campaign, changes)


def _make_room(table: Table, wanted: int) -> None:
    """Some moves replace megabytes. Undo reaches back through only so many of those."""
    sizes = dict(table.snapshots.order_by("-depth").values_list("pk", "size"))
    totals = zip(sizes, accumulate(sizes.values()), strict=True)
    oldest = [pk for pk, total in totals if total + wanted > UNDO_BYTES]
    table.snapshots.filter(pk__in=oldest).delete()
