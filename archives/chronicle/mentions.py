"""The lines of the log that name an NPC: as a figure, as the extra that they were, or in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast

from archives.chronicle.history import History, Moment
from archives.chronicle.matching import containing
from encounters.log_index import named
from encounters.models import Entry
from npcs.folding import fold
from npcs.models import NPC
from rulebook.core.commands.identity import Kept, Renamed
from rulebook.core.state.events import Event

_NUMBERED = re.compile(r".* \d+")


@dataclass(frozen=True)
class Mentions:
    history: History
    npc: NPC

    def entries(self) -> QuerySet[Entry]:
        by_name = [it.key for it in self._perhaps_by_name() if self.events(it)]
        others = Q(key__in=[*self._as_an_extra, *by_name])
        return self.history.told().filter(containing("refs", self.npc.key) | others)

    def events(self, moment: Moment) -> list[Event]:
        """Those of a move that name them."""
        former = self._as_an_extra.get(moment.key, set())
        return [event for event in moment.events if self._is_in(event, former)]

    def _is_in(self, event: Event, former: set[str]) -> bool:
        line = event.line()
        if any(span.ref == self.npc.key for span in line.spans):
            return True
        words = "".join(span.text for span in line.spans if not span.ref)
        for who in sorted(named(event), key=lambda it: -len(it.name)):
            if who.ref == self.npc.key or (not who.ref and who.name in {*former, *self._names}):
                return True
            words = words.replace(who.name, "")
        return any(_is_written(name, words) for name in self._names)

    @cached_property
    def _names(self) -> list[str]:
        """Many a scene has its own Guard 1, so a name like that means them only in theirs."""
        names = self.npc.name, self.npc.alias
        return [name for name in names if fold(name) and not _NUMBERED.fullmatch(name)]

    def _perhaps_by_name(self) -> Iterator[Moment]:
        others = self.history.entries().exclude(containing("refs", self.npc.key))
        # Looking for the plain name first spares nearly every row the slow pattern.
        folded = map(fold, self._names)
        if named := [containing("words", it) & Q(words__regex=_whole(it)) for it in folded]:
            yield from self.history.moments(others.filter(Q(*named, _connector=Q.OR)))

    @cached_property
    def _as_an_extra(self) -> dict[str, set[str]]:
        """By move, what they were called until they were kept, followed back through renamings."""
        names: set[str] = set()
        found = {}
        for moment in self._until_kept():
            for event in reversed(moment.all_events):
                if isinstance(event, Kept) and event.who.ref == self.npc.key:
                    names = _with_unnumbered(event.who.name)
                if any(not who.ref and who.name in names for who in named(event)):
                    found[moment.key] = names
                if isinstance(event, Renamed) and not event.who.ref and event.who.name in names:
                    names = _with_unnumbered(event.was.name)
        return found

    def _until_kept(self) -> list[Moment]:
        """Backwards from the first move that has their key, to the beginning of its scene."""
        entries = self.history.entries()
        as_text = entries.alias(text=Cast("events", TextField()))
        with_key = as_text.filter(text__contains=self.npc.key)
        if not (first := with_key.values("chapter", "revision").first()):
            return []
        earlier = entries.filter(chapter=first["chapter"], revision__lte=first["revision"])
        return self.history.moments(earlier.order_by("-revision"))


def _with_unnumbered(name: str) -> set[str]:
    """Guard 1 was only Guard until a second one came."""
    return {name, name.removesuffix(" 1")}


def _whole(name: str) -> str:
    return rf"(^|\W){re.escape(name)}(\W|$)"


def _is_written(name: str, words: str) -> bool:
    """A name of one word needs its capital, or Will and Rose would be everywhere."""
    if " " in name:
        name, words = fold(name), fold(words)
    return bool(re.search(_whole(name), words))
