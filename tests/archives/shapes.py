"""The shape of all that Retinue stores as JSON, as one line for each field.

Lines are named for where the JSON lies, so renaming or moving a class changes none. A system has
lines only for what it adds to the core's, or changes.
"""

import json
import os
import pkgutil
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal, TypeAliasType, TypeVar, Union, get_args, get_origin

import django
from django.apps import apps
from django.db.models import JSONField
from pydantic import BaseModel, JsonValue
from pydantic.fields import FieldInfo
from pydantic_core import to_json

import rulebook
from rulebook.core.engine.addon import AddonData
from rulebook.core.state.events import Event, Numbers, Who
from rulebook.core.state.figure import Figure, Lasting
from rulebook.core.state.profile import Profile, Sheet
from rulebook.core.state.scene import HouseRules, Scene
from rulebook.registry import SYSTEMS

PINNED = Path(__file__).with_name("stored_shapes.txt")
LIMITS = ("gt", "ge", "lt", "le", "min_length", "max_length", "pattern")
NAMED = {
    Figure: "figure",
    HouseRules: "house rules",
    Lasting: "lasting state",
    Numbers: "numbers",
    Profile: "profile",
    Sheet: "sheet",
    Who: "who",
}


class Shape(set):
    """The lines of a model, and of every model within it."""

    def __init__(self, model, path):
        super().__init__()
        self.add_model(model, path)

    def add_model(self, model, path):
        for name, field in model.model_fields.items():
            if not field.exclude:
                at = f"{path}.{name}"
                alias = f" (or {field.alias})" if field.alias else ""
                kind = self.words(field.rebuild_annotation(), at)
                self.add(f"{at}{alias}: {kind}{default_of(field)}")

    def words(self, hint, path):
        origin, parts = get_origin(hint), get_args(hint)
        if hint is JsonValue:
            return "JSON"
        if isinstance(hint, TypeAliasType):
            return self.words(hint.__value__, path)
        if isinstance(hint, TypeVar):
            return self.words(hint.__bound__, path)
        if origin is Annotated:
            return " ".join([self.words(parts[0], path), *sorted(limits_of(parts[1:]))])
        if origin is Literal:
            return " | ".join(sorted(map(as_json, parts)))
        if origin is Union:
            paths = (f"{path}({at + 1})" if at else path for at in range(len(parts)))
            return " | ".join(map(self.words, parts, paths, strict=True))
        if origin:
            return f"{origin.__name__}[{', '.join(self.words(it, f'{path}[]') for it in parts)}]"
        if isinstance(hint, type) and issubclass(hint, BaseModel):
            name = next((name for base, name in NAMED.items() if issubclass(hint, base)), None)
            self.add_model(hint, name or path)
            return name or "object"
        return "null" if hint is type(None) else getattr(hint, "__name__", "...")


def limits_of(metadata):
    for it in metadata:
        if isinstance(it, FieldInfo):
            yield from limits_of(it.metadata)
        yield from (f"{name}={getattr(it, name)}" for name in LIMITS if hasattr(it, name))


def default_of(field):
    if field.is_required():
        return ""
    return f" = {as_json(field.get_default(call_default_factory=True, validated_data={}))}"


def as_json(value):
    if isinstance(value, BaseModel):
        value = value.model_dump(mode="json", exclude_defaults=True)
    return to_json(value).decode()


def descendants(base):
    """Leaving out any that a test has made."""
    for child in base.__subclasses__():
        if child.__module__.partition(".")[0] in {"rulebook", "archives"}:
            yield child
        yield from descendants(child)


def rulebook_lines():
    for module in pkgutil.walk_packages(rulebook.__path__, "rulebook."):
        import_module(module.name)
    core = Shape(Scene, "scene")
    yield from core
    for key, system in SYSTEMS.items():
        yield from (f"{key}: {line}" for line in Shape(system.scene_type, "scene") - core)
    for data in descendants(AddonData):
        if hasattr(data, "addon"):
            place = next(it for it in data.__mro__ if AddonData in it.__bases__)
            yield from Shape(data, f"{data.addon}: {place.__name__}")
    yield from Shape(Event, "event")
    for event in descendants(Event):
        if "kind" in vars(event):
            path = f"event {event.kind}"
            yield from Shape(event, path) - Shape(Event, path) | {path}


def app_lines():
    from archives.portable import records, sections
    from npcs import npc_file

    yield from Shape(records.Manifest, f"archive {records.MANIFEST}")
    for section in sections.SECTIONS:
        yield from Shape(section.record, f"archive {section.file}")
    plain = SYSTEMS["plain"]
    file = json.loads(npc_file.write([npc_file.NpcEntry(plain, plain.profile_type(name="Pip"))]))
    yield from (f"NPC file.{name}" for name in file)
    yield from (f"NPC file.npcs[].{name}" for name in file["npcs"][0])
    yield from Shape(npc_file.Life, "NPC file.npcs[]")
    yield from Shape(npc_file.Web, "NPC file")
    for model in apps.get_models():
        yield from (f"column {it}" for it in model._meta.fields if isinstance(it, JSONField))


def lines():
    return sorted({*rulebook_lines(), *app_lines()})


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    PINNED.write_text("".join(f"{line}\n" for line in lines()), encoding="utf-8")
