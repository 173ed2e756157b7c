"""The chances of a game's rolls, or nothing where they would take too long to work out."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from rulebook.core.formula import Formula
from rulebook.core.refusals import TooCostly
from rulebook.core.words import percent


@lru_cache(maxsize=256)
def _odds(formula: Formula) -> dict[int, Fraction]:
    try:
        return formula.odds()
    except TooCostly:
        return {}


def chance(formula: Formula, counts: Callable[[int], bool]) -> str:
    """Of a total that `counts`."""
    if not (odds := _odds(formula)):
        return ""
    return percent(sum((it for total, it in odds.items() if counts(total)), Fraction()))
