"""Following a deck's drawn rows through an edit."""

from collections import defaultdict

from rulebook.core.random_tables.model import RandomTable


def still_drawn(was: RandomTable, now: RandomTable) -> list[int]:
    """Their new places. A row is known by its words or, if it is reworded, by the row above it."""
    if not now.is_deck:
        return []
    by_words = defaultdict[str, list[int]](list)
    for at, row in enumerate(now.rows):
        by_words[row.text].append(at)
    places = {at: by_words[it.text].pop(0) for at, it in enumerate(was.rows) if by_words[it.text]}
    fresh = set(range(len(now.rows))).difference(places.values())
    below = 0
    for at in range(len(was.rows)):
        if at not in places and below in fresh:
            places[at] = below
            fresh.remove(below)
        below = places.get(at, below - 1) + 1
    return [places[it] for it in was.drawn if it in places]
