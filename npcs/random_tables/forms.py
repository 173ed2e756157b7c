"""The form that takes a paste or files, and the editor's."""

from hashlib import blake2s
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from campaign.forms.merging import MergingForm
from campaign.schema_forms import TextField
from npcs.models import StoredRandomTable
from npcs.random_tables import reading
from npcs.random_tables.holders import Holder
from npcs.random_tables.preview import check_against
from npcs.random_tables.reading import lists
from npcs.random_tables.reading.columns import COLUMNS
from npcs.random_tables.reading.ranges import usual_dice
from rulebook.core import limits
from rulebook.core.model import refusing_invalid
from rulebook.core.random_tables.model import PURPOSES, RandomTable, formula_of, free_name, nestable
from rulebook.core.refusals import Refusal


class ImportForm(forms.Form):
    """The paste and the files are sent again to be saved, so nothing is stored for a preview."""

    text = TextField(
        label="Paste a list or a table",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "dir": "auto", "autofocus": True}),
    )
    columns = forms.ChoiceField(label="Several columns", choices=COLUMNS, required=False)

    def __init__(
        self, data: QueryDict | None, files: MultiValueDict[str, UploadedFile[Any]], holder: Holder
    ) -> None:
        super().__init__(data)
        self.holder, self.uploads = holder, files.getlist("uploads")
        self.reading, self.previewed = reading.Reading(), ""

    def clean(self) -> None:
        text, columns = self.cleaned_data.get("text", ""), self.cleaned_data.get("columns", "")
        sources = [reading.Source("", text)] if text.strip() else []
        sources += [reading.Source(it.name or "", it.read()) for it in self.uploads]
        try:
            self.reading = reading.read(sources, columns)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        self.previewed = blake2s(repr((sources, columns)).encode()).hexdigest()
        here = self.holder.by_name()
        taken = {*here, *(it.name.casefold() for it in self.reading.found)}
        for at, found in enumerate(self.reading.found):
            if not found.is_named and found.name.casefold() in here:
                found.name = free_name(reading.UNNAMED, taken)
                taken.add(found.name.casefold())
            if self.is_as_previewed:
                found.name = nestable(self.data.get(f"name-{at}", "")) or found.name
                found.is_wanted = f"keep-{at}" in self.data
        check_against(self.reading, here)

    @property
    def is_as_previewed(self) -> bool:
        return self.data.get("previewed") == self.previewed

    def save(self) -> tuple[list[StoredRandomTable], int]:
        if not self.is_as_previewed:
            raise Refusal("That has changed since the preview. Look it over, and save again.")
        with refusing_invalid():
            wanted = [
                RandomTable.model_validate(dict(it.random_table) | {"name": it.name})
                for it in self.reading.found
                if it.random_table and it.is_wanted
            ]
        if not wanted:
            raise Refusal("Tick at least one random table to save.")
        return self.holder.add(wanted)


class RandomTableForm(MergingForm):
    name = forms.CharField(max_length=limits.NAME)
    rows = TextField(
        help_text="One to a line. To number a row, begin it with “3:” or “4–6:”. "
        "A row can hold dice, and [[Another random table]].",
        widget=forms.Textarea({"rows": 14, "dir": "auto"}),
    )
    dice = forms.CharField(
        max_length=limits.NAME, required=False, help_text="Leave it empty to go by the rows."
    )
    is_deck = forms.BooleanField(
        label="A deck, which repeats nothing until it is shuffled", required=False
    )
    purpose = forms.ChoiceField(
        label="Stands in for", choices=[("", "Nothing"), *PURPOSES.items()], required=False
    )
    level = forms.IntegerField(
        label="Dungeon level",
        help_text="For wandering monsters. Leave it empty for any level.",
        min_value=1,
        max_value=limits.LEVEL,
        required=False,
    )

    def __init__(self, data: QueryDict | None, stored: StoredRandomTable) -> None:
        parts = _parts(stored.random_table)
        super().__init__(data, initial=parts)
        self.stored = stored
        self.remember(parts)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if not set(name).isdisjoint("[]"):
            raise forms.ValidationError("With square brackets in its name, it could not be nested.")
        return name

    def clean_dice(self) -> str:
        dice = usual_dice(self.cleaned_data["dice"])
        try:
            formula_of(dice or "d6")
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        return dice

    def save_in(self, holder: Holder) -> bool:
        """What this GM changed, laid over the random table as it now is."""
        try:
            with transaction.atomic():
                holder.lock()
                self.stored.refresh_from_db()
                now, typed = _parts(self.stored.random_table), self.cleaned_data
                changes = {part: typed[part] for part in self.parts_to_save(typed, now)}
                if changes and not self.clashes:
                    holder.change(self.stored, _made_of(now | changes))
        except Refusal as refusal:
            self.add_error(None, str(refusal))
        return not (self.errors or self.clashes)


def _parts(random_table: RandomTable) -> dict[str, Any]:
    dice, rows = lists.written(random_table)
    plain = random_table.model_dump(include={"name", "is_deck", "purpose"})
    return plain | {"dice": dice, "rows": rows.strip(), "level": random_table.level or None}


def _made_of(parts: dict[str, Any]) -> RandomTable:
    draft = lists.typed(parts["name"], parts["dice"], parts["rows"])
    made = draft.settled()
    if draft.dice and not any(it.range for it in draft.items) and made.dice != draft.dice:
        raise Refusal(
            f"{len(made.rows):,} rows do not fit {draft.dice}. Number them, or empty “Dice”."
        )
    level = parts["level"] if parts["purpose"] == "wandering" else 0
    more = {"is_deck": parts["is_deck"], "purpose": parts["purpose"], "level": level or 0}
    return made.model_copy(update=more)
