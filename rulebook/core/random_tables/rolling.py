"""Rolling on a random table, then on the dice and the other random tables in the row."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rulebook.core import limits
from rulebook.core.dice import Dice, Thrown
from rulebook.core.formula.finding import find_rolls
from rulebook.core.random_tables.checking import about_loop
from rulebook.core.random_tables.model import NESTED, RandomTable, formula_of, name_key
from rulebook.core.refusals import Refusal

_TRIES = 200


@dataclass(frozen=True)
class Result:
    text: str
    working: str


@dataclass
class Roller:
    """One roll, from left to right. `decks` holds those that it drew from, as they now are."""

    find: Callable[[str], RandomTable | None]
    dice: Dice
    decks: dict[str, RandomTable] = field(default_factory=dict)
    _steps: list[str] = field(default_factory=list)
    _found: dict[str, RandomTable | None] = field(default_factory=dict)

    def roll(self, random_table: RandomTable, modifier: int = 0) -> Result:
        return self.fill(random_table, self._choose(random_table, modifier, label=""))

    def fill(self, random_table: RandomTable, place: int) -> Result:
        """The row at that place, with all that it holds rolled."""
        text = self._filled(random_table.rows[place].text, (random_table.name,))
        return Result(text, " · ".join(filter(None, self._steps)))

    def _filled(self, text: str, within: tuple[str, ...]) -> str:
        filled = "".join(
            self._nested(part.strip(), within) if at % 2 else self._with_dice_rolled(part)
            for at, part in enumerate(NESTED.split(text))
        )
        if len(filled) > limits.RANDOM_RESULT:
            raise Refusal(
                f"“{within[0]}” gave more than {limits.RANDOM_RESULT:,} characters. "
                "Shorten its rows, or nest fewer random tables."
            )
        return filled

    def _nested(self, name: str, within: tuple[str, ...]) -> str:
        if name_key(name) in map(name_key, within):
            raise Refusal(about_loop((*within, name)))
        if len(within) > limits.NESTING:
            raise Refusal(f"“{within[0]}” nests random tables more than {limits.NESTING} deep.")
        if name not in self._found:
            self._found[name] = self.find(name)
        if (inner := self._found[name]) is None:
            self._note(f"No random table is called “{name}”")
            return name
        place = self._choose(inner, 0, label=f"{inner.name}, ")
        return self._filled(inner.rows[place].text, (*within, inner.name))

    def _with_dice_rolled(self, text: str) -> str:
        pieces, read_to = [], 0
        for found in (it for it in find_rolls(text) if it.kind == "dice"):
            rolled = found.formula.roll(self.dice)
            self._note(f"{found.formula}: {rolled.working}")
            pieces += [text[read_to : found.start], str(rolled.total)]
            read_to = found.end
        return "".join([*pieces, text[read_to:]])

    def _choose(self, random_table: RandomTable, modifier: int, label: str) -> int:
        if not random_table.is_deck:
            return self._throw(random_table, modifier, label)
        deck = self.decks.get(random_table.key, random_table)
        place = self._draw(deck, modifier, label)
        self.decks[deck.key] = deck.model_copy(update={"drawn": [*deck.drawn, place]})
        return place

    def _draw(self, deck: RandomTable, modifier: int, label: str) -> int:
        """Real dice cannot skip what has been drawn, so they give the next row that has not."""
        if not (left := deck.undrawn):
            raise Refusal(f"Every row of “{deck.name}” has been drawn. Shuffle it first.")
        if isinstance(self.dice, Thrown):
            thrown = self._throw(deck, modifier, label)
            return next((place for place in left if place >= thrown), left[0])
        face = self.dice.roll(len(left))
        self._note(f"{label}card {face} of the {len(left)} left")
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
                self._note(f"{label}{formula}: {rolled.working}" if formula.has_dice else "")
                return place
        raise Refusal(f"“{random_table.name}” has no row for {total}. Roll again.")

    def _note(self, step: str) -> None:
        self._steps.append(step)
        if len(self._steps) > limits.RANDOM_STEPS:
            raise Refusal(f"One result can take {limits.RANDOM_STEPS} rolls at most.")
