"""The search page."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from archives.chronicle import searching_lore
from archives.chronicle.searching import Search, SearchResult
from archives.views.readers import HistoryAccess, show
from campaign.pages import page_of
from rulebook.core import limits

HITS_A_PAGE = 6


@require_safe
def search(request: HttpRequest, key: str, access: HistoryAccess) -> HttpResponse:
    """`only` asks for one kind of result, as the links to its further pages do."""
    history = access(request, key)
    asked = Search(history, request.GET.get("q", "")[: limits.NAME])
    finders: dict[str, Callable[[], list[SearchResult]]] = {
        "people": asked.people,
        "ties": asked.ties,
        **{name: partial(find, asked) for name, find in searching_lore.FINDERS.items()},
        "notes": asked.notes,
        "recaps": asked.recaps,
    }
    only = request.GET.get("only")
    wanted = [name for name in (*finders, "log") if asked.words and only in {None, name}]
    page_size = HITS_A_PAGE * (5 if only else 1)
    sections = [
        (name, page_of(request, hits, page_size))
        for name in wanted
        if name in finders and (hits := finders[name]())
    ]
    log, older = asked.log(request.GET.get("before", "")) if "log" in wanted else ([], "")
    context = {"q": asked.text, "only": only, "sections": sections, "log": log, "older": older}
    return show(request, history, "search.html", "results", has_words=bool(asked.words), **context)
