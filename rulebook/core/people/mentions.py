"""Who on the roster or in the bestiary a rolled row names, and how many of them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from rulebook.core.engine.base_system import AnyBaseSystem
from rulebook.core.engine.library import Library, Listing
from rulebook.core.people.appearing import Appearing, appearing
from rulebook.core.state.scene import Mention
from rulebook.core.words import bare_words, head_phrase, singular

_LONGEST_NAME = 6
_MOST = 10
_ORDINARY = {"normal", "common"}
_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"[.;:!?]\s")
_PHRASE_END = re.compile(r"\s*(?:[^\w\s’'-]|[0-9]|x ?[0-9]|$)")
_INVERTED = re.compile(r"([^,(]+)[,(]([^,(]+)")


class Names:
    """Everyone who could be named, read once from the library."""

    def __init__(self, library: Library, system: AnyBaseSystem) -> None:
        self._in_play = system.name_in_play
        templates = library.listings("extra")
        everyone = [*library.listings("npc"), *templates]
        self._known: dict[str, Listing] = {}
        for name_of in (str, system.name_in_play):
            for listing in everyone:
                self._known.setdefault(_key(name_of(listing.name)), listing)
        self._sorts = defaultdict[str, dict[str, Listing]](dict)
        for listing in templates:
            if words := bare_words(head_phrase(system.name_in_play(listing.name))):
                self._sorts[words[-1]].setdefault(" ".join(words[:-1]), listing)

    def ranges(self, text: str, rolled: Collection[int]) -> list[tuple[int, int]]:
        """Where a number appearing is still to be rolled, as in "2-8 goblins"."""
        return [(it.start, it.end) for _, it in self._named(text, rolled) if it and it.is_range]

    def mentions(self, text: str, rolled: Collection[int]) -> list[Mention]:
        """A number that was `rolled` is no part of a name, though a book lists a "Hydra (7)"."""
        found: dict[str, Mention] = {}
        for listing, number in self._named(text, rolled):
            name, count = self._in_play(listing.name), number.low if number else 1
            found.setdefault(listing.key, Mention(source=listing.key, name=name, count=count))
        return list(found.values())[:_MOST]

    def _named(
        self, text: str, rolled: Collection[int]
    ) -> Iterator[tuple[Listing, Appearing | None]]:
        words, read_to = list(_WORD.finditer(text)), 0
        for at, word in enumerate(words):
            if word.start() < read_to:
                continue
            listing, end = self._longest(text, words[at : at + _LONGEST_NAME], rolled)
            if not (listing or singular(word[0].casefold()) in self._sorts):
                continue
            number = appearing(text, read_to, word.start(), end)
            if listing := listing or self._of_the_sort(word, number):
                yield listing, number if listing.kind == "extra" else None
                read_to = max(end, number.end if number else 0)

    def _longest(
        self, text: str, words: Sequence[re.Match[str]], rolled: Collection[int]
    ) -> tuple[Listing | None, int]:
        """The longest name wins, so "3 hungry dire wolves" are three Dire Wolves and no Wolf."""
        for last in reversed(words):
            run = text[words[0].start() : last.end()]
            if _SENTENCE_END.search(run) or last[0] in map(str, rolled):
                continue
            for reading in _readings(run, ends_a_phrase=bool(_PHRASE_END.match(text, last.end()))):
                if listing := self._known.get(_key(reading)):
                    return listing, last.end()
        return None, words[0].end()

    def _of_the_sort(self, word: re.Match[str], number: Appearing | None) -> Listing | None:
        """Wolves are Normal Wolves, and "3 guards" the only Guards. "Wolf tracks" are nobody."""
        sort = singular(word[0].casefold())
        kinds, is_counted = self._sorts[sort], bool(number and number.touches)
        if not (sort != word[0].casefold() or _PHRASE_END.match(word.string, word.end())):
            return None
        ordinary = next((it for kind, it in kinds.items() if kind in _ORDINARY), None)
        return ordinary or (next(iter(kinds.values())) if is_counted and len(kinds) == 1 else None)


def _key(name: str) -> str:
    return "".join(bare_words(name))


def _readings(run: str, *, ends_a_phrase: bool) -> Iterator[str]:
    """As it is written, as one of them, and "Beetle, Fire" the right way round."""
    yield run
    yield singular(" ".join(bare_words(run)))
    if ends_a_phrase and (inverted := _INVERTED.fullmatch(run)):
        yield f"{inverted[2]} {inverted[1]}"
        yield f"{inverted[2]} {singular(inverted[1].strip())}"
