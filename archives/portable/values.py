"""JSON from an archive, made fit to store."""

from typing import Any

from archives.portable.records import Json
from rulebook.core.model import Model
from rulebook.core.refusals import Refusal


def as_meant(given: Json, model: Model, usual: Json | None = None) -> Json:
    """`given` itself, unless `model` read it loosely ("3" for 3): then its usual form.

    Queries and lists read stored JSON without the models, so it must say exactly what they would.
    """
    if usual is None:
        usual = model.model_dump(mode="json", exclude_defaults=True)
    return given if given != usual and _agrees(given, model.model_dump(mode="json")) else usual


def _agrees(given: Any, whole: Any) -> bool:
    if type(given) is not type(whole):
        return False
    if isinstance(given, dict):
        return all(name in whole and _agrees(item, whole[name]) for name, item in given.items())
    if isinstance(given, list):
        return len(given) == len(whole) and all(map(_agrees, given, whole, strict=True))
    return bool(given == whole)


def require_storable(value: Any) -> None:
    """JSON allows a few things that a database, or a browser's arithmetic, does not."""
    if isinstance(value, str):
        if "\0" in value:
            raise Refusal("Some text holds a NUL character, which cannot be stored.")
    elif isinstance(value, dict):
        require_storable("".join(value))
        for item in value.values():
            require_storable(item)
    elif isinstance(value, list):
        for item in value:
            require_storable(item)
    elif isinstance(value, int | float) and not abs(value) < 2**53:
        raise Refusal("A number is far too large.")
