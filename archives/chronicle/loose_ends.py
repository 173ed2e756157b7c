"""What a night left open."""

from collections.abc import Iterator

from archives.chronicle.history import History, Moment
from archives.chronicle.prose import names
from encounters.models import Table
from rulebook.core.commands.clocks import ClockRead, ClockRemoved
from rulebook.core.commands.health import FateMet
from rulebook.core.commands.scenes import SceneTurned
from rulebook.core.commands.secrecy import Appeared, Vanished
from rulebook.core.state.events import Event, Who, spans
from rulebook.core.words import capitalized


def loose_ends(history: History, moments: list[Moment], titles: dict[str, str]) -> list[str]:
    events = [(moment, event) for moment in moments for event in moment.all_events]
    turnings = {at.chapter: it.turning for at, it in events if isinstance(it, SceneTurned)}
    played = dict.fromkeys(moment.chapter for moment in moments)
    unfinished = [key for key in played if key in titles and turnings.get(key) != "ends"]
    still_open = {*unfinished, *(moment.chapter for moment in moments[-1:])} - {
        key for key, turning in turnings.items() if turning == "ends"
    }
    return [
        *(f"{titles[key]} is unfinished." for key in unfinished),
        *_people(events, still_open),
        *_clocks(events, still_open, _lasting_clocks(history)),
    ]


def _people(events: list[tuple[Moment, Event]], still_open: set[str]) -> Iterator[str]:
    """Whoever got away or is held, and whoever is dying and has a name or is still on the table."""
    last: dict[str, str] = {}
    for moment, event in events:
        match event:
            case FateMet(who=who, fate="fled"):
                last[who.name] = "got away"
            case FateMet(who=who, fate="dying") if who.ref or moment.chapter in still_open:
                last[who.name] = "lay on death’s door"
            case FateMet(who=who, fate="captured"):
                last[who.name] = "ended the night in captivity"
            case Vanished(who=who):
                last[who.name] = "slipped out of sight"
            case FateMet(who=who):
                last.pop(who.name, None)
            case Appeared():
                for who in event.who:
                    last.pop(who.name, None)
    for end in dict.fromkeys(last.values()):
        them = names(Who(name=name) for name in last if last[name] == end)
        yield capitalized("".join(span.text for span in spans(t"{them} {end}.")))


def _clocks(
    events: list[tuple[Moment, Event]], still_open: set[str], lasting: set[str]
) -> Iterator[str]:
    last: dict[str, ClockRead] = {}
    for moment, event in events:
        if isinstance(event, ClockRead | ClockRemoved):
            last.pop(event.name, None)
            goes_on = moment.chapter in still_open or event.name in lasting
            if isinstance(event, ClockRead) and event.segments and goes_on and not event.ran_out:
                last[event.name] = event
    return (f"“{it.name}” stands at {it.value} of {it.segments}." for it in last.values())


def _lasting_clocks(history: History) -> set[str]:
    """The log does not say which clocks outlast their scene, so the table is asked."""
    clocks = Table.objects.values_list("scene__clocks", flat=True).get(pk=history.table_id)
    return {
        clock["name"]
        for clock in clocks or ()
        if clock.get("lasts") and (history.for_gm or clock.get("visibility", "open") == "open")
    }
