"""Searching memories, goals, threads, rumours, players' notes and random tables."""

from archives.chronicle.searching import NOTEBOOK, PAGE, Search, SearchResult
from npcs.acquaintances import home_pages
from npcs.folding import fold
from npcs.goals.pursuits import kept_goals
from npcs.links.directory import CampaignDirectory

MOST = 100
"""Of each kind, the latest."""


def memories(search: Search) -> list[SearchResult]:
    campaign, for_gm = search.history.campaign, search.history.for_gm
    found = campaign.memories.filter(search.holding("folded")).order_by("-pk")
    if not for_gm:
        found = found.filter(is_known=True, npc__in=campaign.npcs.known_to_players())
    rows = list(found.values_list("npc__key", "text")[:MOST])
    people = CampaignDirectory(campaign).find({key for key, _ in rows})
    return [
        SearchResult(name, (who.kind.route if for_gm else PAGE, key), text, search)
        for key, text in rows
        if (who := people.get(key)) and (name := who.name if for_gm else who.known_as)
    ]


def goals(search: Search) -> list[SearchResult]:
    owned = kept_goals(search.history.campaign)
    if not search.history.for_gm:
        shown = owned.exclude(seen=None).values_list("name", flat=True)
        return [SearchResult(name, (NOTEBOOK,), "", search) for name in shown if search.is_in(name)]
    return [
        SearchResult(name, ("npcs:goal", key), outcome, search)
        for key, name, outcome in owned.values_list("key", "name", "outcome")
        if search.is_in(f"{name} {outcome}")
    ]


def threads(search: Search) -> list[SearchResult]:
    """Players find the clues that they were told in the log."""
    campaign = search.history.campaign
    if not search.history.for_gm:
        return []
    own = campaign.threads.values_list("name", "key", "notes")
    clues = campaign.clues.filter(search.holding("folded"), thread__deleted_at=None)
    rows = [it for it in own if search.is_in(f"{it[0]} {it[2]}")]
    rows += clues.values_list("thread__name", "thread__key", "text")[:MOST]
    return [SearchResult(name, ("npcs:thread", key), text, search) for name, key, text in rows]


def rumours(search: Search) -> list[SearchResult]:
    page = "archives:told" if search.history.for_gm else NOTEBOOK
    found = search.history.campaign.rumours.filter(search.holding("folded"))[:MOST]
    return [SearchResult("A rumour", (page,), it.text, search) for it in found]


def players_notes(search: Search) -> list[SearchResult]:
    campaign = search.history.campaign
    found = list(campaign.players_notes.filter(search.holding("folded"))[:MOST])
    if search.history.for_gm:
        return [SearchResult(it.signed, ("archives:told",), it.text, search) for it in found]
    pages = home_pages(campaign, {note.about for note in found})
    return [
        SearchResult(f"{note.signed}, on {page.name}", (PAGE, page.handle), note.text, search)
        for note in found
        if (page := pages.get((note.about, note.alias)))
    ]


def random_tables(search: Search) -> list[SearchResult]:
    """They are the GM's alone. A result that players were shown is in their log."""
    if not search.history.for_gm:
        return []
    found = search.history.campaign.random_tables.filter(search.holding("folded"))
    return [
        SearchResult(name, ("npcs:random_table", key), _row_holding(search, rows), search)
        for name, key, rows in found.order_by("-pk").values_list("name", "key", "rows")[:MOST]
    ]


def _row_holding(search: Search, rows: list[dict[str, str]]) -> str:
    return next((it["text"] for it in rows if search.words[0] in fold(it["text"])), "")
