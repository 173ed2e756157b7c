"""The timeline, a game night and a scene's story."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from archives.chronicle.chapters import chapters_of, passages, titles
from archives.chronicle.recaps import RecapSlot
from archives.chronicle.spotlight import spotlight
from archives.views.readers import HistoryAccess, as_gm, night_or_404, show
from campaign.live import publish_change
from campaign.pages import is_htmx, page_of
from encounters.running import UNNAMED

NIGHTS_A_PAGE = 8
MOVES_A_PAGE = 120


@require_safe
def timeline(request: HttpRequest, key: str, access: HistoryAccess) -> HttpResponse:
    history = access(request, key)
    newest_first = list(reversed(history.nights.values()))
    page = page_of(request, newest_first, NIGHTS_A_PAGE)
    chapters = chapters_of(history, list(page))
    published = set(history.recaps().exclude(published_at=None).values_list("night", flat=True))
    nights = [
        (night, [it for it in chapters if it.night == night], night.id in published)
        for night in page
    ]
    shared = spotlight(history) if history.for_gm else None
    return show(request, history, "chronicle.html", page=page, nights=nights, spotlight=shared)


@require_safe
def night(request: HttpRequest, key: str, night_key: str, access: HistoryAccess) -> HttpResponse:
    history = access(request, key)
    night = night_or_404(history, night_key)
    context = {
        "night": night,
        "chapters": chapters_of(history, [night]),
        "players_recap": history.recaps().filter(night=night.id, for_players=True).first(),
    }
    if history.for_gm:
        context["recap"] = RecapSlot(history.campaign, night, for_players=False).current()
        context["spotlight"] = spotlight(history, night)
    return show(request, history, "night.html", **context)


@require_safe
def story(request: HttpRequest, key: str, entry_key: str, access: HistoryAccess) -> HttpResponse:
    """The scene that holds this move, open at it. An encounter is told whole, over any nights."""
    history = access(request, key)
    entry = get_object_or_404(history.entries().only("chapter", "night", "revision"), key=entry_key)
    if entry.night_id not in history.nights:
        raise Http404
    night, title = history.nights[entry.night_id], titles(history, [entry.chapter])
    entries = (history.told() if title else history.told(night)).filter(chapter=entry.chapter)
    its_page = entries.filter(revision__lt=entry.revision).count() // MOVES_A_PAGE + 1
    page = Paginator(entries, MOVES_A_PAGE).get_page(request.GET.get("page", its_page))
    told = passages(history.moments(entries[max(page.start_index() - 1, 0) : page.end_index()]))
    context = {"night": night, "scene": title.get(entry.chapter, UNNAMED), "page": page}
    return show(request, history, "story.html", passages=told, opened_at=entry_key, **context)


@require_POST
def star(request: HttpRequest, key: str) -> HttpResponse:
    history, starred = as_gm(request, key), "star" in request.POST
    entry_key = request.POST.get("star" if starred else "unstar", "")
    if not (
        entry_key.isalnum() and history.entries().filter(key=entry_key).update(starred=starred)
    ):
        raise Http404
    publish_change(history.campaign.pk)
    if is_htmx(request):
        return show(
            request, history, "parts.html#star", moment={"key": entry_key, "starred": starred}
        )
    return redirect(reverse("archives:story", args=[key, entry_key], fragment=entry_key))
