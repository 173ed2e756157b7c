"""The B/X sheet, in the order of a stat block."""

from crispy_forms.layout import HTML, Div, Fieldset, Layout

from npcs.sheets.base import BaseSheetForm
from rulebook.bx.sheet import Saves, Scores, Sheet


def _hint(text: str) -> HTML:
    return HTML(f'<p class="helptext">{text}</p>')


class SheetForm(BaseSheetForm[Sheet]):
    schema = Sheet
    exclude = ("band",)

    def layout(self) -> Layout:
        saves = (f"saves__{name}" for name in Saves.model_fields)
        scores = (f"scores__{name}" for name in Scores.model_fields)
        return Layout(
            Div("calling", "alignment", "movement", css_class="words"),
            Div("ac", "hit_dice", "hp", "thac0", "morale", "xp", css_class="numbers"),
            _hint(
                "AC and THAC0 are descending: take an ascending AC or a bonus from 19. Write HD "
                "like 2, 1-1, 3+1* or ½. An empty THAC0 or XP follows from the HD or class."
            ),
            "fixed_hp",
            "attacks",
            _hint("Tick “Instead” on an attack that it makes in place of those above."),
            Fieldset(
                "Saving throws",
                Div(*saves, css_class="numbers"),
                Div("save_as", "magic_save", css_class="words"),
                _hint("Give all five, or a class and level like F3, Elf 1 or NH, or neither."),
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
