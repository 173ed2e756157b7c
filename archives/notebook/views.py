"""The notebook's pages. A GM may look too, and is shown what a seat is."""

from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from archives.chronicle.history import History
from archives.notebook.forms import NoteForm
from archives.notebook.knowledge import Knowledge
from archives.views.readers import as_gm, as_player, show
from campaign.models import Character
from campaign.pages import page_of
from campaign.portraits import portrait_response
from campaign.seating import seats_held
from encounters import throttle
from encounters.models import Entry
from encounters.whispers import whispers
from npcs.acquaintances import Acquaintance, acquaintances, is_known_face, known_groups, page_at
from npcs.folding import holds, search_words
from npcs.goals.pursuits import kept_goals
from npcs.models import PlayersNote, Rumour
from npcs.ties.web import Web
from rulebook.core import limits

PEOPLE_A_PAGE, NOTES_A_PAGE, RUMOURS_A_PAGE = 60, 30, 10


@require_safe
def index(request: HttpRequest, key: str) -> HttpResponse:
    history, search = as_player(request, key), request.GET.get("q", "")[: limits.NAME]
    campaign, words = history.campaign, search_words(search)
    page = page_of(request, acquaintances(campaign, search), PEOPLE_A_PAGE)
    web = Web(campaign, for_gm=False, around=[it.key for it in page])
    people = [(it, web.groups_of(it.key)) for it in page]
    groups = [it for it in known_groups(campaign) if holds(it.name, words)]
    context: dict[str, object] = {
        "search": search,
        "page": page,
        "people": people,
        "groups": groups,
    }
    if not search and page.number == 1:
        context |= _news(request, history)
    return show(request, history, "notebook.html", "results", **context)


def _news(request: HttpRequest, history: History) -> dict[str, object]:
    campaign = history.campaign
    seat = seats_held(request).filter(campaign=campaign).exclude(character=None).last()
    live = Entry.objects.filter(table=history.table_id)
    shown = kept_goals(campaign).exclude(seen=None)
    return {
        "whispers": whispers(live, seat.character.key, seat.key) if seat and seat.character else (),
        "rumours": _rumours(request, history),
        "goals": shown.order_by("-pk").values("name", "seen", "segments")[: limits.CLOCKS],
        "party_ties": Web(campaign, for_gm=False, around=history.party).party_ties,
    }


def _rumours(request: HttpRequest, history: History) -> Page[Rumour]:
    latest_first = Paginator(history.campaign.rumours.all(), RUMOURS_A_PAGE)
    return latest_first.get_page(request.GET.get("rumours"))


def _writer(request: HttpRequest, history: History) -> Character | None:
    """Nobody writes from the TV, or where players only watch."""
    campaign = history.campaign
    seat = seats_held(request).filter(campaign=campaign).last()
    if not seat or campaign.watch_only or campaign.archived_at:
        return None
    if request.method == "POST" and not throttle.may_command(seat.key):
        raise PermissionDenied(f"That is over {throttle.COMMANDS_A_SECOND} taps a second.")
    return seat.character


def _page_or_404(history: History, handle: str) -> Acquaintance:
    if page := page_at(history.campaign, handle):
        return page
    raise Http404


def subject(request: HttpRequest, key: str, handle: str) -> HttpResponse:
    """A person's page, or a group's. Posting to it adds a note."""
    history = as_player(request, key)
    page, writer = _page_or_404(history, handle), _writer(request, history)
    note = PlayersNote(campaign=history.campaign, about=page.about, alias=page.guises[0])
    form = NoteForm(request.POST or None, instance=note)
    if form.is_bound:
        if not writer:
            raise PermissionDenied("This screen only watches, so it cannot write in the notebook.")
        note.character, note.signed = writer, writer.name
        if form.is_valid() and form.add():
            return redirect(f"{request.path}#notes")
    knowledge = Knowledge(history, page)
    notes = page_of(request, knowledge.notes, NOTES_A_PAGE)
    context = {"person": page, "known": knowledge, "page": notes, "writer": writer, "form": form}
    return show(request, history, "notebook_page.html", **context)


def edit_note(request: HttpRequest, key: str, handle: str, note_key: str) -> HttpResponse:
    """Only whoever plays the character that signed it."""
    history = as_player(request, key)
    page, writer = _page_or_404(history, handle), _writer(request, history)
    theirs = Knowledge(history, page).notes.filter(character=writer).exclude(character=None)
    note = get_object_or_404(theirs, key=note_key)
    back = reverse("archives:players:page", args=[key, handle], fragment="notes")
    form = NoteForm(request.POST or None, instance=note)
    if "remove" in request.POST:
        note.bin()
        return redirect(back)
    if form.is_valid() and form.merge():
        return redirect(back)
    return show(request, history, "notebook_note.html", person=page, form=form, back=back)


@require_safe
def portrait(request: HttpRequest, key: str, portrait_key: str) -> HttpResponse:
    campaign = as_player(request, key).campaign
    if not is_known_face(campaign, portrait_key):
        raise Http404
    return portrait_response(get_object_or_404(campaign.portraits.defer(None), key=portrait_key))


@require_safe
def notes_and_rumours(request: HttpRequest, key: str) -> HttpResponse:
    """For the GM: the players' notes and the rumours, each with a way to remove it."""
    history = as_gm(request, key)
    campaign = history.campaign
    notes = page_of(request, campaign.players_notes.all(), NOTES_A_PAGE)
    return show(request, history, "told.html", page=notes, rumours=_rumours(request, history))
