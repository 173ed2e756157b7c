"""Which word lists go together, and how their entries make sentences."""

import re
from dataclasses import dataclass
from functools import cache

from rulebook.core.people.callings import Calling
from rulebook.core.people.decks import Hand
from rulebook.core.people.lists import anyone, creatures, fantasy, scifi, vessels
from rulebook.core.state.roles import Genre, Nature
from rulebook.core.words import head_phrase

_A_WOMAN = re.compile(
    r"(?:woman|maid|wife|girl|[^s]tress|stress|[cdhnrt]ess|lady|witch|\b(?:nun|widow|queen|abbess))$"
)
_A_MAN = re.compile(r"(?:(?<!hu)(?<!sha)man|boy|lord|\b(?:monk|friar|abbot|baron|duke|king))$")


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
    secrets: str
    story_tags: str
    womens_names: str = ""
    mens_names: str = ""

    def name(self, hand: Hand, calling: str = "") -> str:
        title = head_phrase(calling).casefold()
        names = self.mens_names if _A_MAN.search(title) else ""
        names = self.womens_names if _A_WOMAN.search(title) else names
        return f"{hand.card(names or self.names)} {hand.card(self.bynames)}"

    def look(self, hand: Hand) -> str:
        body, feature = hand.card(self.bodies), hand.card(self.features)
        return f"{body}, with {feature}. {hand.card(self.trappings)}."

    # Everyone has either their calling's habit or its secret, and most have one of its wants.
    def manner(self, hand: Hand, calling: Calling) -> str:
        habit = hand.blended(calling.habits, self.habits, (True, False))
        return f"{hand.card(self.tempers)}; {habit}."

    def want(self, hand: Hand, calling: Calling) -> str:
        return hand.blended(calling.wants, self.wants, (True, True, True, False))

    def secret(self, hand: Hand, calling: Calling) -> str:
        return f"{hand.blended(calling.secrets, self.secrets, (False, True))}."

    def tags(self, hand: Hand, count: int) -> list[str]:
        return hand.cards(self.story_tags, count)


@cache
def vocabulary(genre: Genre, nature: Nature) -> Vocabulary:
    return {"person": _people, "creature": _creatures, "vessel": _vessels}[nature](genre)


def _people(genre: Genre) -> Vocabulary:
    own = fantasy if genre == "fantasy" else scifi
    return Vocabulary(
        *(own.GIVEN_NAMES, own.FAMILY_NAMES, own.BODIES, own.FEATURES, own.TRAPPINGS),
        *(anyone.TEMPERS, anyone.HABITS + own.HABITS, own.WANTS, anyone.SECRETS + own.SECRETS),
        story_tags=anyone.TAGS + own.TAGS,
        womens_names=own.WOMENS_NAMES,
        mens_names=own.MENS_NAMES,
    )


def _creatures(genre: Genre) -> Vocabulary:
    return Vocabulary(
        creatures.FANTASY_NAMES if genre == "fantasy" else creatures.SCIFI_NAMES,
        creatures.FANTASY_BYNAMES if genre == "fantasy" else creatures.SCIFI_BYNAMES,
        *(creatures.BODIES, creatures.FEATURES, creatures.TRAPPINGS, creatures.TEMPERS),
        *(creatures.HABITS, creatures.WANTS, creatures.SECRETS, creatures.TAGS),
    )


def _vessels(genre: Genre) -> Vocabulary:
    return Vocabulary(
        *(vessels.NAMES, vessels.BYNAMES, vessels.BODIES, vessels.FEATURES, vessels.TRAPPINGS),
        *(vessels.TEMPERS, vessels.HABITS, vessels.WANTS, vessels.SECRETS, vessels.TAGS),
    )
