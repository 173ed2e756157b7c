"""Which word lists go together, and how their entries make sentences."""

from dataclasses import dataclass
from functools import cache

from rulebook.core.people.decks import Hand
from rulebook.core.people.lists import anyone, creatures, fantasy, scifi, vessels
from rulebook.core.state.roles import Genre, Nature


@dataclass(frozen=True)
class Vocabulary:
    """Each field is a word list."""

    names: str
    bynames: str
    bodies: str
    features: str
    trappings: str
    tempers: str
    habits: str
    wants: str
    snags: str
    story_tags: str

    def name(self, hand: Hand) -> str:
        return f"{hand.card(self.names)} {hand.card(self.bynames)}"

    def look(self, hand: Hand) -> str:
        body, feature = hand.card(self.bodies), hand.card(self.features)
        return f"{body}, with {feature}. {hand.card(self.trappings)}."

    def manner(self, hand: Hand) -> str:
        return f"{hand.card(self.tempers)}; {hand.card(self.habits)}."

    def want(self, hand: Hand) -> str:
        return f"Wants {hand.card(self.wants)}, and {hand.card(self.snags)}."

    def tags(self, hand: Hand, count: int) -> list[str]:
        return hand.cards(self.story_tags, count)


@cache
def vocabulary(genre: Genre, nature: Nature) -> Vocabulary:
    return {"person": _people, "creature": _creatures, "vessel": _vessels}[nature](genre)


def _people(genre: Genre) -> Vocabulary:
    own = fantasy if genre == "fantasy" else scifi
    return Vocabulary(
        *(own.GIVEN_NAMES, own.FAMILY_NAMES, own.BODIES, own.FEATURES, own.TRAPPINGS),
        *(anyone.TEMPERS, anyone.HABITS + own.HABITS, own.WANTS, anyone.SNAGS),
        story_tags=anyone.TAGS + own.TAGS,
    )


def _creatures(genre: Genre) -> Vocabulary:
    return Vocabulary(
        creatures.FANTASY_NAMES if genre == "fantasy" else creatures.SCIFI_NAMES,
        creatures.FANTASY_BYNAMES if genre == "fantasy" else creatures.SCIFI_BYNAMES,
        *(creatures.BODIES, creatures.FEATURES, creatures.TRAPPINGS, creatures.TEMPERS),
        *(creatures.HABITS, creatures.WANTS, creatures.SNAGS, creatures.TAGS),
    )


def _vessels(genre: Genre) -> Vocabulary:
    return Vocabulary(
        *(vessels.NAMES, vessels.BYNAMES, vessels.BODIES, vessels.FEATURES, vessels.TRAPPINGS),
        *(vessels.TEMPERS, vessels.HABITS, vessels.WANTS, vessels.SNAGS, vessels.TAGS),
    )
