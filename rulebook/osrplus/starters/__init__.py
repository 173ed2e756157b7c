"""The built-in OSR+ bestiary. Each card is NPC shorthand, a description and the person."""

from rulebook.core.state.profile import Tier, from_decks
from rulebook.osrplus import reader
from rulebook.osrplus.sheet import Profile
from rulebook.osrplus.starters import major, minor, notable

DECKS: dict[Tier, str] = {"minor": minor.CARDS, "notable": notable.CARDS, "major": major.CARDS}


def starters() -> list[Profile]:
    return from_decks(DECKS, reader.read)
