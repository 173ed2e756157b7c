"""A pydantic model, read as the flat list of values that a form asks for.

This reads the model's JSON Schema, where tuples, enums, aliases and `Annotated` all look alike.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

SEPARATOR = "__"

type Spec = dict[str, Any]


@dataclass(frozen=True)
class Slot:
    """One value of a model. A nested model is a slot too, with `parts`."""

    name: str
    spec: Spec
    definitions: Mapping[str, Spec]
    required: bool = False
    nullable: bool = False

    @classmethod
    def of(cls, model: type[BaseModel]) -> Self:
        spec = model.model_json_schema(by_alias=False)
        defaults = {
            name: to_jsonable_python(field.get_default(call_default_factory=True))
            for name, field in model.model_fields.items()
            if not field.is_required()
        }
        return cls("", spec | {"default": defaults}, spec.get("$defs", {}), required=True)

    def inner(self, name: str, spec: Spec, *, required: bool) -> Self:
        """The slot for `spec`, with its references followed and its `| None` noted."""
        spec, nullable = dict(spec), False
        while "$ref" in spec or {"type": "null"} in spec.get("anyOf", ()):
            if "$ref" in spec:
                target = self.definitions[spec.pop("$ref").rpartition("/")[2]]
                spec = {k: v for k, v in target.items() if k not in ("title", "description")} | spec
            else:
                options = [option for option in spec.pop("anyOf") if option != {"type": "null"}]
                spec = (options[0] if len(options) == 1 else {"anyOf": options}) | spec
                nullable = True
        required = required and not nullable
        return replace(self, name=name, spec=spec, required=required, nullable=nullable)

    @property
    def key(self) -> str:
        return self.name.rpartition(SEPARATOR)[2]

    @property
    def label(self) -> str:
        words = self.key.replace("_", " ")
        title: str = self.spec.get("title", words.title())
        return words.capitalize() if title == words.title() else title

    @property
    def default(self) -> Any:
        return self.spec.get("default")

    @property
    def is_model(self) -> bool:
        return "properties" in self.spec

    @property
    def parts(self) -> list[Self]:
        """A model's own slots. Inside one that may be left out, none is required."""
        prefix = self.name + SEPARATOR if self.name else ""
        needed = () if self.nullable else self.spec.get("required", ())
        defaults = {key: {"default": value} for key, value in (self.default or {}).items()}
        return [
            self.inner(prefix + key, spec | defaults.get(key, {}), required=key in needed)
            for key, spec in self.spec["properties"].items()
        ]

    def leaves(self) -> Iterator[Self]:
        """The slots that get a form field. A constant, such as a version, needs none."""
        if self.is_model:
            for part in self.parts:
                yield from part.leaves()
        elif "const" not in self.spec or self.nullable:
            yield self

    def flatten(self, value: Any) -> dict[str, Any]:
        """A stored value, as the initial values of its fields."""
        if not self.is_model:
            return {self.name: value}
        flat: dict[str, Any] = {}
        for part in self.parts:
            if value and part.key in value:
                flat |= part.flatten(value[part.key])
        return flat

    def gather(self, cleaned: Mapping[str, Any], before: Any = None) -> Any:
        """Fields' cleaned values, in the model's shape. What has no field stays as `before`."""
        if not self.is_model:
            return self._filled(cleaned.get(self.name, before))
        if self.nullable and self._is_left_blank(cleaned, before):
            return None
        value = dict(before or {})
        for part in self.parts:
            value[part.key] = part.gather(cleaned, value.get(part.key))
            if value[part.key] is None and not part.nullable:
                del value[part.key]
        return value

    def is_blank(self, value: Any) -> bool:
        """A box or menu always sends something, so there the default counts as blank."""
        is_picked = "enum" in self.spec or self.spec.get("type") == "boolean"
        if is_picked and str(value) == str(self.default or False):
            return True
        return not value.strip() if isinstance(value, str) else value in (None, [], {})

    def _filled(self, value: Any) -> Any:
        if value == "" and (self.nullable or self.default is None):
            return None
        return value if self.nullable else self.spec.get("const", value)

    def _is_left_blank(self, cleaned: Mapping[str, Any], before: Any) -> bool:
        """Untouched, an optional model stays as it was. Else it needs more than its defaults."""
        stored = self.flatten(before)
        values = [(leaf, cleaned.get(leaf.name, stored.get(leaf.name))) for leaf in self.leaves()]
        if before and all(value == stored.get(leaf.name) for leaf, value in values):
            return False
        return all(leaf.is_blank(value) or value == leaf.default for leaf, value in values)
