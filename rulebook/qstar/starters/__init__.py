"""The built-in Q* bestiary. Each card is a stat block, then a description after “>”."""

from rulebook.core.profile import Tier, from_card
from rulebook.qstar import reader
from rulebook.qstar.sheet import Profile
from rulebook.qstar.starters import major, minor, notable

CARDS: dict[Tier, str] = {"minor": minor.CARDS, "notable": notable.CARDS, "major": major.CARDS}


def starters() -> list[Profile]:
    return [_starter(card, tier) for tier, it in CARDS.items() for card in it.split("\n\n")]


def _starter(card: str, tier: Tier) -> Profile:
    profile = from_card(card, reader.read)
    profile.tier = tier
    return profile
