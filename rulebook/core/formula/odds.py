"""A formula's exact odds. Each step is paid for before it is taken, so none can take long."""

from collections import Counter
from fractions import Fraction
from math import comb

from icepool import Die

from rulebook.core import limits
from rulebook.core.formula.parts import Number, Part, Pool
from rulebook.core.refusals import TooCostly

# A step is combining two outcomes. These are what other work costs, in steps.
_PER_TOTAL = 20
_PER_KEPT = 3
_BITS_THAT_DOUBLE_A_STEP = 1_000


class _Budget:
    def __init__(self) -> None:
        self._left = limits.ODDS_STEPS

    def spend(self, steps: int, ways: int) -> None:
        """`ways` is how many ways the dice can fall. Sums with long numbers are slower."""
        bits = ways.bit_length()
        self._left -= steps + steps * bits // _BITS_THAT_DOUBLE_A_STEP
        if self._left < 0 or bits > limits.ODDS_BITS:
            raise TooCostly("The odds of this roll would take too long to work out.")


def chances(part: Part) -> dict[int, Fraction]:
    die = _die(part, _Budget())
    all_ways = die.denominator()
    return {total: Fraction(ways, all_ways) for total, ways in die.items() if ways}


def _die(part: Part, budget: _Budget) -> Die[int]:
    if isinstance(part, Number):
        return Die([part.value])
    if isinstance(part, Pool):
        return _pool(part, budget)
    left, right = _die(part.left, budget), _die(part.right, budget)
    pairs = len(left) * len(right)
    totals = min(pairs, part.highest - part.lowest + 1)
    budget.spend(pairs + _PER_TOTAL * totals, left.denominator() * right.denominator())
    return part.apply(left, right)


def _pool(pool: Pool, budget: _Budget) -> Die[int]:
    if not pool.kept:
        return Die([0])
    one = _one_die(pool, budget)
    if pool.keep and pool.kept < pool.count:
        # Where low faces succeed, the highest dice are worth the least.
        best = pool.keep.highest == (pool.target is None or pool.target.above)
        return _kept(one, pool.count, pool.kept, budget, best=best)
    span = one.max_outcome() - one.min_outcome()
    totals = sum(span * rolled + 1 for rolled in range(1, pool.count))
    budget.spend(totals * (len(one) + _PER_TOTAL // 4), one.denominator() ** pool.count)
    return pool.count @ one


def _one_die(pool: Pool, budget: _Budget) -> Die[int]:
    """Any number of explosions, then a last face. Only at the limit may that be the top one."""
    faces, most = pool.faces, pool.most_explosions
    budget.spend(_PER_TOTAL * len(faces) * (most + 1), len(faces) ** (most + 1))
    ways, top = Counter[int](), pool.worth(faces[-1])
    for explosions in range(most + 1):
        for last in faces if explosions == most else faces[:-1]:
            ways[explosions * top + pool.worth(last)] += len(faces) ** (most - explosions)
    return Die(ways)


def _kept(one: Die[int], count: int, keep: int, budget: _Budget, *, best: bool) -> Die[int]:
    """The sum of the best or worst few. Going through the faces, choose how many dice show each.

    icepool's pools do this too, but cache every step for ever, which a server cannot afford.
    """
    rest, all_ways = one.denominator(), one.denominator() ** count
    unfinished, finished = Counter({(0, 0): 1}), Counter[int]()
    for face, ways in sorted(one.items(), reverse=best):
        budget.spend(_PER_KEPT * sum(keep - it + 1 for it, _ in unfinished), all_ways)
        budget.spend(_PER_TOTAL * keep * keep, all_ways)
        rest -= ways
        showing = [_showing(count - placed, keep - placed, ways, rest) for placed in range(keep)]
        earlier, unfinished = unfinished, Counter()
        for (placed, total), so_far in earlier.items():
            *too_few, enough = showing[placed]
            for more, these in enumerate(too_few):
                unfinished[placed + more, total + more * face] += so_far * these
            finished[total + (keep - placed) * face] += so_far * enough
    budget.spend(_PER_TOTAL * len(finished), all_ways)
    return Die(finished)


def _showing(count: int, wanted: int, ways: int, rest: int) -> list[int]:
    """The ways to choose 0, 1, 2… dice to show a face, then to finish with `wanted` or more."""
    too_few = [comb(count, it) * ways**it for it in range(wanted)]
    unfinished = sum(these * rest ** (count - it) for it, these in enumerate(too_few))
    return [*too_few, (ways + rest) ** count - unfinished]
