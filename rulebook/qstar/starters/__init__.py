"""The built-in Q* bestiary. Each card is a stat block, a description and the person."""

from rulebook.core.state.profile import Tier, from_decks
from rulebook.qstar import reader
from rulebook.qstar.sheet import Profile
from rulebook.qstar.starters import major, minor, notable

DECKS: dict[Tier, str] = {"minor": minor.CARDS, "notable": notable.CARDS, "major": major.CARDS}


def starters() -> list[Profile]:
    return from_decks(DECKS, reader.read)
