"""The one package that imports osrlib, and turns its models into ours.

That import takes most of a second, so other modules import this one inside their functions.
"""

from rulebook.bx.library.adventurers import adventurer, party, party_size
from rulebook.bx.library.creatures import bestiary
from rulebook.bx.library.hoards import roll_treasure, treasure_letters
from rulebook.bx.library.lookups import (
    by_charisma,
    by_class,
    by_hit_dice,
    morale_holds,
    needed_to_hit,
    reaction,
    wanderers,
)

__all__ = [
    "adventurer",
    "bestiary",
    "by_charisma",
    "by_class",
    "by_hit_dice",
    "morale_holds",
    "needed_to_hit",
    "party",
    "party_size",
    "reaction",
    "roll_treasure",
    "treasure_letters",
    "wanderers",
]
