"""The 2d20 sheet: one form, which shows a person's fields or a ship's."""

from typing import Any

from crispy_forms.layout import Div, Layout
from django import forms

from npcs.sheets.base import BaseSheetForm
from rulebook.twod20.sheet import (
    NO_SHEET,
    PERSON_FIELDS,
    SCALES,
    SHIP_FIELDS,
    SYSTEMS,
    Sheet,
)


class SheetForm(BaseSheetForm[Sheet]):
    schema = Sheet

    scale = forms.TypedChoiceField(
        label="Person or ship",
        choices=[("", "A person or creature"), *((it, f"A ship of Scale {it}") for it in SCALES)],
        coerce=int,
        empty_value=None,
        required=False,
    )

    def layout(self) -> Layout:
        return Layout(
            Div("scale", "role", css_class="words"),
            Div(Div("attributes", "skills", css_class="ratings"), css_class="for-people"),
            Div(
                Div("crew", "shields", "resistance", css_class="words"),
                Div(*(f"systems__{it}" for it in SYSTEMS), css_class="words systems"),
                Div("departments", css_class="ratings"),
                css_class="for-ships",
            ),
            Div(Div("protection", css_class="for-people"), "personal_threat", css_class="words"),
            Div(
                Div("specializations", css_class="for-people"),
                "values",
                "traits",
                css_class="notes",
            ),
            "attacks",
            "special_rules",
            "escalations",
        )

    def clean(self) -> dict[str, Any]:
        """What is out of sight is no part of the sheet, and cannot be at fault."""
        unseen = PERSON_FIELDS if self.cleaned_data.get("scale") else SHIP_FIELDS[1:]
        for name, empty in self.root.flatten({it: _empty(it) for it in unseen}).items():
            self.errors.pop(name, None)
            self.cleaned_data[name] = empty
        return self.cleaned_data


def _empty(name: str) -> object:
    value = getattr(NO_SHEET, name)
    return value.model_dump() if name == "systems" else value
