"""Which of a scene's moves a recap retells."""

from archives.chronicle.history import Moment
from rulebook.core.commands.clocks import ClockRead
from rulebook.core.commands.conditions import ConditionEnded, ConditionGained
from rulebook.core.commands.health import Damaged, FateMet, Healed
from rulebook.core.commands.identity import PartyChanged, Renamed
from rulebook.core.commands.memories import Remembered
from rulebook.core.commands.notes import Narrated, TraitChanged
from rulebook.core.commands.scenes import SceneTurned
from rulebook.core.commands.secrecy import Appeared, Unmasked, Vanished
from rulebook.core.commands.sides import ChangedSides
from rulebook.core.commands.tags import CalledOn, Vetoed
from rulebook.core.state.events import Event, Reward

ROOM = 12
TURNING_POINTS = (ChangedSides, FateMet, Narrated, PartyChanged, Remembered, Unmasked)
SMALL_CHANGE = (
    *(ClockRead, ConditionEnded, ConditionGained, Damaged, Healed),
    *(Renamed, Reward, SceneTurned, TraitChanged, Vanished, Vetoed),
)


def highlights(moments: list[Moment]) -> tuple[list[list[Event]], int]:
    """The events to retell, move by move, and how many such moves there was no room for.

    Every turning point is told. Calls on companions fill the room that is left, then the rest.
    """
    moves = [events for moment in _unvetoed(moments) if (events := _gist(moment))]
    ranked = sorted(range(len(moves)), key=lambda at: _rank(moves[at]))
    room = max(ROOM, sum(_rank(events) == 0 for events in moves))
    return [moves[at] for at in sorted(ranked[:room])], len(ranked[room:])


def _gist(moment: Moment) -> list[Event]:
    """What was done, by or to however many, and any turning point that came of it."""
    if not moment.events:
        return []
    first, news = moment.events[0], [event for event in moment.events if _is_news(event)]
    leads_to_a_fall = isinstance(first, Damaged) and news
    if leads_to_a_fall or not isinstance(first, SMALL_CHANGE):
        return [event for event in moment.events if event.kind == first.kind or _is_news(event)]
    return news


def _is_news(event: Event) -> bool:
    return _is_turning_point(event) or isinstance(event, Appeared)


def _is_turning_point(event: Event) -> bool:
    return isinstance(event, TURNING_POINTS) or (isinstance(event, ClockRead) and event.ran_out)


def _rank(events: list[Event]) -> int:
    if any(map(_is_turning_point, events)) or isinstance(events[0], Appeared):
        return 0
    return 1 if isinstance(events[0], CalledOn) else 2


def _unvetoed(moments: list[Moment]) -> list[Moment]:
    """A call that the GM gave back did not happen, unless something had already come of it."""
    last_call: dict[str, Moment] = {}
    given_back = set()
    for moment in moments:
        for event in moment.events:
            if isinstance(event, CalledOn):
                last_call[event.who.name] = moment
            elif isinstance(event, Vetoed) and (call := last_call.pop(event.who.name, None)):
                given_back.add(call.key)
    return [
        moment
        for moment in moments
        if moment.key not in given_back or any(map(_is_turning_point, moment.events))
    ]
