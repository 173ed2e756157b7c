"""What every system's sheet form shares."""

from contextlib import suppress
from typing import Any

import pydantic
from django import forms

from campaign.schema_forms import RowsField, SchemaForm
from campaign.schema_forms.rows import TypedRows
from rulebook.core.state.profile import Sheet


class BaseSheetForm[S: Sheet](SchemaForm[S]):
    prefix = "sheet"
    # A sheet may be left out, and the browser must not insist on fields that are out of sight.
    use_required_attribute = False

    @staticmethod
    def opened(profile: Any, sheet: S) -> S:
        """A stored sheet as the form starts from it."""
        return sheet

    @staticmethod
    def completed(profile: Any, sheet: S) -> S:
        """A typed sheet as it is previewed and stored."""
        return sheet

    def draft(self) -> S | None:
        """The sheet so far, leaving out whatever is half typed."""
        values = self.root.gather(readable(self), self._before)
        return without_faults(self.schema, values)


def readable(form: forms.BaseForm) -> dict[str, Any]:
    """The cleaned value of each field that has one, and of each good row in those that don't."""
    values = {}
    for bound in form:
        typed = bound.data
        if isinstance(bound.field, RowsField):
            typed = TypedRows(row for row in typed if _is_clean(bound.field, row))
        with suppress(forms.ValidationError):
            values[bound.name] = bound.field.clean(typed)
    return values


def _is_clean(field: RowsField, row: dict[str, Any]) -> bool:
    try:
        field.clean(TypedRows([row]))
    except forms.ValidationError:
        return False
    return True


def without_faults[M: pydantic.BaseModel](schema: type[M], values: dict[str, Any]) -> M | None:
    """The model, with defaults in place of the values that it refuses, if that is enough."""
    try:
        return schema.model_validate(values, by_name=True)
    except pydantic.ValidationError as failure:
        faulty = {error["loc"][0] for error in failure.errors() if error["loc"]}
    rest = {name: value for name, value in values.items() if name not in faulty}
    return without_faults(schema, rest) if len(rest) < len(values) else None
