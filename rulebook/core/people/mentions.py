"""Who on the roster or in the bestiary a rolled row names, and how many of them."""

import re

from rulebook.core import limits
from rulebook.core.engine.base_system import AnyBaseSystem
from rulebook.core.engine.library import Library, Listing
from rulebook.core.state.scene import Mention
from rulebook.core.words import NUMBERS, bare_words, singular

_LONGEST_NAME = 6
_ADJECTIVES = 2
_MOST = 10
_CLAUSE_END = re.compile(r"[.;:!?]\s|\s(?:and|with|or)\s(?=[0-9]|an?\s)")
_COUNTS = {word: number for number, word in enumerate(NUMBERS, 1)} | {"pair": 2, "dozen": 12}
_MEASURES = {"gp", "sp", "cp", "ft", "feet", "yards", "miles", "days", "hours", "turns", "hd", "hp"}


def mentions(library: Library, system: AnyBaseSystem, text: str) -> list[Mention]:
    """The longest name wins, so "3 hungry dire wolves" are three Dire Wolves and no Wolf."""
    known = _by_name(library, system)
    found: dict[str, Mention] = {}
    for clause in _CLAUSE_END.split(text):
        words, at, read_to = bare_words(clause.replace("×", "x")), 0, 0
        while at < len(words):
            listing, end = _named_at(known, words, at)
            if listing and listing.key not in found:
                count = _count(words[read_to:at], words[end:]) if listing.kind == "extra" else 1
                name = system.name_in_play(listing.name)
                found[listing.key] = Mention(source=listing.key, name=name, count=count)
            at, read_to = end, end if listing else read_to
    return list(found.values())[:_MOST]


def _by_name(library: Library, system: AnyBaseSystem) -> dict[str, Listing]:
    everyone = [*library.listings("npc"), *library.listings("extra")]
    known: dict[str, Listing] = {}
    for name_of in (str, system.name_in_play):
        for listing in everyone:
            known.setdefault("".join(bare_words(name_of(listing.name))), listing)
    return known


def _named_at(known: dict[str, Listing], words: list[str], at: int) -> tuple[Listing | None, int]:
    for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
        run = " ".join(words[at:end])
        for reading in (run, singular(run)):
            if listing := known.get(reading.replace(" ", "")):
                return listing, end
    return None, at + 1


def _count(before: list[str], after: list[str]) -> int:
    """A number shortly before the name, or one that ends its clause, as in "Goblins (5)"."""
    for word in reversed(before[-_ADJECTIVES - 1 :]):
        if word in _MEASURES or word in {"a", "an", "the"}:
            break
        if count := _COUNTS.get(word) or _figures(word):
            return count
    rest = [word for word in after if word != "x"]
    return (_figures(rest[0]) if len(rest) == 1 else 0) or 1


def _figures(word: str) -> int:
    digits = word.strip("x")
    is_a_number = digits.isascii() and digits.isdigit() and len(digits) < 5
    return min(int(digits), limits.NUMBER) if is_a_number else 0
