"""The version of what Retinue stores, and the steps that bring older JSON up to it.

Defaults are left out of stored JSON, so changing one needs a step, as renaming a field does.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal

from rulebook.core.refusals import Refusal

VERSION = 2

type Json = dict[str, Any]
type Shape = Literal[
    "scene", "figure", "profile", "sheet", "lasting state", "event", "house rules", "archive"
]


@dataclass(frozen=True)
class Step:
    """`change` edits one shape in place, to make it version `to`. Its parts have had their steps.

    A scene comes with its campaign's `house_rules`, to be read and not changed.
    `only` limits it to one system or, for an archive, names the file whose records it edits.
    """

    to: int
    shape: Shape
    change: Callable[[Json], object]
    only: str = ""


def _talk_or_fight(scene: Json) -> None:
    """A scene with a foe in it is a fight, unless the Demiurge was on to say otherwise."""
    foes = [
        figure
        for figure in scene.get("figures", [])
        if figure.get("side", "foe") == "foe" and figure.get("kind") != "character"
        if not figure.get("profile", {}).get("in_party")
    ]
    demiurge = scene.get("house_rules", {}).get("addons", {}).get("demiurge", {})
    marked = scene.get("addons", {}).get("demiurge", {}).get("pause_after")
    if marked or (foes and demiurge.get("mode", "off") == "off"):
        scene["is_fight"] = True
        unseen = all(figure.get("hidden") and not figure.get("appeared") for figure in foes)
        if foes and unseen and not scene.get("in_prep"):
            scene["is_ambush"] = True


STEPS: list[Step] = [
    Step(2, "scene", _talk_or_fight),
    Step(2, "archive", lambda tie: tie.update(one=tie.pop("npc")), only="relationships.jsonl"),
]


def upgraded[Stored: Json | None](shape: Shape, stored: Stored, version: int, of: str) -> Stored:
    """`stored` as today's models take it. `of` is its system's key, or its file in an archive."""
    if version > VERSION:
        raise Refusal(
            f"This {shape} was saved by a newer Retinue: it is version {version}, "
            f"and this one reads up to {VERSION}. Upgrade Retinue to open it."
        )
    due = [step for step in STEPS if step.to > version and step.only in {"", of}]
    current = deepcopy(stored) if due else stored
    try:
        for to in sorted({step.to for step in due}):
            _take([step for step in due if step.to == to], shape, current)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Refusal(f"This {shape} is not as version {version} wrote them.") from error
    return current


def _take(steps: list[Step], shape: Shape, stored: Json | None) -> None:
    """A part that is left out has all its defaults, which a step may have to write down."""
    if stored is None:
        return
    if shape == "scene":
        gone = [it.setdefault("state", {}) for it in stored.get("departures", {}).values()]
        for figure in [*stored.get("figures", []), *gone]:
            _take(steps, "figure", figure)
    elif shape == "figure" and "profile" in stored:
        _take(steps, "profile", stored["profile"])
        _take(steps, "lasting state", stored.setdefault("lasting", {}))
    elif shape == "profile":
        _take(steps, "sheet", stored.get("sheet"))
    for step in steps:
        if step.shape == shape:
            step.change(stored)
