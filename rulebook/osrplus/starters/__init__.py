"""The built-in OSR+ bestiary. Each card is NPC shorthand, then a description after “>”."""

from rulebook.core.profile import Tier
from rulebook.osrplus import reader
from rulebook.osrplus.sheet import Profile
from rulebook.osrplus.starters import major, minor, notable

CARDS: dict[Tier, str] = {"minor": minor.CARDS, "notable": notable.CARDS, "major": major.CARDS}


def starters() -> list[Profile]:
    return [_starter(card, tier) for tier, cards in CARDS.items() for card in cards.split("\n\n")]


def _starter(card: str, tier: Tier) -> Profile:
    shorthand, _, description = card.partition("\n> ")
    [profile] = reader.read(shorthand)
    profile.tier, profile.public_notes = tier, description
    return profile
