"""Exact chances, and the working of 2d6."""

from fractions import Fraction

from rulebook.core.words import plus

UNDECIDED = range(6, 9)
"""The totals on which a hiring roll is made again."""


def two_dice(faces: list[int], modifier: int) -> str:
    return f"{faces[0]} + {faces[1]}{plus(modifier)} = {sum(faces) + modifier}"


def to_hit(needed: int | None, modifier: int) -> Fraction:
    return Fraction(sum(hits(face, needed, modifier) for face in range(1, 21)), 20)


def hits(face: int, needed: int | None, modifier: int) -> bool:
    """A 20 always hits, and a 1 always misses anything that has an armour class."""
    return needed is None or face == 20 or (face > 1 and face + modifier >= needed)


def to_save(needed: int, modifier: int) -> Fraction:
    from icepool import d20

    return Fraction((d20 + modifier).probability(">=", needed))


def to_hold(morale: int, modifier: int) -> Fraction:
    return Fraction(morale == 12) if morale in {2, 12} else to_roll_under(morale, modifier)


def to_roll_under(score: int, modifier: int) -> Fraction:
    """That 2d6 and the modifier come to the score or less."""
    from icepool import d6

    return Fraction((2 @ d6 + modifier).probability("<=", score))


def to_hire(modifier: int) -> Fraction:
    refuses = to_roll_under(UNDECIDED[0] - 1, modifier)
    accepts = 1 - to_roll_under(UNDECIDED[-1], modifier)
    return accepts / (accepts + refuses)
