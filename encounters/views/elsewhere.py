"""Moves on the live table from pages that are not the table, by ordinary forms."""

from contextlib import suppress
from dataclasses import replace

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from campaign.forms.portrait import PortraitField
from campaign.pages import render_page_or_part, showing_refusal, way_back
from encounters import undoing
from encounters.moves import CommandRequest, submit
from encounters.parsing import decode, parse_command
from encounters.viewers import Viewer, as_gm
from rulebook.core.commands.showing import ShowPicture
from rulebook.core.refusals import Question, Refusal
from rulebook.core.ui.prompts import Input, Prompt


def move(request: HttpRequest, key: str) -> HttpResponse:
    """A GET shows the command's prompt. A refusal shows it again, as it was filled in."""
    viewer, given = as_gm(request, key), request.POST or request.GET
    back, refusal = way_back(request, viewer.campaign.get_absolute_url()), None
    try:
        command = parse_command(viewer, given)
        if request.method == "POST":
            submit(viewer.place, viewer.actor, CommandRequest(command), viewer.library)
            return redirect(back)
        prompt: Prompt | None = command.prompt(viewer.sight())
    except Refusal as refused:
        refusal, prompt = refused, _as_filled_in(viewer, given)
    if not (prompt or isinstance(refusal, Question)):
        messages.error(request, str(refusal))
        return redirect(back)
    context = {"campaign": viewer.campaign, "prompt": prompt, "refusal": refusal, "back": back}
    return render(request, "encounters/move.html", context | {"command": given.get("_command")})


def _as_filled_in(viewer: Viewer, given: QueryDict) -> Prompt | None:
    def filled_in(field: Input) -> Input:
        typed = tuple(given.getlist(field.name)) if field.control == "many" else given[field.name]
        return replace(field, value=typed)

    with suppress(Refusal, ValidationError):
        kind, fields = decode(viewer.campaign, given.get("_command", ""))
        prompt = kind.model_validate(fields).prompt(viewer.sight())
        inputs = tuple(filled_in(it) if it.name in given else it for it in prompt.inputs)
        return replace(prompt, inputs=inputs)
    return None


@require_POST
def undo(request: HttpRequest, key: str) -> HttpResponse:
    viewer, entry_key = as_gm(request, key), request.POST.get("entry", "")
    with showing_refusal(request):
        entry = undoing.undo(viewer.table, entry_key if entry_key.isalnum() else "")
        messages.success(request, f"Undone: {entry}")
    return redirect(way_back(request, viewer.campaign.get_absolute_url()))


class PictureForm(forms.Form):
    picture = PortraitField(label="Picture", help_text="It is shown at up to 512 pixels a side.")

    def clean_picture(self) -> bytes:
        if not (data := self.cleaned_data["picture"]):
            raise forms.ValidationError("Choose a picture first.")
        return bytes(data)


def show_picture(request: HttpRequest, key: str) -> HttpResponse:
    viewer = as_gm(request, key)
    form = PictureForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with showing_refusal(request), transaction.atomic():
            picture = viewer.campaign.portraits.create(data=form.cleaned_data["picture"])
            submit(viewer.place, viewer.actor, CommandRequest(ShowPicture(picture=picture.key)))
        return redirect(viewer.campaign)
    context = {"campaign": viewer.campaign, "form": form}
    return render_page_or_part(request, "encounters/picture.html", "form", context)
