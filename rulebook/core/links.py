"""How a link is written in a note or a line.

A GM types `[[Mother Sedge]]`, and it is stored with her key: `[[Mother Sedge @k3j9x0a1bc]]`.
`[[Duke Aldemar|Hooded man]]` reads as the words after the bar.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook.core import limits

_SHORT = f"{{1,{limits.NAME}}}"
PATTERN = re.compile(
    rf"\[\[(?P<name>[^\[\]|\n]{_SHORT}?)(?: @(?P<key>[A-Za-z0-9]{{1,10}}))?"
    rf"(?:\|(?P<words>[^\[\]\n]{_SHORT}))?\]\]"
)
_WITHOUT_SYNTAX = str.maketrans("[]|", "()/")


@dataclass(frozen=True)
class Link:
    """With no `key` it is a link to nobody, and stays text."""

    name: str
    key: str = ""
    words: str = ""

    @classmethod
    def read(cls, match: re.Match[str]) -> Self:
        return cls(**match.groupdict(""))

    def __str__(self) -> str:
        name, words = (it.translate(_WITHOUT_SYNTAX) for it in (self.name, self.words))
        return f"[[{name}{self.key and ' @'}{self.key}{words and '|'}{words}]]"

    @property
    def plain(self) -> str:
        return self.words or (self.name if self.key else str(self))


def found(text: str) -> list[Link]:
    return [*map(Link.read, PATTERN.finditer(text))]


def keys(*texts: str) -> set[str]:
    return {link.key for text in texts for link in found(text) if link.key}


def pieces(text: str) -> Iterator[str | Link]:
    """The links that lead somewhere, and the text around them."""
    at = 0
    for match in PATTERN.finditer(text):
        if match["key"]:
            yield from (text[at : match.start()], Link.read(match))
            at = match.end()
    yield text[at:]


def replaced(text: str, change: Callable[[Link], Link | str]) -> str:
    def written(match: re.Match[str]) -> str:
        link = Link.read(match)
        return match[0] if (changed := change(link)) == link else str(changed)

    return PATTERN.sub(written, text)


def plain(text: str) -> str:
    """As players get it. Nothing is looked up, so no later rename or unmasking reaches them."""
    return replaced(text, lambda link: link.plain)
