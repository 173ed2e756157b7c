"""What people do for a living, and the manners, wants and secrets that go with it.

In the lists, a calling is its names, a colon, the roles that suit it, best first, and any tiers
that it keeps to. Its three word lists follow.
"""

import re
from dataclasses import dataclass, replace
from functools import cache

from rulebook.core.people.lists import fantasy_callings, scifi_callings
from rulebook.core.state.profile import TIERS, Tier
from rulebook.core.state.roles import Genre
from rulebook.core.words import head_phrase

_ENTRY = re.compile(
    r"(?P<names>.+?): (?P<sorts>.+?)\n"
    r"Manner: (?P<habits>.+?)\nWants: (?P<wants>.+?)\nSecret: (?P<secrets>.+)",
    re.DOTALL,
)
_NOBODY_IN_PARTICULAR = frozenset({"man", "woman", "person", "stranger", "local", "passer-by"})


@dataclass(frozen=True)
class Calling:
    """`habits`, `wants` and `secrets` are word lists, which a calling of the GM's own lacks."""

    name: str
    names: tuple[str, ...] = ()
    """All that the lists call it."""
    roles: tuple[str, ...] = ()
    tiers: tuple[Tier, ...] = tuple(TIERS)
    habits: str = ""
    wants: str = ""
    secrets: str = ""


@cache
def callings(genre: Genre) -> tuple[Calling, ...]:
    lists = fantasy_callings if genre == "fantasy" else scifi_callings
    return tuple(map(_read, (lists.COMMON_FOLK + lists.ADVENTUROUS).strip().split("\n\n")))


def _read(entry: str) -> Calling:
    parts = _ENTRY.fullmatch(entry)
    assert parts, entry
    names, sorts = tuple(parts["names"].split(", ")), parts["sorts"].split()
    roles = tuple(it for it in sorts if it not in TIERS)
    tiers = tuple(it for it in TIERS if it in sorts) or tuple(TIERS)
    lists = parts["habits"], parts["wants"], parts["secrets"]
    return Calling(names[0], names, roles, tiers, *lists)


@cache
def _by_name(genre: Genre) -> dict[str, Calling]:
    return {name.casefold(): it for it in callings(genre) for name in it.names}


def is_a_calling(genre: Genre, name: str) -> bool:
    return name.casefold() in _by_name(genre).keys() | _NOBODY_IN_PARTICULAR


def calling_named(genre: Genre, name: str) -> Calling:
    """It keeps the name given: a "Drunk ferryman from the south" has a ferryman's lists."""
    words, known = head_phrase(name).casefold().split(), _by_name(genre)
    endings = (" ".join(words[at:]) for at in range(len(words)))
    return replace(next((known[it] for it in endings if it in known), Calling("")), name=name)
