"""The form field for each kind of value."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ImproperlyConfigured

from campaign.schema_forms.rows import RowsField
from campaign.schema_forms.slots import Slot

LONGEST_LINE = 1000


class TextField(forms.CharField):
    """Browsers send each line break as two characters, having counted it as one."""

    widget = forms.Textarea(attrs={"rows": 4})

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ListField(forms.CharField):
    """Several short texts in one box, with commas between them."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return [it.strip() for it in super().clean(value).split(",") if it.strip()]


def field_for(slot: Slot) -> forms.Field:
    options: dict[str, Any] = {
        "label": slot.label,
        "help_text": slot.spec.get("description", ""),
        "initial": slot.default,
        # An unticked box is an answer, and so is an empty list.
        "required": slot.required and slot.spec.get("type") not in ("boolean", "array", "object"),
    }
    field = ListField(**options) if "in_one_box" in slot.spec else _field_for(slot, options)
    if placeholder := slot.spec.get("placeholder"):
        field.widget.attrs["placeholder"] = placeholder
    return field


def _field_for(slot: Slot, options: dict[str, Any]) -> forms.Field:
    match slot.spec:
        case {"enum": _}:
            return _choice(slot, options)
        case {"const": only}:
            return _choice(replace(slot, spec=slot.spec | {"enum": [only]}), options)
        case {"type": "boolean"} if slot.nullable:
            return forms.NullBooleanField(**options)
        case {"type": "boolean"}:
            return forms.BooleanField(**options)
        case {"type": "integer"}:
            return forms.IntegerField(**_limits(slot), **options)
        case {"type": "number"}:
            return forms.FloatField(**options)
        case {"type": "string"}:
            longest = slot.spec.get("maxLength")
            kind = TextField if (longest or 0) > LONGEST_LINE else forms.CharField
            return kind(max_length=longest, **options)
        case {"type": "array", "items": _}:
            return _list(slot, options)
        case {"type": "object"}:
            return _mapping(slot, options)
    raise ImproperlyConfigured(f"No form field fits {slot.name!r}. Declare one, or exclude it.")


def _limits(slot: Slot) -> dict[str, Any]:
    above, below = slot.spec.get("exclusiveMinimum"), slot.spec.get("exclusiveMaximum")
    return {
        "min_value": slot.spec.get("minimum") if above is None else above + 1,
        "max_value": slot.spec.get("maximum") if below is None else below - 1,
    }


def _choices(slot: Slot, labels: dict[Any, str]) -> dict[str, Any]:
    values = {str(value): value for value in slot.spec["enum"]}
    named = {str(value): label for value, label in labels.items()}
    choices = [(text, named.get(text, text.replace("_", " ").capitalize())) for text in values]
    return {"choices": choices, "coerce": lambda choice: values.get(str(choice))}


def _choice(slot: Slot, options: dict[str, Any]) -> forms.Field:
    options |= _choices(slot, slot.spec.get("labels", {}))
    if (slot.nullable or slot.default is None) and "" not in slot.spec["enum"]:
        options["choices"].insert(0, ("", "—"))
    return forms.TypedChoiceField(empty_value="" if "" in slot.spec["enum"] else None, **options)


def _list(slot: Slot, options: dict[str, Any]) -> forms.Field:
    item = slot.inner("", slot.spec["items"], required=True)
    if "enum" in item.spec:
        choices = _choices(item, slot.spec.get("labels", {}))
        return forms.TypedMultipleChoiceField(
            widget=forms.CheckboxSelectMultiple, **choices, **options
        )
    if not item.is_model:
        item = item.inner("value", item.spec | {"title": slot.label}, required=True)
    return RowsField(item, _cells(item), is_ordered="ordered" in slot.spec, **options)


def _mapping(slot: Slot, options: dict[str, Any]) -> forms.Field:
    """Rows of a name and a value. `json_schema_extra={"columns": [...]}` heads the two."""
    name_title, value_title = slot.spec.get("columns", ("Name", "Value"))
    names = slot.spec.get("propertyNames", {}) | {"labels": slot.spec.get("labels", {})}
    values = [*slot.spec.get("patternProperties", {}).values()]
    value = values[0] if values else slot.spec["additionalProperties"]
    properties = {
        "name": {"type": "string"} | names | {"title": name_title},
        "value": value | {"title": value_title},
    }
    pair = slot.inner("", {"properties": properties, "required": [*properties]}, required=True)
    return RowsField(pair, _cells(pair), is_mapping=True, **options)


def _cells(row: Slot) -> dict[str, forms.Field]:
    return {leaf.name: field_for(leaf) for leaf in row.leaves()}
