"""Making, correcting and removing a tie. Each leads back to the page of the end in its address."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign
from campaign.locking import lock_campaign
from campaign.models import Campaign
from campaign.pages import is_htmx, showing_refusal
from npcs.links.kinds import Listed
from npcs.models import Tie
from npcs.ties.forms import TieForm, check_room
from npcs.ties.sentences import ends


def add(request: HttpRequest, key: str, end_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    return _form(request, Tie(campaign=campaign), _end_or_404(campaign, end_key))


def edit(request: HttpRequest, key: str, end_key: str, tie_key: str) -> HttpResponse:
    """A form that was open when its tie was removed must still save."""
    campaign = gm_campaign(request, key)
    tie = get_object_or_404(campaign.ties, key=tie_key)
    return _form(request, tie, _end_or_404(campaign, end_key))


@require_POST
def mark(request: HttpRequest, key: str, end_key: str, tie_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    tie, end = get_object_or_404(campaign.ties, key=tie_key), _end_or_404(campaign, end_key)
    tie.known = request.POST.get("known") == "true"
    tie.save(update_fields=["known"])
    return redirect(f"{end.url}#ties")


@require_POST
def remove(request: HttpRequest, key: str, end_key: str, tie_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    tie, end = get_object_or_404(campaign.ties, key=tie_key), _end_or_404(campaign, end_key)
    tie.bin()
    news = 'The tie “{}” is in <a href="{}">the bin</a>, where you can get it back.'
    messages.success(request, format_html(news, tie, reverse("encounters:bin", args=[key])))
    return redirect(end.url)


@require_POST
def restore(request: HttpRequest, key: str, tie_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    tie = get_object_or_404(campaign.ties, key=tie_key)
    with showing_refusal(request), transaction.atomic():
        lock_campaign(campaign.pk)
        check_room(campaign, {tie.one, tie.other}, tie)
        tie.restore()
        messages.success(request, f"The tie “{tie}” is back.")
    return redirect("encounters:bin", key)


def _end_or_404(campaign: Campaign, end_key: str) -> Listed:
    if end := ends(campaign).find([end_key]).get(end_key):
        return end
    raise Http404


def _form(request: HttpRequest, tie: Tie, end: Listed) -> HttpResponse:
    form = TieForm(tie, end, request.POST or None, request.GET.get("find", ""))
    if is_htmx(request):
        return render(request, "npcs/picker.html#options", {"picker": form})
    if not (form.is_valid() and form.merge()):
        return render(request, "npcs/edit_tie.html", {"campaign": tie.campaign, "form": form})
    if form.tie.deleted_at:
        messages.success(request, "The tie is saved, but has been moved to the bin.")
        return redirect(end.url)
    return redirect(f"{end.url}#ties")
