"""A long run of look-alikes, gathered under one heading that can be folded."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2s
from itertools import groupby

from rulebook.core.figure import Figure
from rulebook.core.move import Sight
from rulebook.core.view.parts import Card

SMALLEST = 6


@dataclass(frozen=True)
class Crowd:
    """Its `key` outlasts any one member, so that it stays as its reader left it."""

    key: str
    title: str
    tally: str
    cards: tuple[Card, ...]
    selectable: bool
    folded: bool


def gathered(
    sight: Sight, figures: Sequence[Figure], draw: Callable[[Figure], Card]
) -> Iterator[Card | Crowd]:
    """Folded only on a player's phone: the GM must reach each one, and nobody can touch the TV."""
    runs = Counter[str]()
    for name, run in groupby(figures, lambda it: it.profile.name if sight.is_gm else it.known_as):
        members = list(run)
        if len(members) < SMALLEST:
            yield from map(draw, members)
            continue
        runs[name] += 1
        yield Crowd(
            key=blake2s(f"{runs[name]} {name}".encode(), digest_size=5).hexdigest(),
            title=f"{name} × {len(members)}",
            tally=_tally(members),
            cards=tuple(map(draw, members)),
            selectable=sight.is_gm,
            folded=sight.actor.role == "player",
        )


def _tally(members: list[Figure]) -> str:
    """How many are in each state, and under each condition: "5 unhurt · 1 dead · 2 prone"."""
    states = Counter("hidden" if it.hidden else it.health.lower() for it in members)
    states.update(it.name.lower() for member in members for it in member.lasting.conditions)
    return " · ".join(f"{count} {state}" for state, count in states.items() if state)
