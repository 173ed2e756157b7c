"""One form field made of rows that the user adds and removes."""

import re
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

from django import forms
from django.core.exceptions import ValidationError
from django.forms.widgets import Script

from campaign.schema_forms.slots import Slot


class TypedRows(list[dict[str, Any]]):
    """Rows as the browser sent them, as opposed to a stored value."""


class RowsWidget(forms.Widget):
    """Inputs are named `<field>-<row>-<cell>`. Rows count in the order sent, gaps and all."""

    template_name = "retinue/widgets/rows.html"
    use_fieldset = True

    class Media:
        css = {"all": ["editor.css"]}
        js = [Script("forms.js", type="module")]

    def __init__(self, row: Slot, cells: dict[str, forms.Field], *, is_ordered: bool) -> None:
        super().__init__()
        self.cells, self.is_ordered = cells, is_ordered
        self.slots = list(row.leaves())

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> TypedRows:
        pattern = re.compile(rf"{re.escape(name)}-\d+(?=-)")
        prefixes = dict.fromkeys(found[0] for key in data if (found := pattern.match(key)))
        rows = [self._typed(data, files, prefix) for prefix in prefixes]
        return TypedRows(row for row in rows if not self._is_blank(row))

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False

    def id_for_label(self, id_: str) -> str:
        return ""

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        rows = value or [self._blank_row()]
        # Rows may hold rows, so each depth has a placeholder of its own.
        placeholder = f"__row{name.count('-')}__"
        return {
            "name": name,
            "id": (attrs or {}).get("id", ""),
            "rows": [self._inputs(f"{name}-{number}", row) for number, row in enumerate(rows)],
            "placeholder": placeholder,
            "is_ordered": self.is_ordered,
            "new_row": self._inputs(f"{name}-{placeholder}", self._blank_row()),
        }

    def _typed(self, data: Mapping[str, Any], files: Any, prefix: str) -> dict[str, Any]:
        return {
            name: cell.widget.value_from_datadict(data, files, f"{prefix}-{name}")
            for name, cell in self.cells.items()
        }

    def _is_blank(self, row: dict[str, Any]) -> bool:
        return all(slot.is_blank(row[slot.name]) for slot in self.slots)

    def _blank_row(self) -> dict[str, Any]:
        return {slot.name: slot.default for slot in self.slots if slot.is_blank(slot.default)}

    def _inputs(self, prefix: str, row: dict[str, Any]) -> list[dict[str, Any]]:
        return [
            {
                "label": cell.label,
                "kind": getattr(cell.widget, "input_type", "long"),
                "is_group": cell.widget.use_fieldset,
                "is_folded": any("folded" in it.spec for it in self.slots if it.name == name),
                "html": cell.widget.render(
                    f"{prefix}-{name}", cell.prepare_value(row.get(name)), _hint(cell)
                ),
            }
            for name, cell in self.cells.items()
        ]


def _hint(cell: forms.Field) -> dict[str, Any]:
    """An empty number stands for its default, so show that."""
    has_default = isinstance(cell, forms.IntegerField) and cell.initial is not None
    return {"placeholder": str(cell.initial)} if has_default else {}


class RowsField(forms.Field):
    """Cleans to a list, or to a dict if its rows are each a `name` and a `value`."""

    def __init__(
        self,
        row: Slot,
        cells: dict[str, forms.Field],
        *,
        is_mapping: bool = False,
        is_ordered: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(widget=RowsWidget(row, cells, is_ordered=is_ordered), **options)
        self.row = row
        self.cells = cells
        self.is_mapping = is_mapping

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Each form has cells of its own, as it has fields."""
        copied: Self = super().__deepcopy__(memo)
        copied.cells = copied.widget.cells = deepcopy(self.cells, memo)
        return copied

    def prepare_value(self, value: Any) -> TypedRows:
        if isinstance(value, TypedRows):
            return value
        if self.is_mapping:
            value = [{"name": name, "value": each} for name, each in (value or {}).items()]
        return TypedRows(self.row.flatten(each) for each in value or ())

    def to_python(self, value: Any) -> list[Any] | dict[Any, Any]:
        rows, errors = [], []
        for number, typed in enumerate(self.prepare_value(value), start=1):
            cleaned = {}
            for name, cell in self.cells.items():
                try:
                    cleaned[name] = cell.clean(typed.get(name))
                except ValidationError as error:
                    errors += [f"{self._place(number, name)}: {text}" for text in error.messages]
            rows.append(self.row.gather(cleaned))
        if errors:
            raise ValidationError(errors)
        return _as_mapping(rows) if self.is_mapping else rows

    def has_changed(self, initial: Any, data: Any) -> bool:
        before, after = self.prepare_value(initial), self.prepare_value(data)
        return len(before) != len(after) or any(
            cell.has_changed(old.get(name), new.get(name))
            for old, new in zip(before, after, strict=True)
            for name, cell in self.cells.items()
        )

    def describe(self, location: tuple[int | str, ...]) -> str:
        """Where in the rows pydantic found fault, in the user's words."""
        first, *rest = location
        if self.is_mapping or isinstance(first, str):
            return str(first)
        return self._place(first + 1, str(rest[0]) if rest else "")

    def _place(self, number: int, name: str) -> str:
        if len(self.cells) > 1 and name in self.cells:
            return f"Row {number}, {self.cells[name].label}"
        return f"Row {number}"


def _as_mapping(rows: list[dict[str, Any]]) -> dict[Any, Any]:
    counts = Counter(row["name"] for row in rows)
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise ValidationError([f"“{name}” is listed more than once." for name in repeated])
    return {row["name"]: row.get("value") for row in rows}
