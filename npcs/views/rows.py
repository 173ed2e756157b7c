"""The page that adds or edits one small row: a goal, a thread or a clue."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from npcs.forms.rows import RowForm


def edit_row(
    request: HttpRequest, form: RowForm[Any], heading: str, back: str, **more: str
) -> HttpResponse:
    """A form that was open when its row went to the bin must still save."""
    row = form.instance
    if form.is_valid() and form.store():
        if row.deleted_at:
            messages.success(request, "That is saved, but has been moved to the bin.")
            return redirect("encounters:bin", row.campaign.key)
        return redirect(back)
    context = {"campaign": row.campaign, "form": form, "heading": heading, "back": back, **more}
    return render(request, "npcs/edit_row.html", context | {"kind": row._meta.model_name})
