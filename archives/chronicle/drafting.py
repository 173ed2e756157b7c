"""A night's recap, drafted in Markdown from what one audience was told."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from archives.chronicle.beats import beats_that_stood
from archives.chronicle.chapters import titles
from archives.chronicle.history import History, Moment, Night
from archives.chronicle.loose_ends import loose_ends
from archives.chronicle.prose import escaped, names
from archives.chronicle.telling import RecapSentence, SceneWriter
from encounters.running import UNNAMED
from rulebook.core import limits
from rulebook.core.commands.identity import Renamed
from rulebook.core.commands.secrecy import Unmasked
from rulebook.core.state.events import COLOUR, NEWS, VITAL, Who

ROOM = {COLOUR: 5_000, NEWS: 12_000, VITAL: limits.NOTE - 10_000}
"""A recap loses sentences of each importance, the least first, while it is longer than this."""
SENTENCES_A_PARAGRAPH = 5
_GOLDEN_RATIO = 0.618
"""The fractions of its multiples spread evenly, however many of them are taken."""


@dataclass(frozen=True)
class RecapDraft:
    history: History
    night: Night

    def __str__(self) -> str:
        told = shortened(
            [SceneWriter(self.history.party).tell(moments) for _, moments in self.scenes], ROOM
        )
        ends = loose_ends(self.history, self.moments, self.titles)[: limits.ROWS]
        titled = zip((title for title, _ in self.scenes), told, strict=True)
        sections = [
            *(_section(title, paragraphs(sentences)) for title, sentences in titled),
            _section("People met", self.people_met()),
            _section("Loose ends", "\n".join(f"- {escaped(it)}" for it in ends)),
        ]
        return "\n\n".join(filter(None, sections))

    @cached_property
    def moments(self) -> list[Moment]:
        return self.history.moments(self.history.entries(self.night))

    @cached_property
    def titles(self) -> dict[str, str]:
        return titles(self.history, {moment.chapter for moment in self.moments})

    @cached_property
    def scenes(self) -> list[tuple[str, list[Moment]]]:
        played: dict[str, list[Moment]] = {}
        for moment in self.moments:
            played.setdefault(moment.chapter, []).append(moment)
        return [(self.titles.get(key, UNNAMED), moments) for key, moments in played.items()]

    def people_met(self) -> str:
        """Someone who was unmasked or renamed is listed once, as they turned out."""
        met: dict[str, Who] = {}
        for _, moments in self.scenes:
            for event in (beat.event for beat in beats_that_stood(moments)):
                met |= {
                    who.name: who for who in event.introduces() if who.ref not in self.history.party
                }
                if isinstance(event, Unmasked | Renamed):
                    earlier = event.alias if isinstance(event, Unmasked) else event.was.name
                    met |= {earlier: event.who} if earlier in met else {}
        everyone = list(met.values())[: limits.ROWS]
        return SceneWriter(self.history.party).in_markdown(names(everyone)) if everyone else ""


def shortened(
    scenes: Sequence[list[RecapSentence]], room: dict[int, int]
) -> list[list[RecapSentence]]:
    """What goes is taken evenly from the whole night, and the last sentence always stays."""
    everything = [sentence for scene in scenes for sentence in scene]
    length, dropped = sum(len(it.text) + 2 for it in everything), set()
    scattered = sorted(range(len(everything) - 1), key=lambda at: -(at * _GOLDEN_RATIO % 1))
    for sentence in sorted((everything[at] for at in scattered), key=lambda it: it.importance):
        if length > room[sentence.importance]:
            length -= len(sentence.text) + 2
            dropped.add(id(sentence))
    return [[it for it in scene if id(it) not in dropped] for scene in scenes]


def paragraphs(sentences: Iterable[RecapSentence]) -> str:
    runs: list[list[RecapSentence]] = []
    for sentence in sentences:
        is_full = not runs or runs[-1][-1].is_quoted or len(runs[-1]) >= SENTENCES_A_PARAGRAPH
        if is_full or sentence.is_quoted or (sentence.opens and runs[-1][1:]):
            runs.append([])
        runs[-1].append(sentence)
    return "\n\n".join(" ".join(it.text for it in run) for run in runs)


def _section(title: str, body: str) -> str:
    return f"### {escaped(title)}\n\n{body}" if body else ""
