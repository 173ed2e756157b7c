"""Making a verb agree with a name that someone typed: "The wolves get ready"."""

import re

from rulebook.core.words import head_phrase, singular

_ONE = {"a", "an", "one", "each", "every"}
_MANY = {"some", "several", "many", "both", "these", "those", "two", "three", "four", "five", "six"}
_ALWAYS_MANY = ("folk", "police", "cattle", "undead")
_ONE_DESPITE_ITS_S = re.compile(
    r"(?:[aiou]|['’]|^(?:new|jame|charle|[gm]ile|jule|agne|herme|mose|hade|are|lar|han|nie?l))s$"
)
_IRREGULAR = {"is": "are", "tries": "try"}


def is_plural(name: str) -> bool:
    """A capital makes a surname of "Captain Briggs", though not of "The Red Cloaks"."""
    words = head_phrase(name.partition(",")[0]).split() or [""]
    first, last = words[0].casefold(), words[-1].casefold()
    if first in _ONE:
        return False
    if first in _MANY or "and" in words[1:] or last.endswith(_ALWAYS_MANY):
        return True
    is_surname = len(words) > 1 and words[-1][0].isupper() and first.isalpha() and first != "the"
    if is_surname or (last.endswith(("carmen", "omen")) and not last.endswith("women")):
        return False
    return singular(last) != last and not _ONE_DESPITE_ITS_S.search(last)


def agreeing(verbs: str, name: str) -> str:
    """Each verb is in angle brackets, as for one person: "<draws> off, and <is> now far"."""
    many = is_plural(name)
    return re.sub(r"<(\w+)>", lambda it: _for_many(it[1]) if many else it[1], verbs)


def _for_many(verb: str) -> str:
    return _IRREGULAR.get(verb) or verb.removesuffix("s")
