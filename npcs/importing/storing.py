"""Carrying out a plan, and taking it back. Each happens whole or not at all, and only once."""

from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.utils import timezone

from npcs.importing.destinations import Destination
from npcs.importing.imports import plan_of
from npcs.importing.plan import Plan, PlanStep
from npcs.models import Import, Profiled
from npcs.models.imports import fingerprint, receipt_columns
from rulebook.core import limits, links
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import PERSON, Profile

KEPT_IF_EMPTY = (*PERSON, "tags", "public_notes", "private_notes")
NOTES = ("public_notes", "private_notes")


def counts_of(plan: Plan) -> str:
    """The button sends these back, so that no more or fewer are stored than the GM saw."""
    return f"{plan.counts['add']}+{plan.counts['replace']}"


@transaction.atomic
def store(pending: Import, destination: Destination, counts_shown: str = "") -> Plan:
    destination.lock()
    if not destination.imports().filter(pk=pending.pk, stored_at=None).exists():
        raise Refusal("That import has been stored already.")
    plan = plan_of(pending, destination)
    if counts_shown and counts_shown != counts_of(plan):
        raise Refusal("The count has changed since that preview, so nothing was stored yet.")
    if not plan.stored:
        raise Refusal("There is nobody to import.")
    adding = [it for it in plan.stored if it.outcome == "add"]
    added = destination.add([(it, _profile(it)) for it in adding])
    replaced, before = _replace([it for it in plan.stored if it.replaces], destination)
    everyone = [*zip(added, adding, strict=True), *replaced]
    made = destination.add_relations(everyone, plan.webs)
    pending.receipt = {
        "left_as": {row.key: fingerprint(row) for row, _ in everyone},
        "before": before,
        "joined": made,
    }
    pending.added, pending.replaced = len(added), len(replaced)
    pending.stored_at, pending.sources, pending.readings = timezone.now(), b"", b""
    pending.save()
    return plan


def _profile(step: PlanStep) -> Profile:
    try:
        return step.profile()
    except Refusal as refusal:
        raise Refusal(f"{step.record.name}: {refusal}") from None


def _replace(
    steps: list[PlanStep], destination: Destination
) -> tuple[list[tuple[Any, PlanStep]], dict[str, Any]]:
    """They keep their history, portrait, ties and notes, and whatever the record leaves empty."""
    rows = {it.key: it for it in destination.rows().filter(key__in=[it.replaces for it in steps])}
    before = {key: receipt_columns(row) for key, row in rows.items()}
    for step in steps:
        columns = destination.columns(step, _profile(step))
        row = rows[step.replaces]
        earlier = _overwritten(row, columns)
        columns["private_notes"] = f"{columns['private_notes']}\n\n{earlier}".strip()
        kept = {
            name for name in KEPT_IF_EMPTY if columns[name] == Profile.model_fields[name].default
        }
        if columns["sheet"] is None and row.sheet is not None:
            kept |= {"sheet", "tier", "level"}
        columns |= {name: _merged_notes(row, name, columns[name]) for name in NOTES}
        _assign(row, {name: it for name, it in columns.items() if name not in kept})
    destination.rewrite(list(rows.values()))
    return [(rows[it.replaces], it) for it in steps], before


def _overwritten(row: Profiled, columns: dict[str, Any]) -> str:
    """What the GM had written of them, where the record says otherwise."""
    return "\n".join(
        f"- Earlier {name}: {own}"
        for name in ("calling", "manner", "want", "secret")
        if (own := getattr(row, name)) and columns[name] not in {"", _unbound(own)}
    )


def _unbound(text: str) -> str:
    return links.replaced(text, lambda link: replace(link, key=""))


def _merged_notes(row: Profiled, column: str, new: str) -> str:
    """The notes that they have, and then each paragraph of the record's that those lack."""
    own = getattr(row, column)
    known = _unbound(own)
    notes = "\n\n".join(
        filter(None, [own, *(it for it in new.split("\n\n") if not own or it not in known)])
    )
    if len(notes) > limits.NOTE:
        raise Refusal(
            f"{row.name}’s notes have no room for the new ones. Shorten them, or choose Keep both."
        )
    return notes


@dataclass(frozen=True)
class TakeBackCounts:
    removed: int
    restored: int
    left: int
    """How many were edited since, and so are as the GM left them."""


@transaction.atomic
def take_back(done: Import, destination: Destination) -> TakeBackCounts:
    destination.lock()
    if not destination.imports().filter(pk=done.pk).exclude(stored_at=None).exists():
        raise Refusal("That import has been taken back already.")
    left_as, before = done.receipt["left_as"], done.receipt["before"]
    rows = list(destination.rows().filter(key__in=left_as))
    changed = {row.key for row in rows if fingerprint(row) != left_as[row.key]}
    restored = [row for row in rows if row.key in before and row.key not in changed]
    for row in restored:
        _assign(row, before[row.key])
    destination.rewrite(restored)
    removed = destination.remove(
        [key for key in left_as if key not in before], changed, done.receipt["joined"]
    )
    destination.remove_relations(done.receipt["joined"])
    done.delete()
    return TakeBackCounts(removed, len(restored), len(rows) - removed - len(restored))


def _assign(row: Profiled, columns: dict[str, Any]) -> None:
    for name, value in columns.items():
        setattr(row, name, value)
