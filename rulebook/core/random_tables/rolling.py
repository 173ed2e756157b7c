"""Rolling on a random table, then on the dice and the other random tables in the row."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rulebook.core import limits
from rulebook.core.dice import Dice, Thrown
from rulebook.core.formula import Formula
from rulebook.core.random_tables.checking import about_loop
from rulebook.core.random_tables.model import INLINE_DICE, NESTED, RandomTable, formula_of, name_key
from rulebook.core.random_tables.row_dice import dice_for_range, dice_to_roll
from rulebook.core.refusals import Refusal

_TRIES = 200


class Unrollable(Refusal):
    """Its words name random tables, so they are for the GM."""


@dataclass(frozen=True)
class Result:
    """The `bare_working` names no random table. The `totals` are those rolled into the text."""

    text: str
    working: str
    bare_working: str
    totals: frozenset[int]


@dataclass
class Roller:
    """One roll, from left to right. `decks` holds those that it drew from, as they now are."""

    find: Callable[[str], RandomTable | None]
    dice: Dice
    reshuffles: bool = False
    """Whether a deck that has run out is shuffled. If not, it is refused."""
    decks: dict[str, RandomTable] = field(default_factory=dict)
    _steps: list[tuple[str, str]] = field(default_factory=list)
    _totals: set[int] = field(default_factory=set)
    _found: dict[str, RandomTable | None] = field(default_factory=dict)

    def roll(self, random_table: RandomTable, modifier: int = 0) -> Result:
        return self.fill(random_table, self._choose(random_table, modifier, label=""))

    def fill(self, random_table: RandomTable, place: int) -> Result:
        """The row at that place, with all that it holds rolled."""
        return self._result(self._filled(random_table.rows[place].text, (random_table.name,)))

    def with_ranges_rolled(self, text: str, ranges: Sequence[tuple[int, int]]) -> Result:
        """Each is where a range such as "2-8" starts and ends in a result's text."""
        rolls = [
            (start, end, dice_for_range(*map(int, re.findall("[0-9]+", text[start:end]))))
            for start, end in ranges
        ]
        return self._result(self._rolled_into(text, rolls))

    def _result(self, text: str) -> Result:
        working = " · ".join(filter(None, map("".join, self._steps)))
        bare = " · ".join(step for _, step in self._steps if step)
        return Result(text, working, bare, frozenset(self._totals))

    def _filled(self, text: str, within: tuple[str, ...]) -> str:
        filled = "".join(
            self._nested(part.strip(), within) if at % 2 else self._with_dice_rolled(part)
            for at, part in enumerate(NESTED.split(text))
        )
        if len(filled) > limits.RANDOM_RESULT:
            raise Unrollable(
                f"“{within[0]}” gave more than {limits.RANDOM_RESULT:,} characters. "
                "Shorten its rows, or nest fewer random tables."
            )
        return filled

    def _nested(self, name: str, within: tuple[str, ...]) -> str:
        if name_key(name) in map(name_key, within):
            raise Unrollable(about_loop((*within, name)))
        if len(within) > limits.NESTING:
            raise Unrollable(f"“{within[0]}” nests random tables more than {limits.NESTING} deep.")
        if name not in self._found:
            self._found[name] = self.find(name)
        if (inner := self._found[name]) is None:
            self._note("", label=f"No random table is called “{name}”")
            return name
        place = self._choose(inner, 0, label=f"{inner.name}, ")
        return self._filled(inner.rows[place].text, (*within, inner.name))

    def _with_dice_rolled(self, text: str) -> str:
        """Dice in double brackets stand apart from the words before them, so are always rolled."""
        return "".join(
            self._rolled_into(part, [(it.start, it.end, it.formula) for it in dice_to_roll(part)])
            for part in INLINE_DICE.split(text)
        )

    def _rolled_into(self, text: str, rolls: Sequence[tuple[int, int, Formula]]) -> str:
        pieces, read_to = [], 0
        for start, end, formula in rolls:
            rolled = formula.roll(self.dice)
            self._note(f"{formula}: {rolled.working}")
            self._totals.add(rolled.total)
            pieces += [text[read_to:start], str(rolled.total)]
            read_to = end
        return "".join([*pieces, text[read_to:]])

    def _choose(self, random_table: RandomTable, modifier: int, label: str) -> int:
        if not random_table.is_deck:
            return self._throw(random_table, modifier, label)
        deck = self.decks.get(random_table.key, random_table)
        if self.reshuffles and not deck.undrawn:
            deck = deck.model_copy(update={"drawn": []})
            self._note("shuffled", label)
        place = self._draw(deck, modifier, label)
        self.decks[deck.key] = deck.model_copy(update={"drawn": [*deck.drawn, place]})
        return place

    def _draw(self, deck: RandomTable, modifier: int, label: str) -> int:
        """Real dice cannot skip what has been drawn, so they give the next row that has not."""
        if not (left := deck.undrawn):
            raise Unrollable(f"Every row of “{deck.name}” has been drawn. Shuffle it first.")
        if isinstance(self.dice, Thrown):
            thrown = self._throw(deck, modifier, label)
            return next((place for place in left if place >= thrown), left[0])
        face = self.dice.roll(len(left))
        self._note(f"card {face} of the {len(left)} left", label)
        return left[face - 1]

    def _throw(self, random_table: RandomTable, modifier: int, label: str) -> int:
        """A total in a gap is rolled again. One past either end gives the row at that end."""
        rows = random_table.rows
        formula = formula_of(random_table.dice, modifier)
        for _ in range(1 if isinstance(self.dice, Thrown) else _TRIES):
            rolled = formula.roll(self.dice)
            total = rolled.total
            if modifier:
                total = min(max(total, min(it.low for it in rows)), max(it.high for it in rows))
            if (place := random_table.place_of(total)) is not None:
                self._note(
                    *((f"{formula}: {rolled.working}", label) if formula.has_dice else ("", ""))
                )
                return place
        raise Unrollable(f"“{random_table.name}” has no row for {total}. Roll again.")

    def _note(self, step: str, label: str = "") -> None:
        """Only the `label` may name a random table."""
        self._steps.append((label, step))
        if len(self._steps) > limits.RANDOM_STEPS:
            raise Refusal(f"One result can take {limits.RANDOM_STEPS} rolls at most.")
