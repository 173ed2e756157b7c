"""A night's recap, drafted in Markdown from what one audience was told."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from archives.chronicle.chapters import titles
from archives.chronicle.highlights import highlights
from archives.chronicle.history import History, Moment, Night
from archives.chronicle.loose_ends import loose_ends
from archives.chronicle.prose import escaped, headcount, sentence, unnumbered
from encounters.running import UNNAMED
from rulebook.core.commands.clocks import ClockRead
from rulebook.core.commands.health import FateMet
from rulebook.core.commands.secrecy import Appeared, Unmasked
from rulebook.core.state.events import Event, Line, Reward
from rulebook.core.words import counted, listed

LONGEST_LINE = 400
FALLEN = {
    "dead": "dead",
    "dying": "on death’s door",
    "out": "out of action",
    "captured": "captured",
    "surrendered": "surrendered",
}


@dataclass(frozen=True)
class RecapDraft:
    history: History
    night: Night

    def __str__(self) -> str:
        sections = [
            *(_scene(title, moments) for title, moments in self.scenes),
            _section("Starred moments", _bullets(_told(it.lines) for it in self.starred())),
            _section("People met", _run_on(self.people_met())),
            _section("Who fell", _bullets(self.fallen())),
            _section("Clocks that ran out", _run_on(self.clocks_run_out())),
            _section("Loot and experience", _bullets(self.rewards())),
            _section("Loose ends", _bullets(loose_ends(self.history, self.moments, self.titles))),
        ]
        return "\n\n".join(filter(None, sections))

    @cached_property
    def moments(self) -> list[Moment]:
        return self.history.moments(self.history.entries(self.night))

    @cached_property
    def titles(self) -> dict[str, str]:
        return titles(self.history, {moment.chapter for moment in self.moments})

    def events[E: Event](self, kind: type[E]) -> list[E]:
        return [it for moment in self.moments for it in moment.all_events if isinstance(it, kind)]

    @cached_property
    def scenes(self) -> list[tuple[str, list[Moment]]]:
        played: dict[str, list[Moment]] = {}
        for moment in self.moments:
            played.setdefault(moment.chapter, []).append(moment)
        return [(self.titles.get(key, UNNAMED), moments) for key, moments in played.items()]

    def starred(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.starred]

    def people_met(self) -> list[str]:
        """Numbered copies are counted, and a mask that came off is named with its wearer."""
        masks = self.events(Unmasked)
        known = {
            name: f"{it.who} (met as {it.alias})"
            for it in masks
            for name in (it.alias, it.who.name)
        }
        met = {who.name: who for event in self.events(Appeared) for who in event.who}
        return headcount(dict.fromkeys(known.get(name, name) for name in met))

    def fallen(self) -> list[str]:
        """How each ended the night. Extras of the same name in two scenes are two people."""
        last: dict[tuple[str, str], FateMet] = {}
        for moment in self.moments:
            for event in moment.events:
                if isinstance(event, FateMet):
                    who = (event.who.ref, "") if event.who.ref else (moment.chapter, event.who.name)
                    if event.fate in FALLEN or who in last:
                        last[who] = event
        ends = FALLEN | {"active": "back on their feet", "fled": "got away"}
        names = {fate: [it.who.name for it in last.values() if it.fate == fate] for fate in ends}
        return [
            f"{ends[fate].capitalize()}: {listed(headcount(names[fate]))}."
            for fate in ends
            if names[fate]
        ]

    def clocks_run_out(self) -> list[str]:
        return [*dict.fromkeys(f"“{it.name}”" for it in self.events(ClockRead) if it.ran_out)]

    def rewards(self) -> list[str]:
        lines = (event.line() for event in self.events(Reward))
        return [f"{sentence(line)} {line.detail}{line.detail and '.'}".strip() for line in lines]


def _scene(title: str, moments: list[Moment]) -> str:
    picked, left_out = highlights(moments)
    told = [_told(event.line() for event in events) for events in picked]
    more = f"\n\n*And {counted(left_out, 'more move')}.*" if left_out else ""
    return _section(title, _bullets(_repeats(told)) + more)


def _told(lines: Iterable[Line]) -> str:
    """What several copies did alike is said once: "Guard falls. (×6)"."""
    alike: dict[str, list[str]] = {}
    for line in lines:
        alike.setdefault(_said(_of_any_copy(line)), []).append(_said(line))
    return " ".join(f"{it} (×{len(each)})" if each[1:] else each[0] for it, each in alike.items())


def _of_any_copy(line: Line) -> Line:
    subject, *rest = line.spans
    name = unnumbered(subject.text) if subject.strong else subject.text
    return replace(line, spans=(replace(subject, text=name), *rest))


def _said(line: Line) -> str:
    return _cut(sentence(line)) + " (Secret.)" * line.secret


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_LINE else f"{text[: LONGEST_LINE - 1]}…"


def _repeats(texts: Iterable[str]) -> list[str]:
    return [f"{text} (×{times})" if times > 1 else text for text, times in Counter(texts).items()]


def _bullets(texts: Iterable[str]) -> str:
    return "\n".join(f"- {escaped(text)}" for text in texts)


def _run_on(things: list[str]) -> str:
    return escaped(f"{listed(things)}.") if things else ""


def _section(title: str, body: str) -> str:
    return f"### {escaped(title)}\n\n{body}" if body else ""
