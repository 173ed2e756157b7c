"""Which band the GM is asking for."""

from django import forms

from rulebook.bx import rivals
from rulebook.core.dice import Dice


def _whole_number(
    least: int, most: int, refusal: str, *, label: str, help_text: str
) -> forms.IntegerField:
    return forms.IntegerField(
        required=False,
        min_value=least,
        max_value=most,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], refusal),
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        label=label,
        help_text=help_text,
    )


class BandForm(forms.Form):
    kind = forms.ChoiceField(
        label="Party",
        choices=rivals.KINDS,
        help_text="Basic is levels 1 to 3, and Expert 3 to 12.",
        error_messages={"invalid_choice": "A rival party is Basic or Expert."},
    )
    size = _whole_number(
        1, rivals.LARGEST, rivals.BAD_SIZE, label="Size", help_text="Leave empty to roll it."
    )
    seed = _whole_number(
        0, rivals.HIGHEST_SEED, rivals.BAD_SEED, label="Seed", help_text="Type one to see it again."
    )

    def band(self) -> rivals.Band:
        kind, size, seed = (self.cleaned_data[it] for it in ("kind", "size", "seed"))
        return rivals.roll_band(kind, rivals.new_seed(Dice()) if seed is None else seed, size)


class ShownBandForm(BandForm):
    """A band that the page has shown."""

    def clean_seed(self) -> int:
        seed: int | None = self.cleaned_data["seed"]
        if seed is None:
            raise forms.ValidationError(rivals.BAD_SEED)
        return seed
