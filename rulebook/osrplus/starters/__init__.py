"""The built-in OSR+ bestiary. Each card is NPC shorthand, then a description after “>”."""

from rulebook.core.profile import Tier, from_card
from rulebook.osrplus import reader
from rulebook.osrplus.sheet import Profile
from rulebook.osrplus.starters import major, minor, notable

CARDS: dict[Tier, str] = {"minor": minor.CARDS, "notable": notable.CARDS, "major": major.CARDS}


def starters() -> list[Profile]:
    return [_starter(card, tier) for tier, cards in CARDS.items() for card in cards.split("\n\n")]


def _starter(card: str, tier: Tier) -> Profile:
    profile = from_card(card, reader.read)
    profile.tier = tier
    return profile
