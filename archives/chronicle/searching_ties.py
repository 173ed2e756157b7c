"""Searching ties, each as the sentence that its reader knows."""

from collections.abc import Iterator
from functools import cache

from archives.chronicle.searching import NOTEBOOK, PAGE, Search, SearchResult
from npcs.folding import fold
from npcs.links.kinds import CHARACTER, GROUP, NPC
from npcs.ties.web import Web


def ties(search: Search) -> list[SearchResult]:
    return list(_for_gm(search) if search.history.for_gm else _for_players(search))


def _for_gm(search: Search) -> Iterator[SearchResult]:
    """Thousands may match, so only the names of their ends are read, and each is folded once."""
    campaign, folded = search.history.campaign, cache(fold)
    names, routes = {}, {}
    for kind in (CHARACTER, GROUP, NPC):
        for key, name in kind.rows(campaign).order_by().values_list("key", "name"):
            names[key], routes[key] = name, (kind.route, key)
    for one, text, other in campaign.ties.kept().values_list("one", "text", "other"):
        if one in names and other in names:
            parts = names[one], text, names[other]
            sentence = " ".join(map(folded, parts))
            if all(word in sentence for word in search.words):
                yield SearchResult(" ".join(parts), routes[one], "", search)


def _for_players(search: Search) -> Iterator[SearchResult]:
    """They find the groups that they know of here too. A GM finds groups among their notes."""
    campaign = search.history.campaign
    longest_word = max(" ".join(search.words).split(), key=len, default="")
    known = Web(campaign, for_gm=False, about=longest_word).ties
    told = list(campaign.groups.filter(known=True).values_list("name", "key"))
    told += [(str(it), (it.other if it.one.is_character else it.one).key) for it in known]
    for text, key in told:
        if search.is_in(text):
            route = (NOTEBOOK,) if key in search.history.party else (PAGE, key)
            yield SearchResult(text, route, "", search)
