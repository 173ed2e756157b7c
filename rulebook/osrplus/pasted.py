"""Pasted shorthand, as lines, and where among them each NPC's card starts."""

import re
from itertools import takewhile

from rulebook.core import limits
from rulebook.osrplus.shorthand import NO_SHEET

BONUS = r"[+\-−–] ?[0-9]{1,9}"
EDGE = r"(?: ?\((?P<edge>[AD⮝⮟])\))?"
BULLET = r"[-*•–] "
STAT = re.compile(
    r"\b(?P<name>M|D|S|Mighty|Deft|Smart|HP|AP|DEF|Defen[cs]e|MP|SOAK|INIT|Initiative|APR)"
    rf"(?: ?: ?| )(?P<value>{BONUS}|[0-9]{{1,9}})(?: ?/ ?(?P<ap>[0-9]{{1,9}}))?{EDGE}(?![\w/])",
    re.IGNORECASE,
)
TAGS = re.compile(r"[“\"„](?P<tags>.+)[”\"“]")

_HEADING = re.compile(
    rf"(?!{BULLET})(?P<words>.*?) ?\((?:L|LV|LVL|Level) ?:? ?(?P<level>[0-9]{{1,9}})[ ,]*"
    r"(?P<kit>.*)\)",
    re.IGNORECASE,
)
_ATTRIBUTES = re.compile(r"(M|Mighty) ?: ?\S+.{0,8}\b(D|Deft) ?:", re.IGNORECASE)
_NO_NAME = re.compile(rf"{BULLET}|\(.*\)$|skills ?:|stance ?:|boss$|.*:$", re.IGNORECASE)
_MARKDOWN = re.compile(r"^\s*>(?! ?[0-9=])|\*\*|\\(?=\*)")


def heading_of(line: str) -> re.Match[str] | None:
    """The line that gives the level: "Human Ranger (L: 1 Monster Hunter)"."""
    return _HEADING.fullmatch(line) if line.endswith(")") and len(line) <= limits.LINE else None


class Pasted:
    """The lines that are not blank, without a chat's or a notebook's Markdown."""

    def __init__(self, text: str) -> None:
        plain = (" ".join(_MARKDOWN.sub("", line).split()) for line in text.splitlines())
        numbered = {number: line for number, line in enumerate(plain, 1) if line}
        self.numbers, self.lines = list(numbered), list(numbered.values())

    def card_starts(self) -> list[int]:
        starts = map(self._start, range(len(self.lines)))
        return sorted({start for start in starts if start is not None})

    def _start(self, at: int) -> int | None:
        """Where a card starts, if this is its heading, or with no heading its attributes."""
        if heading := heading_of(self.lines[at]):
            if self._has_stats(at) or heading["words"].casefold() == NO_SHEET.casefold():
                return at - 1 if self._is_name(at - 1) else at
        elif _ATTRIBUTES.match(self.lines[at]) and self._is_name(at - 1):
            headed = any(map(heading_of, self.lines[max(at - 3, 0) : at]))
            set_apart = self._touches_previous(at) and not self._touches_previous(at - 1)
            return at - 1 if set_apart or not headed else None
        return None

    def _has_stats(self, at: int) -> bool:
        """Otherwise it only looks like a heading, as a spell's "Fireball (Level 3)" does."""
        below = takewhile(lambda line: not heading_of(line), self.lines[at + 1 : at + 4])
        return any(map(STAT.match, below))

    def _is_name(self, at: int) -> bool:
        """A line that touches the one above it, and not the one below, ends the card before."""
        if at < 0 or (self._touches_previous(at) and not self._touches_previous(at + 1)):
            return False
        line = self.lines[at]
        return not any(
            (_NO_NAME.match(line), TAGS.fullmatch(line), STAT.match(line), heading_of(line))
        )

    def _touches_previous(self, at: int) -> bool:
        return at > 0 and self.numbers[at] == self.numbers[at - 1] + 1
