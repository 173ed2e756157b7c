"""The Q* builder. Its budgets are the guidelines beside the editor."""

from collections.abc import Mapping
from typing import Any

from crispy_forms.layout import HTML, Div, Fieldset, Layout
from django.utils.html import format_html, format_html_join

from campaign.schema_forms import RowsField
from npcs.sheets.base import BaseSheetForm
from rulebook.qstar.abilities import ATTRIBUTE_OF, ATTRIBUTES, title
from rulebook.qstar.features import ACQUISITIONS, STATISTICS, Change, Feature, Flaw, Perk
from rulebook.qstar.sheet import Sheet

SUGGESTED = {"traits": Feature.suggested, "perks": Perk.suggested, "flaws": Flaw.suggested}
SUPPLIES = ("loot", "credits", "ammunition", "meat", "hides")
HINTS = {
    "attacks": "A natural attack is part of the body, and never drops.",
    "drops__items": "Its weapons and named armour drop too, and ammo for any ranged weapon.",
}


class SheetForm(BaseSheetForm[Sheet]):
    schema = Sheet
    exclude = ("difficulty",)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, suggested in SUGGESTED.items():
            self._suggest(name, suggested)
        for name in (*STATISTICS, *ACQUISITIONS):
            self.fields[f"adjustments__{name}"].label = f"{title(name)} ±"
        for name, hint in HINTS.items():
            self.fields[name].help_text = hint

    def _suggest(self, name: str, suggested: Mapping[str, Change]) -> None:
        rows = self.fields[name]
        assert isinstance(rows, RowsField)
        rows.cells["name"].label = title(name.removesuffix("s"))
        if offered := ", ".join(f"{it} ({change})" for it, change in suggested.items()):
            rows.cells["name"].widget.attrs["list"] = f"suggested-{name}"
            rows.help_text = f"These need only their name: {offered}."

    def layout(self) -> Layout:
        return Layout(
            Div("role", "race", css_class="words"),
            "animal",
            Div(*map(_column, ATTRIBUTES), css_class="words"),
            Fieldset(
                "Plus or minus, on what the Difficulty gives",
                _numbers("adjustments", STATISTICS),
                _numbers("adjustments", ACQUISITIONS),
            ),
            "attacks",
            Div("armour", "reduction", css_class="words"),
            *("traits", "perks", "flaws", "languages"),
            *(HTML(_suggestions(name, suggested)) for name, suggested in SUGGESTED.items()),
            Fieldset(
                "What it drops", _numbers("drops", SUPPLIES), "drops__items", "drops__nothing"
            ),
            "lines",
        )


def _column(attribute: str) -> Div:
    """An attribute, over the skills that it governs."""
    skills = (f"skills__{skill}" for skill, its in ATTRIBUTE_OF.items() if its == attribute)
    return Div(f"attributes__{attribute}", *skills, css_class="ladder")


def _numbers(group: str, names: tuple[str, ...]) -> Div:
    return Div(*(f"{group}__{name}" for name in names), css_class="numbers")


def _suggestions(name: str, suggested: Mapping[str, Change]) -> str:
    options = format_html_join("", '<option value="{}">{}</option>', suggested.items())
    return format_html('<datalist id="suggested-{}">{}</datalist>', name, options)
