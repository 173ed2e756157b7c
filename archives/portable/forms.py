"""Choosing an archive to import."""

from django import forms

from rulebook.core import limits


class ArchiveForm(forms.Form):
    archive = forms.FileField(
        label="Campaign archive",
        help_text="The ZIP file from another campaign’s “Take it with you” page.",
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".zip,application/zip"}),
        error_messages={"required": "Choose the archive’s file."},
    )
    name = forms.CharField(max_length=limits.NAME, required=False)
    confirmed = forms.BooleanField(required=False)
