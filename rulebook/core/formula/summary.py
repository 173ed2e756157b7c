"""A formula's odds in a line or two."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate

from rulebook.core.formula import Formula
from rulebook.core.words import percent

_NEAR = (90, 70, 50, 30, 10)
"""Of many totals, those are shown whose chances are nearest these percentages."""


def describe_odds(formula: Formula) -> tuple[str, ...]:
    """Its spread, and its chances of reaching a few totals. May be `TooCostly`."""
    odds = formula.odds()
    if len(odds) == 1:
        return (spread(odds),)
    reaching = list(at_least(odds).items())[1:]
    if len(reaching) > len(_NEAR):
        rough = [round(float(chance) * 100, 6) for _, chance in reaching]
        nearest = {rough.index(min(rough, key=lambda it: abs(it - near))) for near in _NEAR}
        reaching = [reaching[at] for at in sorted(nearest)]
    chances = (f"{_number(total)}+\N{NO-BREAK SPACE}{percent(it)}" for total, it in reaching)
    return spread(odds), " · ".join(chances)


def spread(odds: Mapping[int, Fraction]) -> str:
    if len(odds) == 1:
        return f"Always {_number(min(odds))}"
    average = round(sum(total * float(chance) for total, chance in odds.items()), 1)
    return f"From {_number(min(odds))} to {_number(max(odds))}, and {_number(average)} on average"


def at_least(odds: Mapping[int, Fraction]) -> dict[int, Fraction]:
    """The chance of each total or more."""
    below = accumulate(odds.values(), initial=Fraction())
    return {total: 1 - chance for total, chance in zip(odds, below, strict=False)}


def _number(value: float) -> str:
    return f"{value or 0:,}".removesuffix(".0").replace("-", "−")
