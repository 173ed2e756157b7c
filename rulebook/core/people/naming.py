"""Reading what a GM types to add someone: how many, and whom it may mean."""

import re
from collections.abc import Sequence

from rulebook.core.engine.base_system import AnyBaseSystem
from rulebook.core.engine.library import KINDS, Library, Listing
from rulebook.core.state.figure import Kind
from rulebook.core.words import NUMBERS, bare_words, head_phrase, singular

_IN_WORDS = {
    "a dozen": 12,
    "a pair of": 2,
    "a couple of": 2,
    "a few": 3,
    "an": 1,
    "a": 1,
    **{word: number for number, word in enumerate(NUMBERS, 1)},
}
_IN_FIGURES = r"[0-9]{1,4}|[0-9]{0,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,2})?"
_COUNT_FIRST = re.compile(
    rf"(?P<count>{_IN_FIGURES}|{'|'.join(_IN_WORDS)})(?: ?[x×] | ?: ?| )(?P<name>.+)", re.IGNORECASE
)
_COUNT_LAST = re.compile(r"(?P<name>.+) [x×] ?(?P<count>[0-9]{1,4})", re.IGNORECASE)


def split_count(text: str) -> tuple[str, str]:
    """How many, and of what: "3 guards", "2d4 wolves", "three goblins", "guard x3", "a barmaid"."""
    match = _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text)
    if not match:
        return "1", text
    count, name = match["count"], match["name"]
    if count.lower() not in _IN_WORDS:
        return count, name
    number = _IN_WORDS[count.lower()]
    is_a_name = count[0] not in "aA" and (number == 1 or name == singular(name)) and name.istitle()
    return ("1", text) if is_a_name else (str(number), name)  # "One Eye", "Three Finger Jack".


def is_anyone(text: str) -> bool:
    """Whether it asks for one of a sort, as "a ferryman" does."""
    return text.lower().startswith(("a ", "an ")) and split_count(text)[0] == "1"


def readings(text: str) -> list[str]:
    """The names that it may mean, likeliest first. "A stranger" is never "The Stranger"."""
    name = split_count(text)[1]
    other_way = text[4:] if text.lower().startswith("the ") else f"the {text}"
    return list(dict.fromkeys([text, name, singular(name), other_way]))


def matches(library: Library, text: str) -> list[Listing]:
    """Those whose names are like it. Several, or one of a sort, can only be from the bestiary."""
    name = split_count(text)[1]
    kinds: Sequence[Kind] = KINDS if name == text else ["extra"]
    return library.resembling(name, kinds) or library.resembling(singular(name), kinds)


def likeliest(library: Library, system: AnyBaseSystem, text: str) -> list[Listing]:
    """Whoever has that very name, or goes by it in play, or else all who are like it."""
    if exact := next(filter(None, map(library.named, readings(text))), None):
        return [exact]
    by_name: dict[str, Listing] = {}
    for listing in matches(library, text):
        by_name.setdefault(listing.name if listing.kind == "extra" else listing.key, listing)
    wanted = {"".join(bare_words(it)) for it in readings(text)}
    alike = list(by_name.values())
    same = [it for it in alike if "".join(bare_words(system.name_in_play(it.name))) in wanted]
    return same or [it for it in alike if _is_of_the_sort(system.name_in_play(it.name), text)]


def _is_of_the_sort(name: str, text: str) -> bool:
    """A Station Guard is one of "3 guards", and a Guard Captain is not."""
    sort = split_count(text)[1]
    if sort == text:
        return True
    [last], [head] = (bare_words(head_phrase(it))[-1:] or [""] for it in (singular(sort), name))
    return singular(head) == last
