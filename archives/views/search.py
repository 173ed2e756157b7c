"""The search page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from archives.chronicle import searching_lore, searching_ties
from archives.chronicle.searching import Search, SearchResult
from archives.views.readers import HistoryAccess, show
from campaign.pages import page_of
from rulebook.core import limits

HITS_A_PAGE = 6
FINDERS: dict[str, Callable[[Search], list[SearchResult]]] = {
    "people": Search.people,
    "ties": searching_ties.ties,
    "memories": searching_lore.memories,
    "goals": searching_lore.goals,
    "threads": searching_lore.threads,
    "rumours": searching_lore.rumours,
    "players’ notes": searching_lore.players_notes,
    "random tables": searching_lore.random_tables,
    "notes": Search.notes,
    "recaps": Search.recaps,
}


@require_safe
def search(request: HttpRequest, key: str, access: HistoryAccess) -> HttpResponse:
    """`only` asks for one kind of result, as the links to its further pages do."""
    history = access(request, key)
    asked = Search(history, request.GET.get("q", "")[: limits.NAME])
    only = request.GET.get("only")
    wanted = [name for name in (*FINDERS, "log") if asked.words and only in {None, name}]
    page_size = HITS_A_PAGE * (5 if only else 1)
    sections = [
        (name, page_of(request, hits, page_size))
        for name in wanted
        if name in FINDERS and (hits := FINDERS[name](asked))
    ]
    log, older = asked.log(request.GET.get("before", "")) if "log" in wanted else ([], "")
    context = {"q": asked.text, "only": only, "sections": sections, "log": log, "older": older}
    return show(request, history, "search.html", "results", has_words=bool(asked.words), **context)
