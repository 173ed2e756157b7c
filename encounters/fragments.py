"""A board as a tree of fragments, so that a stream can send only those that have changed.

A template marks an element that has an id with `{% fragment %}`. The marks are HTML comments,
which users' text cannot forge because it is escaped.
"""

import hashlib
import re
from collections.abc import Iterator
from typing import NamedTuple, Self

START, END = "<!--(-->", "<!--)-->"

_OPENING = re.compile(r'<(\w+) id="([^"]+)"')


class Outline(NamedTuple):
    """All that a stream keeps of a fragment that it has sent: a hash stands for its own HTML."""

    id: str
    own: int
    children: tuple[Outline, ...]

    def has_shape_of(self, other: Outline) -> bool:
        ids, others = ([child.id for child in it.children] for it in (self, other))
        return self.own == other.own and ids == others


class Fragment:
    """One element. `own` is its HTML around its `children`, so it has one piece more."""

    def __init__(self, own: list[str], children: list[Fragment]) -> None:
        if not (opening := _OPENING.match(own[0])):
            raise ValueError(f"A fragment must begin with a tag and its id, not {own[0][:40]!r}.")
        self.tag, self.id = opening.groups()
        self.own, self.children = own, children
        within = tuple([child.outline for child in children])
        self.outline: Outline = Outline(self.id, hash(tuple(own)), within)

    @property
    def html(self) -> str:
        return self._around([child.html for child in self.children])

    def changes_since(self, old: Outline | None) -> Iterator[str]:
        """The outermost elements that a page which shows `old` must morph to show this."""
        if old and self.outline.has_shape_of(old):
            for child, old_child in zip(self.children, old.children, strict=True):
                if child.outline != old_child:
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


class RenderedBoard(NamedTuple):
    root: Fragment
    digest: str
    """It follows from the template's output alone, so it tells its reader nothing more."""

    @classmethod
    def parse(cls, marked: str) -> Self:
        outermost: list[Fragment] = []
        unclosed: list[tuple[list[str], list[Fragment]]] = [([], outermost)]
        for opened in marked.split(START)[1:]:
            first, *after_each_end = opened.split(END)
            unclosed.append(([first], []))
            for piece in after_each_end:
                closed = Fragment(*unclosed.pop())
                own, children = unclosed[-1]
                own.append(piece)
                children.append(closed)
        return cls(outermost[0], hashlib.sha256(marked.encode()).hexdigest()[:16])
