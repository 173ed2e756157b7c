"""Whose stat block it is: the name before it, in a sentence, or in a heading some lines up."""

import re
from collections.abc import Sequence

from rulebook.bx.reading.labels import CLASS_INITIALS
from rulebook.bx.reading.lines import TextLine

_COUNT = (
    r"(?:[0-9]*d[0-9]+(?:[+-][0-9]+)?|[0-9]+(?:[-–][0-9]+)?|two|three|four|five|six|seven|eight"
    r"|nine|ten|eleven|twelve|twenty|dozen)"
)
_MARKER = re.compile(
    r"^(?:#{1,6} |[-*+•▶►] |[A-Z]?[0-9]{1,3}[a-z]?[.):] (?=\S)|(?i:name): )+|\{[^{}]{0,40}\}"
)
_COUNT_BEFORE = re.compile(rf"^{_COUNT}(?: ?[×x])? (?=[^\W\d])", re.IGNORECASE)
_COUNT_AFTER = re.compile(rf" ?\([×x]?{_COUNT}\)$| [×x] ?[0-9]+$", re.IGNORECASE)
_INTRODUCES = re.compile(
    rf"\b(?:{_COUNT}|an?|the|one|some|several|his|her|their|named|is|are) ", re.IGNORECASE
)
_AFTER_THE_NOUN = re.compile(
    r",? (?:who|which|that|with|armed|in|on|at|here|is|are|(?:lurk|wait|guard|sleep|hide|live|stand"
    r"|sit|attack|dwell|patrol|nest)(?:s|ing)?(?= (?:here|in|on|at|by|the|an?|near|behind)\b))\b.*"
)
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3})[.!?] |[;:)] (?=\S)| [—–] |^[.,;)] ?")
_NOT_A_NAME = re.compile(
    r"(?:(?:\S+ )?(?:stats?|statistics|stat ?block)|combat|description|monsters?|each|they|it):?"
    r"|appearance|background|personality|history|notes|overview|abilities|tactics|=this\..*"
    r"|(?:tiny|small|medium|large|huge|gargantuan) [^,]{3,40}(?:, |—)(?:any|un|law|neutral|chao).*",
    re.IGNORECASE,
)
_CLASS_AFTER = re.compile(rf"(?<=\w)(?:[:;] | ?\()(?:{CLASS_INITIALS}) ?[0-9]{{1,2}}$")
_TITLE_WORDS = 8


def name_before(lead: str, line: TextLine) -> str:
    """The name in what stands before the block on its own line."""
    in_sentence = lead.rstrip().endswith(("(", "["))
    lead = _CLASS_AFTER.sub("", _trimmed(lead[-300:]))
    bold = [name for it in line.bold if (name := _trimmed(it)) and name in lead]
    if bold and not _NOT_A_NAME.fullmatch(bold[-1]):
        return _without_count(bold[-1])
    clause = _trimmed(_SENTENCE_END.split(lead)[-1])
    if in_sentence or len(clause.split()) > _TITLE_WORDS:
        clause = _noun_in(clause)
    name = _without_count(clause)
    return "" if _NOT_A_NAME.fullmatch(name) or not re.search(r"[^\W\d]", name) else name


def name_above(lines: Sequence[TextLine], *, in_sentence: bool) -> tuple[str, int]:
    """The name in the lines since the last block, and which of them holds it."""
    said = [(at, it) for at, it in enumerate(lines) if could_name(it)][::-1]
    if not said:
        return "", len(lines)
    at, nearest = said[0]
    if in_sentence or (nearest.text.endswith(":") and not _is_title(nearest)):
        return name_before(f"{nearest.text} (", nearest), at
    touches = at == len(lines) - 1 and re.fullmatch(r".{0,199}[^.!?]", nearest.text)
    is_plain = _is_title(nearest) or (touches and ": " not in nearest.text)
    is_headed = any(it.is_heading for _, it in said[1:3])
    is_ruled_off = any(it.is_rule for it in lines[at + 2 :])
    if is_headed and not nearest.is_heading and _describes(nearest.text, is_likely=is_ruled_off):
        is_plain = False
    titles = [(at, it) for at, it in said if _is_title(it) and it.text[0].isupper()]
    candidates = (
        [(at, nearest)] if is_plain else [],
        [(at, it) for at, it in said if it.is_heading or it.bold == [it.text]],
        [(at, it) for at, it in titles if not at or not lines[at - 1].text],
        titles,
        [(at, nearest)] if touches else [],
    )
    for found in filter(None, candidates):
        return title_of(found[0][1]), found[0][0]
    return (name_before(f"{nearest.text} (", nearest) if nearest.bold else ""), at


def title_of(line: TextLine) -> str:
    """A line of its own may end in a number that is part of the name: "Hellhound (3)"."""
    return _COUNT_BEFORE.sub("", _trimmed(line.text))


def could_name(line: TextLine) -> bool:
    title = _trimmed(line.text)
    return bool(re.search(r"\w", title)) and not _NOT_A_NAME.fullmatch(title)


def _is_title(line: TextLine) -> bool:
    text = _MARKER.sub("", line.text)
    is_short = len(text.split()) <= _TITLE_WORDS and not re.search(r"[.!?,]$|: |^▸", text)
    return line.is_heading or is_short


def _describes(text: str, *, is_likely: bool) -> bool:
    """A name has few words that begin with a small letter."""
    small = sum(it.islower() and it not in {"of", "the"} for it in text.split())
    return small > (0 if is_likely else 2)


def _trimmed(text: str) -> str:
    return " ".join(_MARKER.sub("", text).split()).rstrip(" :,.;([—–-=|*#").lstrip(" |*")


def _without_count(name: str) -> str:
    return _COUNT_AFTER.sub("", _COUNT_BEFORE.sub("", name)).rstrip(" :*")


def _noun_in(clause: str) -> str:
    """ "Behind the door wait three orcs" is about orcs, and "Grim the Bold" is a name as it is."""
    words = clause.split()
    if words and all(it[0].isupper() or it in {"the", "of"} for it in words):
        return re.sub("^(?:An?|The) ", "", clause)
    counts = list(re.finditer(rf"\b{_COUNT} (?=[^\W\d])", clause, re.IGNORECASE))
    starts = counts or list(_INTRODUCES.finditer(clause))
    noun = _AFTER_THE_NOUN.sub("", clause[starts[-1].end() :] if starts else clause)
    return " ".join(noun.split()[-5:])
