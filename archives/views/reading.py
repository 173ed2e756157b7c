"""The timeline, a game night and a scene's story."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from archives.chronicle.chapters import chapters_of, rounds, titles
from archives.chronicle.recaps import RecapSlot
from archives.chronicle.spotlight import spotlight
from archives.views.readers import Door, as_gm, night_or_404, show
from campaign.pages import is_htmx, page_of
from campaign.waking import wake
from encounters.running import UNNAMED

NIGHTS_A_PAGE = 8
MOVES_A_PAGE = 120


@require_safe
def timeline(request: HttpRequest, key: str, door: Door) -> HttpResponse:
    telling = door(request, key)
    newest_first = list(reversed(telling.nights.values()))
    page = page_of(request, newest_first, NIGHTS_A_PAGE)
    chapters = chapters_of(telling, list(page))
    published = set(telling.recaps().exclude(published_at=None).values_list("night", flat=True))
    nights = [
        (night, [it for it in chapters if it.night == night], night.id in published)
        for night in page
    ]
    shared = spotlight(telling) if telling.for_gm else None
    return show(request, telling, "chronicle.html", page=page, nights=nights, spotlight=shared)


@require_safe
def night(request: HttpRequest, key: str, night_key: str, door: Door) -> HttpResponse:
    telling = door(request, key)
    night = night_or_404(telling, night_key)
    context = {
        "night": night,
        "chapters": chapters_of(telling, [night]),
        "players_recap": telling.recaps().filter(night=night.id, for_players=True).first(),
    }
    if telling.for_gm:
        context["recap"] = RecapSlot(telling.campaign, night, for_players=False).current()
        context["spotlight"] = spotlight(telling, night)
    return show(request, telling, "night.html", **context)


@require_safe
def story(request: HttpRequest, key: str, entry_key: str, door: Door) -> HttpResponse:
    """The scene that holds this move, open at it. An encounter is told whole, over any nights."""
    telling = door(request, key)
    entry = get_object_or_404(
        telling.standing().only("chapter", "night", "revision"), key=entry_key
    )
    if entry.night_id not in telling.nights:
        raise Http404
    night, title = telling.nights[entry.night_id], titles(telling, [entry.chapter])
    entries = (telling.told() if title else telling.told(night)).filter(chapter=entry.chapter)
    its_page = entries.filter(revision__lt=entry.revision).count() // MOVES_A_PAGE + 1
    page = Paginator(entries, MOVES_A_PAGE).get_page(request.GET.get("page", its_page))
    told = rounds(telling.moments(entries[max(page.start_index() - 1, 0) : page.end_index()]))
    context = {"night": night, "scene": title.get(entry.chapter, UNNAMED), "page": page}
    return show(request, telling, "story.html", rounds=told, **context)


@require_POST
def star(request: HttpRequest, key: str) -> HttpResponse:
    telling, starred = as_gm(request, key), "star" in request.POST
    entry_key = request.POST.get("star" if starred else "unstar", "")
    if not (
        entry_key.isalnum() and telling.standing().filter(key=entry_key).update(starred=starred)
    ):
        raise Http404
    wake(telling.campaign.pk)
    if is_htmx(request):
        return show(
            request, telling, "parts.html#star", moment={"key": entry_key, "starred": starred}
        )
    return redirect(reverse("archives:story", args=[key, entry_key], fragment=entry_key))
