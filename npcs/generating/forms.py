"""What the GM asks of a generator, and what they make of its words."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import slugify

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.system import AnySystem
from rulebook.core.people.casting import Casting, allowed_levels, cast
from rulebook.core.state.profile import TIERS


class CastingForm(forms.Form):
    """A choice that makes no sense is shown its error, and left to the dice."""

    rank = forms.ChoiceField(required=False)
    role = forms.ChoiceField(required=False)

    def __init__(
        self, system: AnySystem, data: QueryDict, *, open_role: str, open_rank: str
    ) -> None:
        super().__init__(data)
        self.system = system
        self._offer_ranks(open_rank)
        self.offer("role", [("", open_role), *system.roles.labels.items()])
        questions = system.roles.details.get(data.get("role", ""), {})
        self.details = [slugify(question) for question in questions]
        for name, (question, answers) in zip(self.details, questions.items(), strict=True):
            choices = [("", "Any"), *answers.items()]
            self.fields[name] = forms.ChoiceField(label=question, choices=choices, required=False)

    def _offer_ranks(self, open_rank: str) -> None:
        system, levels = self.system, allowed_levels(self.system)
        by_level = [(str(it), f"{system.levels.name} {it}") for it in levels]
        tier_decides = len(levels) == len(TIERS)
        self.offer("rank", [("", open_rank), *TIERS.items(), *([] if tier_decides else by_level)])
        rank = self.fields["rank"]
        rank.label = "Tier" if tier_decides else f"Tier or {system.levels.name}"
        rank.error_messages["invalid_choice"] = (
            f"Choose a tier, or a number from {levels[0]} to {levels[-1]}."
        )

    def offer(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def chosen(self, name: str) -> str:
        self.is_valid()
        return str(self.cleaned_data.get(name, ""))

    def chosen_role(self) -> str:
        """With its details, as a generator takes it."""
        return ":".join(filter(None, map(self.chosen, ["role", *self.details])))

    def allows(self, casting: Casting) -> bool:
        """Whether these choices could have given that."""
        ranks, role = {"", casting.tier, str(casting.level)}, self.chosen_role()
        return self.chosen("rank") in ranks and role in {"", casting.role}

    def wishes(self) -> dict[str, Any]:
        """The tier or the level, and the role, as the rulebook's generators take them."""
        rank = self.chosen("rank")
        ranked = {"level": int(rank)} if rank.isdigit() else {"tier": rank}
        return {**ranked, "role": self.chosen_role()}

    def cast(self, dice: Dice) -> Casting:
        return cast(self.system, dice, **self.wishes())


def _passage(
    help_text: str, max_length: int = limits.LINE, label: str | None = None
) -> forms.Field:
    return forms.CharField(
        label=label,
        required=False,
        max_length=max_length,
        help_text=help_text,
        widget=forms.Textarea({"rows": 2}),
    )


class WordsForm(forms.Form):
    name = forms.CharField(
        max_length=limits.NAME, widget=forms.TextInput({"autocomplete": "off", "class": "heading"})
    )
    calling = forms.CharField(
        required=False,
        max_length=limits.NAME,
        help_text="Public",
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    look = _passage("Public", limits.NOTE)
    manner = _passage("Private")
    want = _passage("Private", label="Wants")
    secret = _passage("Private")
    tags = _passage("One to a line", limits.NOTE, label="Story tags")

    def clean_tags(self) -> list[str]:
        tags = [line.strip() for line in self.cleaned_data["tags"].splitlines() if line.strip()]
        if len(tags) > limits.ROWS:
            raise forms.ValidationError(f"An NPC can have {limits.ROWS} story tags at most.")
        if any(len(tag) > limits.NAME for tag in tags):
            raise forms.ValidationError(f"A story tag can have {limits.NAME} characters at most.")
        return tags
