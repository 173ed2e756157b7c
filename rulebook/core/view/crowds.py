"""Many look-alikes: one heading on the board, and one button in a menu."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2s
from itertools import groupby

from rulebook.core.engine.move import Sight
from rulebook.core.state.figure import Figure
from rulebook.core.ui.parts import MOST_SHORTCUTS, Card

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

    @property
    def up(self) -> bool:
        return any(card.up for card in self.cards)

    @property
    def partly_fallen(self) -> bool:
        return len({card.out for card in self.cards}) > 1


def gathered(
    sight: Sight, figures: Sequence[Figure], draw: Callable[[Figure], Card]
) -> Iterator[Card | Crowd]:
    """Folded only on a player's phone: the GM must reach each one, and nobody can touch the TV."""
    runs = Counter[str]()
    for name, run in groupby(figures, lambda it: _kind(sight, it)):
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


def shortlist[F: Figure](sight: Sight, figures: Sequence[F]) -> list[F]:
    """Those who get a button each. Among too many, the first of each kind stands for the rest."""
    if len(figures) <= MOST_SHORTCUTS:
        return list(figures)
    firsts: dict[str, F] = {}
    for figure in figures:
        firsts.setdefault(_kind(sight, figure), figure)
    return list(firsts.values())[:MOST_SHORTCUTS]


def _kind(sight: Sight, figure: Figure) -> str:
    return figure.profile.name if sight.is_gm else figure.known_as


def _tally(members: list[Figure]) -> str:
    """How many are in each state, and under each condition: "5 unhurt · 1 dead · 2 prone"."""
    standing_first = sorted(members, key=lambda it: (it.hidden, not it.in_action))
    states = Counter("hidden" if it.hidden else it.health.lower() for it in standing_first)
    states.update(it.name.lower() for member in members for it in member.lasting.conditions)
    return " · ".join(f"{count} {state}" for state, count in states.items() if state)
