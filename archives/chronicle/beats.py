"""Which of a scene's events make its story: those that matter, and that stood."""

from collections.abc import Sequence
from dataclasses import dataclass

from archives.chronicle.history import Moment
from rulebook.core.commands.clocks import ClockRead
from rulebook.core.commands.scenes import SceneTurned
from rulebook.core.state.events import ROUTINE, VITAL, Event

LOOK_BACK = 300
"""How many events back a reroll or a veto may reach."""


@dataclass(frozen=True)
class Beat:
    event: Event
    moment: Moment

    @property
    def importance(self) -> int:
        """Whatever the GM starred is vital, even a roll."""
        ran_out = isinstance(self.event, ClockRead) and self.event.ran_out
        is_starred = self.moment.starred and not isinstance(self.event, SceneTurned)
        return VITAL if ran_out or is_starred else self.event.importance


def beats_that_stood(moments: Sequence[Moment]) -> list[Beat]:
    """Every event but those that a later one took back, such as a result that was rerolled."""
    beats: list[Beat] = []
    for moment in moments:
        for event in moment.events:
            if type(event).takes_back is not Event.takes_back:
                _strike_out(beats, event)
            beats.append(Beat(event, moment))
    return beats


def _strike_out(beats: list[Beat], later: Event) -> None:
    for at in reversed(range(max(len(beats) - LOOK_BACK, 0), len(beats))):
        if later.takes_back(beats[at].event):
            del beats[at]
            return


def of_the_story(moments: Sequence[Moment]) -> set[str]:
    """The keys of the moves that are more than dice and bookkeeping."""
    return {
        beat.moment.key
        for beat in beats_that_stood(moments)
        if beat.importance > ROUTINE or isinstance(beat.event, SceneTurned)
    }
