"""Telling one NPC's lines from the next one's, and finding each a name."""

import re
from dataclasses import dataclass, field

from rulebook.games.reading.body import Body
from rulebook.games.reading.filling import Filling
from rulebook.games.reading.labels import Labels
from rulebook.games.reading.lines import TextLine, lines_in, unbold
from rulebook.games.reading.scanning import Piece, pieces

_OUR_HEADING = re.compile(r"(.{1,200}) \((level [0-9]{1,2}(?:, .{1,300})?)\)")
_NAME_FIRST = re.compile(
    r"(\x02?[^\Wa-z_][^.:;()\x03]{0,70}?)(?:[:.,]?\x03[:,.]? ?(\()?|[:,] | [-–—] | (\())(.+)"
)
_LIST_NUMBER = re.compile(r"^[0-9]{1,3}[.)] ")
_ANOTHER_STAT = re.compile(r"^[\w &]{1,25}: ?[+−–-]?[0-9][^.]{0,40}$")
_NO_NAME = re.compile(
    r"(?i)(?:game )?stat(?:s|istics| ?blocks?)|attributes|abilities|combat|description"
)
_ENDS_A_SENTENCE = re.compile(r"[.!?:;][”\"')]?$")


@dataclass
class Block:
    line: int
    name: str
    filling: Filling
    is_ours: bool


@dataclass
class _Stats:
    """A line of stats. It may bring a `name`, and `rest` after its closing bracket."""

    pieces: list[Piece]
    name: str = ""
    rest: str = ""
    is_ours: bool = False
    """Whether it is a heading as Retinue prints one, under which the text stays as it is."""

    @property
    def keys(self) -> set[str]:
        return {key for it in self.pieces for key in it.keys}


@dataclass
class _Span:
    """A block's lines begin at `start`, and its stats at `first`."""

    start: int
    first: int
    name: str
    heading: int = 0
    stats: dict[int, _Stats] = field(default_factory=dict)
    keys: set[str] = field(default_factory=set)

    def add(self, at: int, stats: _Stats) -> None:
        self.stats[at] = stats
        self.keys |= stats.keys


def blocks_in(labels: Labels, text: str) -> list[Block]:
    lines = lines_in(labels, text)
    spans = [it for it in _spans(labels, lines) if _is_someone(labels, it)]
    ends = [*(it.start for it in spans[1:]), len(lines)]
    return [_block(labels, lines, span, end) for span, end in zip(spans, ends, strict=False)]


def _spans(labels: Labels, lines: list[TextLine]) -> list[_Span]:
    spans: list[_Span] = []
    last, follows_stats = -1, False
    for at, line in enumerate(lines):
        if not line.text:
            continue
        is_wrapped = at and lines[at - 1].text.count("(") > lines[at - 1].text.count(")")
        stats = None if is_wrapped else _stats(labels, line, follows_stats=follows_stats)
        span = spans[-1] if spans else None
        if stats and span and span.stats[span.first].is_ours and not stats.is_ours:
            stats = None
        follows_stats = bool(stats)
        if stats:
            above = range(last + 1, at)
            is_headed = span and any(
                0 < lines[it].heading <= span.heading and not labels.section(lines[it].words)
                for it in above
            )
            numbers = {key for key in stats.keys if labels.is_short([key])}
            if (
                not span
                or stats.name
                or is_headed
                or (stats.keys if above else numbers) & span.keys
            ):
                spans.append(_begin(labels, lines, above, stats))
            spans[-1].add(at, stats)
            last = at
    return spans


def _stats(labels: Labels, line: TextLine, *, follows_stats: bool) -> _Stats | None:
    if ours := _OUR_HEADING.fullmatch(line.written.strip()):
        return _Stats(pieces(labels, ours[2]), ours[1], is_ours=True)
    found = pieces(labels, line.text)
    if found and (first := found[0]).keys and first.value and not line.heading:
        if labels.is_short(list(first.keys)):
            is_prose = len(first.value.partition("(")[0].split()) > 4 and not follows_stats
            return None if is_prose else _Stats(found)
        return _Stats(found) if first.is_marked or follows_stats else None
    return _with_name(labels, line, found)


def _with_name(labels: Labels, line: TextLine, whole: list[Piece]) -> _Stats | None:
    """As in "Ogre: 6 HP, 1 Armor", "Ogre (AC 11, HP 59)" or "Ogre AC 11 HP 59"."""
    name, found, rest = whole[0].value if whole else "", whole[1:], ""
    if named := _NAME_FIRST.fullmatch(_LIST_NUMBER.sub("", line.text)):
        inside = named[4]
        if named[2] or named[3]:
            inside, _, rest = inside.rpartition(")") if ")" in inside else (inside, "", "")
        is_bare = not any(it.keys for it in pieces(labels, named[1]))
        if is_bare and (after := pieces(labels, inside)) and after[0].keys:
            name, found = unbold(named[1]), after
    numbers = {it.keys[0] for it in found if labels.is_short(list(it.keys))}
    if numbers and found == whole[1:] and _is_no_name(labels, name, len(numbers)):
        return _Stats(whole)
    health = labels.game.health
    is_sure = len(numbers) > 1 or (named and health and health.id in numbers and len(found) < 4)
    if is_sure and _is_a_name(name):
        return _Stats(found, name.strip(" :–—-"), unbold(rest))
    return None


def _is_a_name(words: str) -> bool:
    """A few words that begin with a capital, and are neither a sentence nor a list's number."""
    is_prose = words[:1].islower() or ". " in words or len(words.split()) > 6
    return not is_prose and any(it.isalpha() for it in words)


def _is_no_name(labels: Labels, lead: str, numbers: int) -> bool:
    """What leads a line of stats may be another game's stat, or what is left of one of ours."""
    is_damaged = re.match(rf"[0-9][0-9/]*(?:$| \()|{labels.of_numbers}", lead)
    return bool(_ANOTHER_STAT.search(lead) or (is_damaged and numbers > 1))


def _begin(labels: Labels, lines: list[TextLine], above: range, stats: _Stats) -> _Span:
    """A heading above names it. Or else a short line does, perhaps with a description between."""
    first, said = above.stop, [at for at in above if lines[at].text]
    named = [at for at in said if _may_be_a_name(labels, lines[at])]
    heading = next((at for at in reversed(named) if lines[at].heading), None)
    if stats.name:
        is_own = heading is not None and lines[heading].words.casefold() == stats.name.casefold()
        return _Span(heading if is_own and heading is not None else first, first, stats.name)
    if heading is None:
        near = [
            at for at in named if at in said[-4:] and not _ENDS_A_SENTENCE.search(lines[at].words)
        ]
        is_described = (
            len(near) > 1 and near[-2:] == said[-2:] and _is_a_description(lines[near[-1]].words)
        )
        heading = near[-1 - is_described] if near else None
    if heading is None:
        return _Span(first, first, "")
    return _Span(heading, first, lines[heading].words.strip(" :"), lines[heading].heading)


def _may_be_a_name(labels: Labels, line: TextLine) -> bool:
    words = line.words
    is_other = (
        labels.section(words) or _NO_NAME.fullmatch(words) or line.is_item or line.is_indented
    )
    return 0 < len(words) <= 90 and not is_other and (bool(line.heading) or ": " not in words)


def _is_a_description(words: str) -> bool:
    """Such as "Small humanoid, neutral evil"."""
    return "," in words or any(it.islower() and len(it) > 3 for it in words.split())


def _is_someone(labels: Labels, span: _Span) -> bool:
    """A stray "Level 3" is nobody, and stays among the words of whoever is above it."""
    health = labels.game.health
    has_health = bool(health and health.id in span.keys)
    is_ours = span.stats[span.first].is_ours
    return is_ours or len(span.keys) >= (2 if span.name else 3) or (has_health and bool(span.name))


def _block(labels: Labels, lines: list[TextLine], span: _Span, end: int) -> Block:
    filling = Filling(labels)
    body = Body(filling, is_verbatim=span.stats[span.first].is_ours)
    while end > span.first + 1 and (not lines[end - 1].text or lines[end - 1].heading):
        end -= 1
    for at in range(span.start, end):
        if stats := span.stats.get(at):
            body.take_stats(stats.pieces, stats.rest)
        elif span.start < at < span.first:
            is_last = not any(it.text for it in lines[at + 1 : span.first])
            body.take_description(lines[at], may_be_its_type=is_last)
        elif at > span.first:
            body.take(lines[at])
    body.finish()
    return Block(lines[span.start].number, span.name, filling, span.stats[span.first].is_ours)
