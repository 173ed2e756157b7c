"""Names and nothing else."""

from collections.abc import Iterator
from itertools import count

from rulebook.core.dice import Dice
from rulebook.core.people.decks import Hand
from rulebook.core.people.vocabulary import vocabulary
from rulebook.core.state.roles import Genre


def personal_names(dice: Dice, genre: Genre = "fantasy") -> Iterator[str]:
    """Dealt from one shuffle, so that none comes twice until the lists run out."""
    seed, words = dice.key(), vocabulary(genre, "person")
    return (words.name(Hand(seed, number)) for number in count())
