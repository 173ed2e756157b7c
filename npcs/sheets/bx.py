"""The B/X sheet, in the order of a stat block."""

from typing import Any

from crispy_forms.layout import HTML, Div, Fieldset, Layout
from django import forms

from npcs.sheets.base import BaseSheetForm
from rulebook.bx import classes
from rulebook.bx.damage import Damage
from rulebook.bx.sheet import Saves, Scores, Sheet


def _hint(text: str) -> HTML:
    return HTML(f'<p class="helptext">{text}</p>')


class SheetForm(BaseSheetForm[Sheet]):
    schema = Sheet
    exclude = ("band",)

    # A number that follows from the level is an empty box, so it changes when the level does.
    opened = staticmethod(classes.left_to_follow)
    completed = staticmethod(classes.spelled_out)

    def clean_attacks(self) -> list[dict[str, Any]]:
        """Damage that an import left in words may stay so. The table then asks for it."""
        attacks: list[dict[str, Any]] = self.cleaned_data["attacks"]
        stored = {it.damage for it in self.instance.attacks} if self.instance else set()
        for damage in (it.get("damage") for it in attacks):
            if damage and damage not in stored and not Damage.read(damage):
                raise forms.ValidationError(
                    f"“{damage}” is not a damage roll. Write it like 2d6, 1d6+1, 2-8 or 3, "
                    "and put anything else under “Also”."
                )
        return attacks

    def layout(self) -> Layout:
        saves = (f"saves__{name}" for name in Saves.model_fields)
        scores = (f"scores__{name}" for name in Scores.model_fields)
        return Layout(
            Div("calling", "alignment", "movement", css_class="words"),
            Div("ac", "hit_dice", "hp", "thac0", "morale", "xp", css_class="numbers"),
            _hint(
                "AC and THAC0 are descending: take an ascending AC or a bonus from 19. Write HD "
                "like 2, 1-1, 3+1* or ½. An empty THAC0 or XP follows the class and level, or "
                "else the HD, as the stat block shows. Hit points and spells do not."
            ),
            "fixed_hp",
            "attacks",
            _hint("Tick “Instead” on an attack that it makes in place of those above."),
            Fieldset(
                "Saving throws",
                Div(*saves, css_class="numbers"),
                Div("save_as", "magic_save", css_class="words"),
                _hint(
                    "Give all five, or a class and level like F3, Elf 1 or NH. "
                    "With neither, they follow as THAC0 does."
                ),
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
