"""Undo and redo, which are the same swap of the table with a snapshot."""

from django.db import transaction

from campaign.live import publish_change
from encounters import differences
from encounters.models import Encounter, Entry, Snapshot, Table
from encounters.moves import lock
from encounters.snapshots import put_back
from encounters.stored import Stored
from rulebook.core.refusals import Refusal


def within_reach(table: Table) -> tuple[Entry | None, Entry | None]:
    """The entry that undo would take back, and the one that redo would bring back."""
    depths = [table.depth, table.depth + 1]
    near = table.snapshots.filter(depth__in=depths).select_related("entry").defer(*Snapshot.BULK)
    entries = {snapshot.depth: snapshot.entry for snapshot in near}
    return entries.get(depths[0]), entries.get(depths[1])


@transaction.atomic
def undo(table: Table, entry_key: str, *, again: bool = False) -> Entry:
    """The entry is named, so that undo never takes back a tap that arrived a moment earlier.

    Pressed `again` before the page has caught up, it names an entry that is already undone. While
    that can still be redone no tap has arrived since, so undo goes on to the one before.
    """
    table = lock(table)
    snapshot = table.snapshots.filter(depth=table.depth).first()
    if snapshot is None:
        raise Refusal("There is nothing to undo. Undo stops at the scene’s start.")
    redoable = table.snapshots.filter(depth__gt=table.depth, entry__key=entry_key)
    if snapshot.entry.key != entry_key and not (again and redoable.exists()):
        raise Refusal(f"Nothing was undone, because the last move is now: {snapshot.entry}.")
    table.depth -= 1
    return _swap(table, snapshot)


@transaction.atomic
def undo_for_players(table: Table, entry_key: str) -> Entry:
    """Only the last move, if they were told of it. Changes of scene stay with the GM's account.

    Their button names the last move that they know of, so it does not change at a secret one. For
    the same reason, there is one refusal for every case.
    """
    table = lock(table)
    last = table.snapshots.filter(depth=table.depth, entry__key=entry_key)
    snapshot = last.filter(entry__is_public=True, entry__turning="", encounter=None).first()
    if snapshot is None:
        raise Refusal("Nothing was undone. Only the GM’s screen can go back from here.")
    table.depth -= 1
    return _swap(table, snapshot)


@transaction.atomic
def redo(table: Table, entry_key: str) -> Entry:
    table = lock(table)
    snapshot = table.snapshots.filter(depth=table.depth + 1, entry__key=entry_key).first()
    if snapshot is None:
        raise Refusal("That can no longer be redone.")
    table.depth += 1
    return _swap(table, snapshot)


def _swap(table: Table, snapshot: Snapshot) -> Entry:
    restored = differences.applied(table.stored_scene, snapshot.difference)
    leaving = [ref for ref, values in snapshot.owned.items() if values.get("deleted_at")]
    snapshot.owned = put_back(table.campaign, snapshot.owned)
    if leaving:
        restored = _still_on_the_roster(table, restored, leaving)
    snapshot.difference = differences.between(restored, table.stored_scene)
    if (encounter := snapshot.encounter) and snapshot.standing:
        snapshot.standing = encounter.swap_standing(snapshot.standing)
        table.encounter = encounter if encounter.state == Encounter.State.RUNNING else None
    snapshot.save()
    table.advance(restored)
    entry = snapshot.entry
    entry.undone = not entry.undone
    entry.save(update_fields=["undone"])
    entry.settle_restart()
    publish_change(table.campaign_id)
    return entry


def _still_on_the_roster(table: Table, restored: Stored, leaving: list[str]) -> Stored:
    """Someone whom their memories keep on the roster does not turn back into an extra."""
    spared = set(table.campaign.npcs.kept().filter(key__in=leaving).values_list("key", flat=True))
    now = table.stored_scene.get("figures", [])
    kept = {it["key"]: {"kind": "npc", "ref": it["ref"]} for it in now if it.get("ref") in spared}
    figures = [it | kept.get(it["key"], {}) for it in restored.get("figures", [])]
    return restored | {"figures": figures} if kept else restored
