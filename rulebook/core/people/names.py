"""A name and nothing else."""

from rulebook.core.dice import Dice
from rulebook.core.people.decks import Hand
from rulebook.core.people.nature import Genre
from rulebook.core.people.vocabulary import vocabulary


def personal_name(dice: Dice, genre: Genre = "fantasy") -> str:
    return vocabulary(genre, "person").name(Hand(dice.key()))
