"""Which word lists go together, and how their entries make sentences."""

import re
from dataclasses import dataclass
from functools import cache

from rulebook.core.dice import Dice
from rulebook.core.people.lists import anyone, creatures, fantasy, scifi, vessels
from rulebook.core.people.nature import Genre, Nature


@cache
def entries(words: str) -> tuple[str, ...]:
    return tuple(re.split(r"\s*[|\n]\s*", words.strip()))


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

    def name(self, dice: Dice) -> str:
        return _fill("{} {}", dice, self.names, self.bynames)

    def look(self, dice: Dice) -> str:
        return _fill("{}, with {}. {}.", dice, self.bodies, self.features, self.trappings)

    def manner(self, dice: Dice) -> str:
        return _fill("{}; {}.", dice, self.tempers, self.habits)

    def want(self, dice: Dice) -> str:
        return _fill("Wants {}, and {}.", dice, self.wants, self.snags)

    def tags(self, dice: Dice, count: int) -> list[str]:
        return dice.shuffled(entries(self.story_tags))[:count]


def _fill(sentence: str, dice: Dice, *lists: str) -> str:
    return sentence.format(*(dice.pick(entries(words)) for words in lists))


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
