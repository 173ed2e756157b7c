"""The pieces of a board. Most are unchanged from one move to the next, so each is drawn once."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from encounters.fragments import END, START
from npcs.models import Goal
from rulebook.core import limits
from rulebook.core.commands.notes import Narrated
from rulebook.core.state.events import Event, Line
from rulebook.core.state.rows import GoalRow
from rulebook.core.ui.parts import Action, Card, Fact, Ring
from rulebook.core.view.crowds import Crowd

TABLES = 200
"""The pieces of so many tables' boards are kept. With more, some are only drawn more often."""

MOST_ALIKE, FIRST_FEW = 7, 2
"""With more than seven events of one kind, a log entry shows two of them and folds the rest."""

register = template.Library()


@register.simple_block_tag
def fragment(content: SafeString) -> SafeString:
    """An element with an id, which a stream may send alone."""
    return SafeString(f"{START}{content}{END}")


def _draw(name: str, **context: Any) -> SafeString:
    return SafeString(
        re.sub(r"\n\s*", " ", render_to_string(f"encounters/parts/{name}.html", context))
    )


@register.filter
@lru_cache(maxsize=40 * TABLES)
def card(card: Card) -> SafeString:
    return _draw("card", card=card)


@register.filter
@lru_cache(maxsize=20 * TABLES)
def button(action: Action) -> SafeString:
    return _draw("button", action=action)


@register.filter
def buttons(actions: tuple[Action, ...]) -> SafeString:
    return SafeString("".join(map(button, actions)))


@register.filter
def cards(pieces: tuple[Card | Crowd, ...]) -> SafeString:
    return SafeString("".join(card(it) if isinstance(it, Card) else _crowd(it) for it in pieces))


def _crowd(crowd: Crowd) -> SafeString:
    return render_to_string("encounters/parts/crowd.html", {"crowd": crowd})


@register.filter
def with_dots(facts: tuple[Fact, ...]) -> list[tuple[Fact, bool]]:
    """Each fact, and whether a dot parts it from the next. A chip needs none on either side."""
    pairs = zip_longest(facts, facts[1:])
    return [(fact, after is not None and not (fact.chip or after.chip)) for fact, after in pairs]


@register.filter
def have_details(lines: Iterable[Line]) -> bool:
    return any(line.detail for line in lines)


@register.filter
def lines(told: str) -> SafeString:
    """An entry's events, as their JSON text: one that has been drawn before is not even parsed."""
    return _told("lines", _brief(told))


@register.filter
def entries(log: Iterable[dict[str, Any]], is_live: bool) -> SafeString:
    """The GM's log."""
    brief = (entry | {"told": _brief(entry["told"])} for entry in log if entry["told"] != "[]")
    return SafeString("".join(_told("entry", is_live=is_live, **entry) for entry in brief))


def _brief(told: str) -> str:
    if len(told) <= limits.LINE:
        return told
    return json.dumps([_clipped(event) for event in json.loads(told)])


def _clipped(event: dict[str, Any]) -> dict[str, Any]:
    """A board stays small, so it shows only the start of a long story."""
    if event["kind"] != Narrated.kind or len(event["text"]) <= limits.LINE:
        return event
    return event | {"text": f"{event['text'][: limits.LINE]}… (the rest is in the chronicle)"}


@lru_cache(maxsize=64 * TABLES)
def _told(name: str, told: str, **context: object) -> SafeString:
    lines, folded = _folded([Event.load(event) for event in json.loads(told)])
    return _draw(name, lines=lines, folded=folded, **context)


def _folded(events: list[Event]) -> tuple[list[Line], list[Line]]:
    """What happened to a whole crowd is shown for its first few, and folded away for the rest."""
    in_all, so_far = Counter(event.kind for event in events), Counter[str]()
    shown: list[Line] = []
    folded: list[Line] = []
    for event in events:
        so_far[event.kind] += 1
        is_more_of_the_same = in_all[event.kind] > MOST_ALIKE and so_far[event.kind] > FIRST_FEW
        (folded if is_more_of_the_same else shown).append(event.line())
    return shown, folded


@register.filter
def ring_of(goal: Goal | GoalRow) -> Ring:
    return Ring(goal.segments, goal.value)


@register.filter
def dashes(ring: Ring) -> str:
    """One segment of a ring whose length is its number of segments, less the gap after it."""
    gap = min(ring.segments * 0.028, 0.3) if ring.segments > 1 else -0.1
    return f"{1 - gap:.2f} {ring.segments}"


@register.filter
def segments(ring: Ring) -> list[bool]:
    return [at < (ring.filled or 0) for at in range(ring.segments)]


@register.filter
def times(count: int) -> range:
    return range(count)
