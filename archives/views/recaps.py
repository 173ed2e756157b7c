"""Editing and publishing a recap."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from archives.chronicle.recaps import RecapSlot, SavedMeanwhile
from archives.models import Recap
from archives.views.readers import as_gm, night_or_404, show
from campaign.schema_forms import TextField
from rulebook.core import limits

PUBLISHING = {"publish": True, "withdraw": False}


class RecapForm(forms.Form):
    text = TextField(
        label="Recap",
        max_length=limits.NOTE,
        widget=forms.Textarea({"rows": 22}),
        help_text="Markdown works.",
    )
    version = forms.IntegerField(widget=forms.HiddenInput)


def edit(request: HttpRequest, key: str, night_key: str, *, for_players: bool) -> HttpResponse:
    telling = as_gm(request, key)
    slot = RecapSlot(telling.campaign, night_or_404(telling, night_key), for_players)
    recap, form, clashed = slot.stored(), RecapForm(request.POST), False
    if request.method != "POST":
        recap = slot.current()
        form = RecapForm(initial={"text": recap.text, "version": recap.version})
    elif "redraft" in request.POST:
        form = _with_more(request, slot.draft(), request.POST.get("version"))
    elif form.is_valid():
        try:
            messages.success(request, _news(_save(request, slot, form)))
            return redirect("archives:night", key, night_key)
        except SavedMeanwhile as clash:
            recap, clashed = clash.recap, True
            form = _with_more(request, recap.text, recap.version)
    context = {"night": slot.night, "recap": recap, "form": form, "clashed": clashed}
    return show(request, telling, "recap.html", **context)


def _save(request: HttpRequest, slot: RecapSlot, form: RecapForm) -> Recap:
    publish = PUBLISHING.get(request.POST.get("then", ""))
    return slot.save(form.cleaned_data["text"], over=form.cleaned_data["version"], publish=publish)


def _with_more(request: HttpRequest, more: str, version: object) -> RecapForm:
    """What the GM typed, unsaved, with another text under a rule for them to draw from."""
    texts = filter(None, (request.POST.get("text", "").strip(), more))
    return RecapForm(initial={"text": "\n\n---\n\n".join(texts), "version": version})


def _news(recap: Recap) -> str:
    if recap.published_at:
        return "The recap is published. Players find it under Chronicle."
    return "The recap is saved. Only GMs can read it."
