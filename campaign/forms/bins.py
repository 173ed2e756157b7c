"""Emptying a bin of what its page showed, and not of what has been binned since."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils import timezone


class EmptyBinForm(forms.Form):
    """Make the page's form before reading what is in the bin."""

    shown_at = forms.DateTimeField(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"shown_at": timezone.now().isoformat()})

    def shown[Rows: QuerySet[Any]](self, rows: Rows) -> Rows:
        if not self.is_valid():
            return rows.none()
        return rows.filter(deleted_at__lte=self.cleaned_data["shown_at"])
