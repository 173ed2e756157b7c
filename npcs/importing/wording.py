"""How a plan is put into words, on the page and on the command line."""

from collections.abc import Iterator

from npcs.importing.plan import Plan, PlanStep
from rulebook.bx.reading.armour_class import WAYS


def tally(plan: Plan, *, is_done: bool) -> str:
    counts = plan.counts
    added, replaced = ("added", "replaced") if is_done else ("to add", "to replace")
    others = {replaced: counts["replace"], "skipped": counts["skip"], "broken": counts["broken"]}
    parts = [f"{count:,} {word}" for word, count in others.items() if count]
    return ", ".join([f"{counts['add']:,} {added}", *parts]) + "."


def guesses(step: PlanStep) -> Iterator[str]:
    record = step.record
    if record.system and record.system_is_guessed:
        yield step.source.name
    if record.tier_is_guessed and not step.tier:
        yield f"{record.profile['tier']} tier"
    yield from (f"armour class {text}" for way, text in WAYS.items() if way == record.armour)
