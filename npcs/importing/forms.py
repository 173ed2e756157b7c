"""What the GM pastes or drops."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from npcs.importing import imports
from npcs.importing.choices import Choices
from npcs.importing.destinations import Destination
from npcs.importing.reading import NOBODY
from npcs.importing.records import Reading
from npcs.importing.sources import PASTE, gather
from npcs.models import Import
from rulebook.core.refusals import Refusal

NAMED = 5


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.Field):
    """An empty file among them is that file's problem, to be named in the preview."""

    widget = FilesInput


class ImportForm(forms.Form):
    text = forms.CharField(
        label="Stat blocks",
        help_text="One or several, with any prose around them, or rows copied from a spreadsheet.",
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 12, "autofocus": True, "spellcheck": "false"}),
    )
    uploads = FilesField(
        label="Or files",
        help_text="Drop them anywhere on this page: several at once, or a ZIP. 20 MB in all.",
        required=False,
    )

    def __init__(self, *args: Any, destination: Destination, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.destination = destination

    def begin(self) -> Import | None:
        """The import to preview. If there is none, the form says why."""
        try:
            return self._begin() if self.is_valid() else None
        except Refusal as refusal:
            self.add_error(None, str(refusal))
            return None

    def _begin(self) -> Import:
        text = self.cleaned_data["text"]
        uploads: list[UploadedFile[bytes]] = self.cleaned_data["uploads"] or []
        # With a byte order mark, a paste's encoding is never in doubt.
        files = [(PASTE, text.encode("utf-8-sig"))] if text.strip() else []
        files += [(it.name or "", it.read()) for it in uploads]
        if not files:
            raise Refusal("Paste some text, or choose a file.")
        sources = gather(files)
        readings = imports.read(self.destination, sources, Choices())
        _require_someone(readings, is_paste=not uploads)
        return imports.begin(self.destination, sources, Choices(), readings)


def _require_someone(readings: list[Reading], *, is_paste: bool) -> None:
    """A paste with nothing sound in it is best mended where it was typed."""
    records = [it for reading in readings for it in reading.records]
    if not records:
        problems = [f"{it.file}: {it.problem}" for it in readings if it.problem]
        raise Refusal(" ".join(problems[:NAMED]) or NOBODY)
    if is_paste and all(it.problem for it in records) and not readings[0].columns:
        places = (f"{it.name} ({it.place}): {it.problem}".strip() for it in records[:NAMED])
        raise Refusal(" ".join(places))
