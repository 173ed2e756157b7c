"""The built-in 2d20 bestiary. Each card is a stat block, a description and the person."""

from rulebook.core.state.profile import from_card
from rulebook.twod20 import reader
from rulebook.twod20.sheet import Profile
from rulebook.twod20.starters import major, minor, notable, ships


def starters() -> list[Profile]:
    decks = (minor.CARDS, notable.CARDS, major.CARDS, ships.CARDS)
    return [from_card(card, reader.read) for deck in decks for card in deck.split("\n\n")]
