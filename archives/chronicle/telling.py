"""A scene told as sentences of Markdown. A fight is one or two of them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from string.templatelib import Template

from archives.chronicle.beats import Beat, beats_that_stood
from archives.chronicle.history import Moment
from archives.chronicle.prose import escaped, full_stop, joined, names
from rulebook.core.commands.arrivals import Left
from rulebook.core.commands.health import Damaged, FateMet
from rulebook.core.commands.identity import Renamed
from rulebook.core.commands.mode import FightMarked
from rulebook.core.commands.notes import Narrated
from rulebook.core.commands.secrecy import Appeared
from rulebook.core.commands.showing import ReadAloud
from rulebook.core.commands.sides import ChangedSides
from rulebook.core.links import Link
from rulebook.core.state.events import ROUTINE, VITAL, Line, Span, Who, spans
from rulebook.core.state.figure import Fate
from rulebook.core.words import capitalized, spelled

LONGEST = 2_000
ENDS: dict[Fate, tuple[str, str]] = {
    "dead": ("dies", "die"),
    "dying": ("is left on death’s door", "are left on death’s door"),
    "out": ("is put out of action", "are put out of action"),
    "captured": ("is captured", "are captured"),
    "surrendered": ("surrenders", "surrender"),
    "fled": ("gets away", "get away"),
    "active": ("falls, but gets up again", "fall, but get up again"),
}


@dataclass(frozen=True)
class RecapSentence:
    text: str
    importance: int
    opens: bool = False
    """Whether it begins a paragraph."""
    is_quoted: bool = False


@dataclass(frozen=True)
class Arrival:
    who: list[Who]
    place: int
    """How many sentences there were once it was told."""
    is_secret: bool


@dataclass
class Fight:
    """From its first blow, or from when it was marked as one."""

    first_round: int
    place: int
    """How many sentences came before it."""
    last_round: int = 0
    is_marked: bool = False
    blows: int = 0
    foes: list[Who] = field(default_factory=list)
    fates: dict[str, FateMet] = field(default_factory=dict)

    @property
    def is_a_fight(self) -> bool:
        """One fall is not, and nor is one knock."""
        return self.is_marked or self.blows + bool(self.fates) > 1


@dataclass
class SceneWriter:
    """Names link to their pages, but for the `party`'s own."""

    party: Collection[str]
    sentences: list[RecapSentence] = field(default_factory=list)
    fight: Fight | None = None
    arrivals: list[Arrival] = field(default_factory=list)

    def tell(self, moments: Sequence[Moment]) -> list[RecapSentence]:
        """The outcome of a fight that was never marked as over comes after its last blow."""
        beats = _under_last_names(beats_that_stood(moments))
        of_a_fight = Damaged | FateMet | FightMarked
        blows = (at for at, it in enumerate(beats) if isinstance(it.event, of_a_fight))
        last_blow = max(blows, default=None)
        for at, beat in enumerate(beats):
            self._take(beat, is_new_move=not at or beats[at - 1].moment is not beat.moment)
            if at == last_blow:
                self._end_fight()
        self._end_fight()
        return self.sentences

    def _take(self, beat: Beat, *, is_new_move: bool) -> None:
        match event := beat.event:
            case FightMarked(on=False):
                if self.fight:
                    self.fight.last_round = beat.moment.round
                self._end_fight()
            case FightMarked() | Damaged() | FateMet():
                self._note(beat)
                if beat.moment.starred and isinstance(event, Damaged):
                    self._say(event.retold(), beat)
            case ChangedSides(side="foe") if self.fight:
                self.fight.foes.append(event.who)
            case Appeared():
                self._arrive(event.who, beat)
            case Left(who=who) if not who.ref:
                pass
            case ReadAloud():
                quoted = "\n".join(f"> {line}" for line in _cut(event.text).splitlines())
                self.sentences.append(RecapSentence(quoted, beat.importance, is_quoted=True))
            case _ if beat.importance > ROUTINE:
                is_several = len(beat.moment.events) > 2
                opens = isinstance(event, Narrated) or (is_new_move and is_several)
                self._say(event.retold(), beat, opens=opens)

    def _arrive(self, who: list[Who], beat: Beat) -> None:
        """Those who come with nothing said in between share a sentence."""
        last = self.arrivals[-1] if self.arrivals else None
        follows = last and (last.place, last.is_secret) == (len(self.sentences), beat.event.secret)
        if follows and not self.fight:
            who = [*self.arrivals.pop().who, *who]
            self.sentences.pop()
        if self.arrivals:
            self._say(t"{names(who)} {'arrive' if who[1:] else 'arrives'}", beat)
        else:
            self._say(t"The party meets {names(who)}", beat)
        self.arrivals.append(Arrival(who, len(self.sentences), beat.event.secret))

    def _note(self, beat: Beat) -> None:
        fight = self.fight = self.fight or Fight(beat.moment.round, len(self.sentences))
        fight.last_round = beat.moment.round
        if not isinstance(event := beat.event, FateMet):
            fight.is_marked |= isinstance(event, FightMarked)
            fight.blows += isinstance(event, Damaged)
            return
        before = fight.fates.pop(event.who.name, None)
        if event.fate != "active" or (before and before.fate in {"dying", "out"}):
            fight.fates[event.who.name] = event

    def _end_fight(self) -> None:
        if not (fight := self.fight):
            return
        self.fight, rounds = None, fight.last_round - fight.first_round + 1
        if fight.is_a_fight:
            foes = t" with {names(fight.foes)}" if fight.foes else ""
            if len(fight.foes) > 1 and self._have_just_arrived(fight):
                foes = t" with them"
            lasts = f", and lasts {spelled(rounds)} rounds" if rounds > 1 else ""
            opening = self.in_markdown(t"A fight breaks out{foes}{lasts}")
            self.sentences.insert(fight.place, RecapSentence(opening, VITAL, opens=True))
        for is_secret in (False, True):
            fates = [it for it in fight.fates.values() if it.secret == is_secret]
            if ends := list(_ends(fates)):
                self._add(joined(ends), VITAL, is_secret=is_secret)

    def _have_just_arrived(self, fight: Fight) -> bool:
        return any((it.place, it.who) == (fight.place, fight.foes) for it in self.arrivals)

    def _say(self, words: Template, beat: Beat, *, opens: bool = False) -> None:
        self._add(words, beat.importance, opens=opens, is_secret=beat.event.secret)

    def _add(
        self, words: Template, importance: int, *, opens: bool = False, is_secret: bool = False
    ) -> None:
        text = self.in_markdown(words) + " *(secret)*" * is_secret
        self.sentences.append(RecapSentence(text, importance, opens))

    def in_markdown(self, words: Template) -> str:
        line = Line(tuple(spans(words)), detail="", secret=False)
        return capitalized("".join(map(self._markdown, line.spans))) + full_stop(line)

    def _markdown(self, span: Span) -> str:
        if span.ref and span.ref not in self.party:
            return str(Link(span.text, span.ref))
        return escaped(_cut(span.text))


def _ends(fates: list[FateMet]) -> Iterator[Template]:
    for fate, (one, several) in ENDS.items():
        if who := [it.who for it in fates if it.fate == fate]:
            yield t"{names(who)} {several if who[1:] else one}"


def _under_last_names(beats: list[Beat]) -> list[Beat]:
    """An extra who is rerolled or named arrives under the new name, unless the old one was used."""
    told: list[Beat] = []
    for beat in beats:
        event = beat.event
        if not (isinstance(event, Renamed) and not event.was.ref and _arrives_as(told, event)):
            told.append(beat)
    return told


def _arrives_as(told: list[Beat], renamed: Renamed) -> bool:
    was = renamed.was.name
    for at in reversed(range(len(told))):
        event = told[at].event
        if isinstance(event, Appeared) and was in map(str, event.who):
            who = [renamed.who if it.name == was else it for it in event.who]
            told[at] = replace(told[at], event=event.model_copy(update={"who": who}))
            return True
        if told[at].importance > ROUTINE and was in str(event.line()):
            break
    return False


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST else f"{text[: LONGEST - 1]}…"
