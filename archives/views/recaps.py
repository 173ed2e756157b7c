"""Editing and publishing a recap."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from archives.chronicle.recaps import RecapForm, RecapSlot
from archives.models import Recap
from archives.views.readers import as_gm, night_or_404, show
from rulebook.core.merging import both

PUBLISHING = {"publish": True, "withdraw": False}


def edit(request: HttpRequest, key: str, night_key: str, *, for_players: bool) -> HttpResponse:
    history = as_gm(request, key)
    slot = RecapSlot(history.campaign, night_or_404(history, night_key), for_players)
    form = RecapForm(slot, request.POST)
    if request.method != "POST":
        form = RecapForm(slot, initial={"text": slot.current().text})
    elif "redraft" in request.POST:
        form = RecapForm(slot, initial={"text": both(request.POST.get("text", ""), slot.draft())})
        form.seen = request.POST.get("seen", "")
    elif form.is_valid() and form.merge(publish=PUBLISHING.get(request.POST.get("then", ""))):
        messages.success(request, _news(form.recap))
        return redirect("archives:night", key, night_key)
    return show(request, history, "recap.html", night=slot.night, recap=form.recap, form=form)


def _news(recap: Recap) -> str:
    if recap.published_at:
        return "The recap is published. Players find it under Chronicle."
    return "The recap is saved. Only GMs can read it."
