"""The form itself: fields from a pydantic model in, a validated model out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, ClassVar

import pydantic
from crispy_forms.helper import FormHelper
from crispy_forms.layout import Fieldset, Layout, LayoutObject, Row
from django import forms
from django.template.loader import render_to_string
from pydantic_core import ErrorDetails

from campaign.schema_forms.fields import field_for
from campaign.schema_forms.rows import RowsField
from campaign.schema_forms.slots import SEPARATOR, Slot

WORDING = {
    "missing": "This field is required.",
    "too_long": "At most {max_length} fit here.",
    "too_short": "Give at least {min_length}.",
    "string_pattern_mismatch": "That is not written the way this field needs.",
}


class SchemaForm[Model: pydantic.BaseModel](forms.Form):
    """A subclass names its `schema`. Once `is_valid()`, the model is in `validated`.

    A nested model's fields are named `outer__inner`. A declared field replaces the one of its
    name, and what is in `exclude` keeps the value it has in `instance`. Override `layout()` to
    arrange the fields; `{% crispy form %}` renders them without a `<form>` tag.
    """

    schema: type[Model]
    exclude: ClassVar[tuple[str, ...]] = ()
    root: ClassVar[Slot]
    validated: Model

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if schema := vars(cls).get("schema"):
            cls.root = Slot.of(schema)
            declared: dict[str, forms.Field] = {}
            for base in reversed(cls.__mro__):
                declared |= vars(base).get("declared_fields", {})
            made = {
                leaf.name: declared.get(leaf.name) or field_for(leaf)
                for leaf in cls.root.leaves()
                if not {leaf.name, leaf.name.partition(SEPARATOR)[0]} & set(cls.exclude)
            }
            cls.declared_fields = made | cls.declared_fields

    def __init__(self, *args: Any, instance: Model | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance = instance
        self._before = (
            instance.model_dump(mode="json", round_trip=True, by_alias=False) if instance else {}
        )
        self.initial = self.root.flatten(self._before) | dict(self.initial)

    @property
    def helper(self) -> FormHelper:
        helper = FormHelper()
        helper.render_unmentioned_fields = True
        helper.layout = self.layout()
        return helper

    def layout(self) -> Layout:
        """The model's order, with numbers side by side and a heading over each nested model."""
        return Layout(*self._arranged(self.root))

    def _arranged(self, model: Slot) -> Iterator[Any]:
        numbers: list[str] = []
        for part in model.parts:
            if isinstance(self.fields.get(part.name), forms.IntegerField):
                numbers.append(part.name)
                continue
            if numbers:
                yield Row(*numbers)
                numbers = []
            if part.name in self.fields:
                yield part.name
            elif part.is_model and (inside := list(self._arranged(part))):
                yield Fieldset(part.label, *inside)
        if numbers:
            yield Row(*numbers)

    def _post_clean(self) -> None:
        if self.errors:
            return
        try:
            values = self.root.gather(self.cleaned_data, self._before)
            self.validated = self.schema.model_validate(values, by_name=True)
        except pydantic.ValidationError as failure:
            for error in failure.errors():
                self._report(error)

    def _report(self, error: ErrorDetails) -> None:
        message = error["msg"].removeprefix("Value error, ")
        if wording := WORDING.get(error["type"]):
            message = wording.format_map(error.get("ctx", {}))
        self.add_error_at(error["loc"], message)

    def add_error_at(self, place: tuple[int | str, ...], message: str) -> None:
        """On the field that holds that place in the model."""
        for depth in range(len(place), 0, -1):
            name = SEPARATOR.join(map(str, place[:depth]))
            if field := self.fields.get(name):
                if isinstance(field, RowsField) and (inside := place[depth:]):
                    message = f"{field.describe(inside)}: {message}"
                self.add_error(name, message)
                return
        words = " ".join(map(str, place)).replace("_", " ").capitalize()
        self.add_error(None, f"{words}: {message}" if words else message)


class Folded(LayoutObject):  # type: ignore[misc]
    """Fields that few need, which open by themselves to show an error."""

    def __init__(self, summary: str, *fields: Any) -> None:
        self.summary, self.fields = summary, list(fields)

    def render(self, form: forms.Form, context: Any, template_pack: str, **kwargs: Any) -> str:
        fields = self.get_rendered_fields(form, context, template_pack, **kwargs)
        shown = {"summary": self.summary, "fields": fields, "is_open": bool(form.errors)}
        return render_to_string("retinue/layout/folded.html", shown)


@lru_cache(maxsize=50)
def form_for[Model: pydantic.BaseModel](schema: type[Model]) -> type[SchemaForm[Model]]:
    """The form for a model that needs no field or layout of its own."""
    return type(f"{schema.__name__}Form", (SchemaForm,), {"schema": schema})
