"""The OSR+ sheet, in the order of its shorthand."""

from crispy_forms.layout import Div, Layout

from npcs.sheets.base import BaseSheetForm
from rulebook.osrplus.sheet import ATTRIBUTES, Sheet


class SheetForm(BaseSheetForm[Sheet]):
    schema = Sheet

    def layout(self) -> Layout:
        attributes = (Div(name, f"{name}_edge", css_class="attribute") for name in ATTRIBUTES)
        return Layout(
            Div("origin", "calling", "kit", "monster_type", css_class="words"),
            Div(*attributes, css_class="words"),
            Div("hp", "ap", "defence", "mp", "soak", "initiative", "apr", css_class="numbers"),
            "attacks",
            "skills",
            "stance",
            "boss",
            "lines",
        )
