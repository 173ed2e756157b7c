"""A board as a tree of fragments, so that a stream can send only those that have changed.

A template marks an element that has an id with `{% fragment %}`. The marks are HTML comments,
which users' text cannot forge because it is escaped.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

START, END = "<!--(-->", "<!--)-->"

_MARKS = re.compile(f"({re.escape(START)}|{re.escape(END)})")
_OPENING = re.compile(r'<(\w+) id="([^"]+)"')


@dataclass(frozen=True, slots=True)
class Outline:
    """All that a stream keeps of a fragment that it has sent: a hash stands for its own HTML."""

    id: str
    own: int
    children: tuple[Self, ...]

    def has_shape_of(self, other: Self) -> bool:
        ids, others = ([child.id for child in it.children] for it in (self, other))
        return self.own == other.own and ids == others


@dataclass(frozen=True)
class Fragment:
    """One element. `own` is its HTML around its `children`, so it has one piece more."""

    tag: str
    id: str
    own: tuple[str, ...]
    children: tuple[Self, ...]

    @classmethod
    def parse(cls, marked: str) -> Self:
        """The first fragment in a template's output."""
        pieces = iter(_MARKS.split(marked)[2:])
        return cls._read(pieces)

    @classmethod
    def _read(cls, pieces: Iterator[str]) -> Self:
        own, children = [next(pieces)], []
        while next(pieces) == START:
            children.append(cls._read(pieces))
            own.append(next(pieces))
        if not (opening := _OPENING.match(own[0])):
            raise ValueError(f"A fragment must begin with a tag and its id, not {own[0][:40]!r}.")
        return cls(opening[1], opening[2], tuple(own), tuple(children))

    @cached_property
    def html(self) -> str:
        return self._around([child.html for child in self.children])

    @cached_property
    def digest(self) -> str:
        """It follows from the HTML alone, so it tells its reader nothing more."""
        return hashlib.sha256(self.html.encode()).hexdigest()[:16]

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.id, hash(self.own), tuple(child.outline for child in self.children))

    def changes_since(self, old: Outline | None) -> Iterator[str]:
        """The outermost elements that a page which shows `old` must morph to show this."""
        if old and self.outline.has_shape_of(old):
            for child, old_child in zip(self.children, old.children, strict=True):
                yield from child.changes_since(old_child)
        else:
            yield self._html_since(old)

    def _html_since(self, old: Outline | None) -> str:
        """A child that the page already has is sent as an empty stub."""
        if old is None:
            return self.html
        if self.outline == old:
            return f'<{self.tag} id="{self.id}" data-same></{self.tag}>'
        known = {child.id: child for child in old.children}
        return self._around([it._html_since(known.get(it.id)) for it in self.children])

    def _around(self, inner: list[str]) -> str:
        return "".join(map("".join, zip(self.own, [*inner, ""], strict=True)))
