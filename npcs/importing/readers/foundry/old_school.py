"""What Foundry's two B/X systems have in common."""

from collections.abc import Mapping
from dataclasses import replace

from npcs.importing.readers.foundry.actor import FoundryActor
from npcs.importing.records import Fields
from rulebook.bx.reading.armour_class import Way, Ways
from rulebook.bx.reading.labels import Facts
from rulebook.bx.reading.profiles import RoughSheet, rough_sheet
from rulebook.bx.sheet import DANGERS, Scores
from rulebook.core import limits


def sheet_on(way: Way, facts: Facts) -> RoughSheet:
    """Each system has one scale of armour class, so the way that it runs is no guess."""
    return replace(rough_sheet(facts, Ways(chosen=way)), way=None)


def saves(actor: FoundryActor, spellings: Mapping[str, str] = {}) -> str:
    """A sheet that nobody has filled in has zeros. One half filled in is left for the notes."""
    paths = [f"saves.{spellings.get(it, it)}" for it in DANGERS]
    is_whole = all(1 <= (actor.stats[it].number or 0) <= 20 for it in paths)
    return " ".join(actor[it].text for it in paths) if is_whole else ""


def hit_points(actor: FoundryActor, key: str) -> str:
    """Its full ones, else what it has left, unless that is nothing."""
    points = (actor[f"{key}.max"].number, actor[f"{key}.value"].number)
    return next((str(it) for it in points if it and it > 0), "")


def morale(actor: FoundryActor, path: str) -> str:
    """Foundry takes any number. One that 2d6 cannot roll is kept as a remark on the sheet."""
    said = actor[path]
    if said.number is None or 2 <= said.number <= 12:
        return said.text
    return f"({said.text})" if said else ""


def scores(actor: FoundryActor, key: str) -> Fields | None:
    if not all(actor.stats[f"{key}.{it[:3]}"].number for it in Scores.model_fields):
        return None
    return {it: actor[f"{key}.{it[:3]}"].text for it in Scores.model_fields}


def abilities(actor: FoundryActor, kind: str) -> list[Fields]:
    return [{"name": it.name, "text": it.prose("description")} for it in actor.take(kind)]


def spells(actor: FoundryActor, level: str) -> list[Fields]:
    return [{"name": it.name, "level": it[level].number or 1} for it in actor.take("spell")]


def gear(items: list[FoundryActor]) -> str:
    names = ", ".join(it.name for it in items)
    for item in items:
        item.drop("cost", "price", "weight", "quantity.max", "equipped")
        item.is_placed = len(names) <= limits.LINE
    return names if len(names) <= limits.LINE else ""
