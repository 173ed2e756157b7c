"""The B/X sheet, in the order of a stat block."""

from crispy_forms.layout import Div, Fieldset, Layout

from npcs.sheets.base import BaseSheetForm
from rulebook.bx.sheet import Saves, Scores, Sheet


class SheetForm(BaseSheetForm[Sheet]):
    schema = Sheet
    exclude = ("band",)

    def layout(self) -> Layout:
        saves = (f"saves__{name}" for name in Saves.model_fields)
        scores = (f"scores__{name}" for name in Scores.model_fields)
        return Layout(
            Div("calling", "alignment", "movement", css_class="words"),
            Div("ac", "hit_dice", "hp", "thac0", "morale", "xp", css_class="numbers"),
            "fixed_hp",
            "attacks",
            Fieldset(
                "Saving throws",
                Div(*saves, css_class="numbers"),
                Div("save_as", "magic_save", css_class="words"),
            ),
            Fieldset(
                "For a monster",
                Div("appearing", "treasure_type", "harmed_only_by", css_class="words"),
                Div("ac_note", "morale_note", "xp_note", css_class="words"),
            ),
            "abilities",
            Fieldset("For an adventurer", Div(*scores, css_class="numbers"), "experience", "gear"),
            "spells",
            "magic_items",
        )
