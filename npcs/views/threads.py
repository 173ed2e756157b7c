"""Threads and their clues."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaign.access import gm_campaign
from campaign.pages import page_of
from npcs.forms.rows import ClueForm, ThreadForm
from npcs.models import Clue, Thread
from npcs.views.rows import edit_row

PER_PAGE = 20


def _gm_thread(request: HttpRequest, key: str, thread_key: str) -> Thread:
    """One in the bin too: old links lead there, and an open form must still save."""
    campaign = gm_campaign(request, key)
    return get_object_or_404(Thread.with_binned, campaign=campaign, key=thread_key)


def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    form = ThreadForm(request.POST or None, instance=Thread(campaign=campaign))
    if form.is_valid() and form.store():
        return redirect(form.instance)
    page = page_of(request, campaign.threads.prefetch_related("clues"), PER_PAGE)
    return render(request, "npcs/threads.html", {"campaign": campaign, "page": page, "form": form})


def show(request: HttpRequest, key: str, thread_key: str) -> HttpResponse:
    """Posting to it adds a clue."""
    thread = _gm_thread(request, key, thread_key)
    form = ClueForm(request.POST or None, instance=Clue(campaign=thread.campaign, thread=thread))
    if form.is_valid() and form.store():
        return redirect(thread)
    context = {"campaign": thread.campaign, "thread": thread, "form": form}
    return render(request, "npcs/thread.html", context)


def edit(request: HttpRequest, key: str, thread_key: str) -> HttpResponse:
    thread, threads = _gm_thread(request, key, thread_key), reverse("npcs:threads", args=[key])
    form = ThreadForm(request.POST or None, instance=thread)
    return edit_row(request, form, "A thread", thread.get_absolute_url(), after_binning=threads)


def edit_clue(request: HttpRequest, key: str, thread_key: str, clue_key: str) -> HttpResponse:
    thread = _gm_thread(request, key, thread_key)
    clue = get_object_or_404(Clue.with_binned, thread=thread, key=clue_key)
    form = ClueForm(request.POST or None, instance=clue)
    return edit_row(request, form, thread.name, thread.get_absolute_url())
