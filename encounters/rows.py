"""Storing the rows that a move makes or changes outside its scene, and putting them back."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Campaign
from encounters.owners import Changes, Values
from npcs.models import CampaignRandomTable, Clue, Goal, Memory, Rumour, Undoable
from rulebook.core.state.rows import Row

MODELS: dict[str, type[Undoable]] = {
    "memory": Memory,
    "goal": Goal,
    "clue": Clue,
    "rumour": Rumour,
    "deck": CampaignRandomTable,
}
"""A row's changes are kept beside the owners', under this name, a dot and its key."""


def model_of(ref: str) -> type[Undoable] | None:
    """None for the key of a character or an NPC."""
    return MODELS.get(ref.rpartition(".")[0])


def find(campaign: Campaign, kind: type[Row], key: str) -> Row | None:
    found = _stored(campaign, _ref(kind, key)).filter(deleted_at=None).first()
    return found.as_row() if found else None


def write(campaign: Campaign, rows: Iterable[Row], night: int) -> Changes:
    """Returns what they were before. A new one was, as far as undo is concerned, in the bin."""
    before: Changes = {}
    for row in rows:
        ref = _ref(type(row), row.key)
        stored = _stored(campaign, ref)
        values = row.model_dump(include=set(stored.model.CHANGED_BY_MOVES))
        if (replaced := _replace(stored, values)) is None:
            stored.model.from_row(campaign, row, night).save()
            replaced = {"deleted_at": timezone.now(), "edits": 0}
        before[ref] = replaced | before.get(ref, {})
    return before


def restore(campaign: Campaign, changes: Changes) -> Changes:
    """Put these values back, in rows that nobody has edited since. Returns those they replace."""
    replaced = {
        ref: _replace(_stored(campaign, ref).filter(edits=values["edits"]), values)
        for ref, values in changes.items()
        if model_of(ref)
    }
    return {ref: values for ref, values in replaced.items() if values}


def undone_by_restart(changes: Changes) -> Changes:
    return {ref: it for ref, it in changes.items() if (model_of(ref) or Undoable).RESTARTS}


def _ref(kind: type[Row], key: str) -> str:
    return next(f"{name}.{key}" for name, model in MODELS.items() if model.ROW is kind)


def _stored(campaign: Campaign, ref: str) -> QuerySet[Undoable]:
    name, _, key = ref.partition(".")
    return MODELS[name]._base_manager.filter(campaign=campaign, key=key)


def _replace(stored: QuerySet[Undoable], values: Values) -> Values | None:
    """The values that these replace, if there is such a row."""
    before: Values | None = stored.values(*{*values, "edits"}).first()
    if before:
        stored.update(**values)
    return before
