"""A scene as JSON."""

from typing import Any

from campaign.keys import new_key
from rulebook.core.state.scene import Scene
from rulebook.core.versions import VERSION

OWNED = frozenset({"profile", "pc", "lasting"})

type Stored = dict[str, Any]


def blank_scene() -> Stored:
    return {"version": VERSION, "key": new_key(), "salt": new_key()}


def with_copies(scene: Scene) -> Stored:
    """The scene with all that is known of everyone, as a rehearsal or an ended encounter has."""
    fields = scene.model_dump(mode="json", exclude_defaults=True, exclude={"title", "house_rules"})
    return {"version": VERSION, **fields}


def with_references(scene: Scene) -> Stored:
    """The scene without what characters and roster NPCs own."""
    stored = with_copies(scene)
    return stored | {"figures": [as_reference(figure) for figure in stored.get("figures", [])]}


def as_reference(figure: Stored) -> Stored:
    if not figure.get("ref"):
        return figure
    return {name: value for name, value in figure.items() if name not in OWNED}


def refs(stored: Stored) -> set[str]:
    """The keys of the characters and roster NPCs in it."""
    return {figure["ref"] for figure in stored.get("figures", []) if figure.get("ref")}


def fields(stored: Stored) -> Stored:
    """What the scene's model takes."""
    return {name: value for name, value in stored.items() if name != "version"}
