"""The built-in 2d20 bestiary. Each card is a stat block, then a description after “>”."""

from rulebook.twod20 import reader
from rulebook.twod20.sheet import Profile
from rulebook.twod20.starters import major, minor, notable, ships


def starters() -> list[Profile]:
    decks = (minor.CARDS, notable.CARDS, major.CARDS, ships.CARDS)
    return [from_card(card) for deck in decks for card in deck.split("\n\n")]


def from_card(card: str) -> Profile:
    stat_block, _, description = card.partition("\n> ")
    [profile] = reader.read(stat_block)
    profile.public_notes = description
    return profile
