"""What is wrong with a random table: gaps, overlaps, loops, and others that are missing."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import groupby

from rulebook.core import limits
from rulebook.core.random_tables.model import RandomRow, RandomTable, formula_of, name_key, span
from rulebook.core.random_tables.shipped import shipped
from rulebook.core.refusals import Refusal
from rulebook.core.words import listed

_MOST_NAMED = 8


def totals(dice: str) -> Sequence[int]:
    """All that these dice can give, from the lowest up."""
    formula = formula_of(dice)
    if max(-formula.lowest, formula.highest) > limits.NUMBER:
        raise Refusal(f"A random table’s dice can give {limits.NUMBER:,} at most.")
    if "d66" in dice or not set(dice).isdisjoint("x×*!"):
        return list(formula.odds())
    return range(formula.lowest, formula.highest + 1)


def require_fit(random_table: RandomTable) -> None:
    """Refuses one that is too long, or that could never give a row."""
    rows = random_table.rows
    if sum(len(it.text) for it in rows) > limits.RANDOM_TEXT:
        raise Refusal(f"A random table holds {limits.RANDOM_TEXT:,} characters at most.")
    if any(it.low > it.high for it in rows):
        raise Refusal("A row’s range runs backwards.")
    possible = totals(random_table.dice)
    if not any(_within(possible, it) for it in rows):
        raise Refusal(f"No row has a number that {random_table.dice} can give.")


def faults(random_table: RandomTable) -> list[str]:
    """What the GM should know, though it can be rolled as it is."""
    possible, once, twice = totals(random_table.dice), set[int](), set[int]()
    unreached = []
    for row in random_table.rows:
        own = set(_within(possible, row))
        twice |= own & once
        once |= own
        unreached += [] if own else [row.range]
    said = []
    if gaps := set(possible) - once:
        said.append(f"Gap: no row has {_spans(gaps)}. Retinue rolls again.")
    if twice:
        said.append(f"Overlap: more than one row has {_spans(twice)}. The first counts.")
    if unreached:
        said.append(f"Out of reach: {random_table.dice} never gives {_some(unreached)}.")
    return said


def missing(nested: Iterable[str], known: Collection[str]) -> str:
    """A sentence, if any of these names is not among the `known` name keys or Retinue's own."""
    ours = {name_key(it.name) for it in shipped()}
    names = [f"“{it}”" for it in nested if name_key(it) not in known and name_key(it) not in ours]
    return f"Missing: no random table is called {_some(names)}." if names else ""


def loop_in(nesting: Mapping[str, Iterable[str]]) -> list[str]:
    """Given what each nests, by name: the names around a loop, the first again at the end."""
    every = {it.name: it.nested for it in shipped() if it.nested} | dict(nesting)
    names = {name_key(it): it for it in every}
    graph = {name_key(name): [*map(name_key, nested)] for name, nested in every.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return [names[it] for it in reversed(error.args[1])]
    return []


def about_loop(names: Sequence[str]) -> str:
    return f"These random tables make a loop: {' → '.join(names)}."


def _within(possible: Sequence[int], row: RandomRow) -> Sequence[int]:
    return possible[bisect_left(possible, row.low) : bisect_right(possible, row.high)]


def _spans(numbers: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(numbers)), lambda it: it[1] - it[0])
    found = ([number for _, number in run] for _, run in runs)
    return _some([span(run[0], run[-1]) for run in found])


def _some(things: Sequence[str]) -> str:
    more = [f"{len(things) - _MOST_NAMED} more"] if len(things) > _MOST_NAMED else []
    return listed([*things[:_MOST_NAMED], *more])
