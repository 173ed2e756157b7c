"""The game editor's form, and the one that takes a game's file."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout, Row
from django import forms
from django.db import transaction
from django.http import QueryDict
from pydantic import ValidationError

from campaign.decoding import text_of
from campaign.forms.merging import MergingForm
from campaign.schema_forms import RowsField, SchemaForm, TextField
from campaign.schema_forms.form import Folded
from games.holders import Holder
from rulebook.core.model import explain
from rulebook.core.refusals import Refusal
from rulebook.games import files
from rulebook.games.checking import faults, with_ids
from rulebook.games.definition import Game

ON_SHEETS = ("fields", "tracks")


class IdInput(forms.TextInput):
    """Sheets hold their values by id, so one that has been saved stays as it is."""

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        more = {"readonly": value in self.attrs["saved"], "placeholder": "from the label"}
        context = super().get_context(name, value, (attrs or {}) | more)
        del context["widget"]["attrs"]["saved"]
        return context


class GameForm(MergingForm, SchemaForm[Game]):
    schema = Game
    use_required_attribute = False

    bring_back = forms.MultipleChoiceField(
        label="Bring back",
        help_text="You removed these. Their values are still on the sheets.",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, data: QueryDict | None, game: Game, *, is_saved: bool = True) -> None:
        self.retired = {
            name: [it for it in getattr(game, name) if it.retired] for name in ON_SHEETS
        }
        super().__init__(data, instance=_in_use(game))
        self.remember(_parts(game))
        choices = [(it.id, it.label) for own in self.retired.values() for it in own]
        self.fields["bring_back"].choices = choices  # type: ignore[attr-defined]
        if not choices:
            del self.fields["bring_back"]
        for name in (*ON_SHEETS, "pools"):
            rows = self.fields[name]
            assert isinstance(rows, RowsField)
            saved = {it.id for it in getattr(game, name) if is_saved}
            rows.cells["id"].widget = IdInput({"saved": saved})

    def layout(self) -> Layout:
        return Layout(
            "name",
            *("tracks", "fields", *(["bring_back"] if "bring_back" in self.fields else [])),
            Fieldset("Fights", Row("defence", "initiative", "attack"), "conditions"),
            Folded(
                "More about fights",
                Row("advantage", "disadvantage", "turns"),
                Row("critical", "fumble", "armour"),
                "best_die",
            ),
            "rolls",
            "pools",
            Fieldset(
                "Levels", Row("level__label", "level__also", "level__notable", "level__major")
            ),
            Folded(
                "More about levels, tags and people",
                Row("level__highest", "level__field", "worth"),
                Row("tiers__minor", "tiers__notable", "tiers__major"),
                Row("tag_grant", "tags"),
                Div(Row("genre", "bestiary"), "credit"),
            ),
        )

    def _post_clean(self) -> None:
        super()._post_clean()
        if self.errors:
            return
        retired = [it for own in self.retired.values() for it in own]
        wanted = self.cleaned_data.get("bring_back", ())
        lists = {
            name: [
                *getattr(self.validated, name),
                *(it.model_copy(update={"retired": False}) for it in own if it.id in wanted),
            ]
            for name, own in self.retired.items()
        }
        try:
            self.validated = with_ids(self.validated.model_copy(update=lists), retired)
        except ValidationError as error:
            self.add_error(None, explain(error))
            return
        for place, fault in faults(self.validated):
            self.add_error_at(place, fault)

    def describe(self, part: str, stored: Any) -> str:
        if isinstance(stored, list):
            return ", ".join(it["label"] if isinstance(it, dict) else it for it in stored)
        return super().describe(part, stored)

    @transaction.atomic
    def save_in(self, holder: Holder) -> bool:
        """What this GM changed, laid over the game as it now is."""
        holder.lock()
        typed, stored = _parts(self.validated), _parts(holder.game)
        changes = {part: typed[part] for part in self.parts_to_save(typed, stored)}
        if self.clashes:
            return False
        try:
            holder.change_to(files.checked(stored | changes))
        except Refusal as refusal:
            self.add_error(None, str(refusal))
        return not self.errors


def _in_use(game: Game) -> Game:
    lists = {name: [it for it in getattr(game, name) if not it.retired] for name in ON_SHEETS}
    return game.model_copy(update=lists)


def _parts(game: Game) -> dict[str, Any]:
    return _in_use(game).model_dump(mode="json")


class FileForm(forms.Form):
    upload = forms.FileField(label="A game’s file", required=False)
    text = TextField(label="Or its text", required=False, strip=False)

    def clean(self) -> None:
        """A file that is refused is left in the box, where it can be mended."""
        upload, text = self.cleaned_data.get("upload"), self.cleaned_data.get("text", "")
        try:
            if upload:
                text = text_of(upload.read(4 * files.MOST_CHARACTERS))
                self.data = {"text": text if len(text) <= files.MOST_CHARACTERS else ""}
            if not (text.strip() or self.errors):
                raise Refusal("Choose a file, or paste its text.")
            self.game = files.read(text)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
