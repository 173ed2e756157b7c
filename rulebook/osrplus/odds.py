"""Chances, worked out rather than sampled."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rulebook.osrplus.rolls import Approach
from rulebook.osrplus.sheet import Edge

if TYPE_CHECKING:
    from icepool import Die

# Explosions have no end. Past this many, what is left out is under one part in a billion.
DEPTH = 20
TWO_MORE_ONES = Fraction(1, 36)


@cache
def _faces(edge: Edge, explodes_from: int) -> Die[int]:
    from icepool import d6

    first = {"": d6, "advantage": d6.highest(2), "disadvantage": d6.lowest(2)}[edge]
    again = d6.explode(range(explodes_from, 7), depth=DEPTH)
    return first.map(lambda face: face + again if face >= explodes_from else face)


def _die(approach: Approach) -> Die[int]:
    return _faces(approach.edge, approach.explodes_from)


def _critical(approach: Approach) -> Fraction:
    return Fraction(_die(approach).probability(1)) * TWO_MORE_ONES


def to_meet(approach: Approach, target: int) -> Fraction:
    needed = target - approach.bonus
    if needed <= 1:
        return 1 - _critical(approach)
    return Fraction(_die(approach).probability(">=", needed))


def leaving_criticals_aside(actor: Approach, defender: Approach) -> tuple[Fraction, Fraction]:
    """The chances that the actor's total is higher, and that it is lower."""
    gap, behind = _gap(_die(actor), _die(defender)), defender.bonus - actor.bonus
    return Fraction(gap.probability(">", behind)), Fraction(gap.probability("<", behind))


@cache
def _gap(one: Die[int], other: Die[int]) -> Die[int]:
    return one - other


def contest(actor: Approach, defender: Approach, ties_to_actor: bool) -> tuple[Fraction, Fraction]:
    """The chances that the actor wins, and that it loses. Of the bonuses, only the gap matters."""
    return _contest(
        Approach("", actor.bonus - defender.bonus, actor.edge, actor.starred),
        Approach("", 0, defender.edge, defender.starred),
        ties_to_actor,
    )


@lru_cache(maxsize=1024)
def _contest(actor: Approach, defender: Approach, ties_to_actor: bool) -> tuple[Fraction, Fraction]:
    """A critical failure shows a 1, and loses even where that total would have won or tied."""
    wins, loses = leaving_criticals_aside(actor, defender)
    for fumbler, other, is_actor in ((actor, defender, True), (defender, actor, False)):
        lead = 1 + fumbler.bonus - other.bonus
        above = Fraction(_die(other).probability("<", lead)) - _critical(other) * (lead > 1)
        level = Fraction(_die(other).probability(lead)) - _critical(other) * (lead == 1)
        lost, handed_over = _critical(fumbler) * above, _critical(fumbler) * (above + level)
        wins += -lost if is_actor else handed_over
        loses += handed_over if is_actor else -lost
    return (1 - loses if ties_to_actor else wins), loses


def attack(attacker: Approach, defender: Approach) -> Fraction:
    """A contest with ties to the attacker, in which their critical failure always misses."""
    both_fumble = _critical(attacker) * _critical(defender)
    return contest(attacker, defender, True)[0] - both_fumble * (attacker.bonus >= defender.bonus)


def outlasts(
    wins_needed: int, losses_to_fall: int, bouts: tuple[tuple[float, float], ...]
) -> float | None:
    """The chance of so many wins before so many losses, or None if neither can ever happen.

    Each round has the same one or two `bouts`: the chances of moving their clock, and one's own.
    These are floats, as exact fractions grow to thousands of digits over a long race.
    """
    pair = (bouts[0], bouts[-1])
    nothing = [1 - win - loss for win, loss in pair]
    if nothing[0] * nothing[1] == 1:
        return None

    @cache
    def chance(wins: int, losses: int, bout: int) -> float:
        if not (wins and losses):
            return int(wins == 0)
        now, then = (
            pair[at][0] * chance(wins - 1, losses, 1 - at)
            + pair[at][1] * chance(wins, losses - 1, 1 - at)
            for at in (bout, 1 - bout)
        )
        return (now + nothing[bout] * then) / (1 - nothing[0] * nothing[1])

    return chance(wins_needed, losses_to_fall, 0)
