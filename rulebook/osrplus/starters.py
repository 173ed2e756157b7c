"""The built-in OSR+ bestiary."""

from rulebook.osrplus.sheet import Profile


def starters() -> list[Profile]:
    return []
