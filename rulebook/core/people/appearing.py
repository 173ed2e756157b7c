"""The number appearing, as a row gives it before or after a name."""

import re
from dataclasses import dataclass

from rulebook.core import limits
from rulebook.core.words import NUMBERS, bare_words

_IN_WORDS = {word: number for number, word in enumerate(NUMBERS, 1)} | {"pair": 2, "dozen": 12}
_MEASURES = {"gp", "sp", "cp", "ft", "feet", "yards", "miles", "days", "hours", "turns", "hd", "hp"}
_NO_ADJECTIVES = {*_MEASURES, *_IN_WORDS, "a", "an", "the"}
_FIGURES = r"[0-9]{1,4}(?:(?: ?[-–] ?| to )[0-9]{1,4})?"
_ROOM = 80
_BEFORE = re.compile(
    r"(?i)(?<![\w+–-])(?<![0-9][.,])(?<!\b(?:ac|hd|hp|ml) )(?<!\b(?:ac|hd|hp|ml): )(?<!level )"
    rf"(?=(?P<count>{_FIGURES}|{'|'.join(_IN_WORDS)})(?: ?[x×])?\s+"
    r"(?P<between>(?:[^\W\d_][\w’'-]*,?\s+){0,2})[“\"']?$)"
)
_AFTER = re.compile(
    r"(?i)\s*(?:[(\[,:|·–—-]\s*)?"
    r"(?:(?:(?:no\.?|number|#) ?appearing|na|no\.|number|#):?\s*)?(?P<times>[x×] ?)?"
    rf"(?P<count>{_FIGURES})(?![0-9]|[.,–-][0-9])"
    r"(?(times)|(?=\s*(?:[)\],;.|·(]|$)| (?:and|appearing|of them|in all)\b| [-–—] ))"
)


@dataclass(frozen=True)
class Appearing:
    """A number or a range, and where it is in the row."""

    start: int
    end: int
    low: int
    high: int
    touches: bool = True
    """Whether no adjective parts it from the name."""

    @property
    def is_range(self) -> bool:
        return self.low < self.high


def appearing(text: str, read_to: int, start: int, end: int) -> Appearing | None:
    """For the name from `start` to `end`: "3 hungry wolves", "Wolf (3)", "Wolf, 3, AC 7"."""
    for found in _BEFORE.finditer(text, max(read_to, start - _ROOM), start):
        if _NO_ADJECTIVES.isdisjoint(between := bare_words(found["between"])):
            return _read(found, touches=not between)
    after = _AFTER.match(text, end)
    return after and _read(after, touches=True)


def _read(found: re.Match[str], *, touches: bool) -> Appearing | None:
    written = found["count"].casefold()
    ends = [int(it) for it in re.findall("[0-9]+", written)] or [_IN_WORDS.get(written, 1)]
    low, high = (min(it, limits.NUMBER) for it in (ends[0], ends[-1]))
    return Appearing(*found.span("count"), low, high, touches) if low else None
