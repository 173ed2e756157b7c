"""What is stored beside an entry's events, so that years of log can be read without loading it."""

from collections.abc import Iterable, Iterator, Sequence

from encounters.models.table import RUMOUR_TOLD, TIME_PASSED
from npcs.folding import fold
from rulebook.core.commands.goals import TimePassed
from rulebook.core.commands.rumours import RumourTold
from rulebook.core.commands.scenes import SceneTurned
from rulebook.core.commands.showing import Whispered
from rulebook.core.commands.tags import CalledOn, Vetoed
from rulebook.core.model import Model
from rulebook.core.state.events import Bookkeeping, Event, Who

VETO = "-"
"""In place of a caller: the GM gave the last call on this companion back."""


def story(events: Iterable[Event]) -> list[Event]:
    """The events that are worth telling afterwards."""
    return [event for event in events if not isinstance(event, Bookkeeping)]


def index_columns(events: Sequence[Event], players_events: Sequence[Event]) -> dict[str, str]:
    """An entry's derived columns."""
    turnings = (event.turning for event in events if isinstance(event, SceneTurned))
    called, caller = _call(events)
    told = story(events)
    words = _words(told)
    return {
        "words": words,
        "players_words": words if players_events is events else _words(story(players_events)),
        "refs": " ".join(sorted(_refs(told))),
        "turning": next(turnings, ""),
        "filed_under": _filing(events),
        "called": called,
        "caller": caller,
    }


def named(value: object) -> Iterator[Who]:
    """Every figure in these events, however deep it lies."""
    if isinstance(value, Who):
        yield value
    elif isinstance(value, Model):
        yield from named(vars(value))
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from named(item)


def _filing(events: Sequence[Event]) -> str:
    for event in events:
        if isinstance(event, TimePassed):
            return TIME_PASSED
        if isinstance(event, RumourTold):
            return RUMOUR_TOLD
        if isinstance(event, Whispered):
            return event.to.ref
    return ""


def _refs(events: Sequence[Event]) -> set[str]:
    linked = {span.ref for event in events for span in event.line().spans}
    return {*(who.ref for who in named(events)), *linked} - {""}


def _words(events: Sequence[Event]) -> str:
    lines = (event.line() for event in events)
    return fold(" ".join(f"{line} {line.detail}" for line in lines))


def _call(events: Sequence[Event]) -> tuple[str, str]:
    for event in events:
        if isinstance(event, CalledOn):
            return event.who.ref, event.by.ref if event.by else ""
        if isinstance(event, Vetoed):
            return event.who.ref, VETO
    return "", ""
