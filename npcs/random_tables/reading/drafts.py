"""A random table as a file gave it, and settling its dice and its ranges."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from npcs.random_tables.reading.ranges import Range
from rulebook.core import limits
from rulebook.core.model import refusing_invalid
from rulebook.core.random_tables.checking import require_fit, totals
from rulebook.core.random_tables.model import RandomRow, RandomTable, formula_of
from rulebook.core.refusals import Refusal
from rulebook.core.words import counted

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


@dataclass
class Item:
    text: str
    range: Range | None = None

    def run_on(self, words: str) -> None:
        """One that is too long already will be refused, so it need not grow."""
        if len(self.text) <= 2 * limits.RANDOM_ROW:
            self.text += f" {words}"


@dataclass
class Draft:
    name: str
    dice: str
    items: list[Item]
    remarks: list[str] = field(default_factory=list)
    is_deck: bool = False
    is_doubtful: bool = False
    """Whether it may be only a list of points in an article."""

    def settled(self) -> RandomTable:
        """Or a `Refusal` that names the cause."""
        if not self.items:
            raise Refusal("It has no rows.")
        if len(self.items) > limits.RANDOM_ROWS:
            raise Refusal(
                f"It has {len(self.items):,} rows, and a random table holds "
                f"{limits.RANDOM_ROWS:,}. Split it, and nest the parts."
            )
        is_numbered = any(it.range for it in self.items)
        dice, ranges = self._as_numbered() if is_numbered else self._in_order()
        rows = [_row(it, item.text) for it, item in zip(ranges, self.items, strict=True)]
        with refusing_invalid():
            made = RandomTable(key="", name=self.name, dice=dice, rows=rows, is_deck=self.is_deck)
        require_fit(made)
        return made

    def _in_order(self) -> tuple[str, list[Range]]:
        count = len(self.items)
        if self.dice and len(possible := totals(self.dice)) == count:
            return self.dice, [Range(it, it) for it in possible]
        if self.dice:
            rows = counted(count, "row")
            self.remarks.append(
                f"It has {rows} with no numbers, so it takes a d{count}, not {self.dice}."
            )
        return f"d{count}", [Range(it, it) for it in range(1, count + 1)]

    def _as_numbered(self) -> tuple[str, list[Range]]:
        ranges = _counted_on(self.items)
        if any(it.was_a_date for it in ranges):
            self.remarks.append("A spreadsheet made dates of some ranges. They are ranges again.")
        dice = self.dice or dice_for(ranges)
        if dice in {"d10", "d100"} and min(it.low for it in ranges) == 0:
            dice += "-1"
        formula = formula_of(dice)
        return dice, [_closed(it, formula.lowest, formula.highest) for it in ranges]


def _counted_on(items: Sequence[Item]) -> list[Range]:
    """A row with no number takes the next. After 9 or 99, a 0 is the die's top face."""
    ranges: list[Range] = []
    for item in items:
        following = ranges[-1].high + 1 if ranges else 1
        is_top_face = item.range == Range(0, 0) and following in {10, 100}
        ranges.append(item.range if item.range and not is_top_face else Range(following, following))
    if len(ranges) > 1 and (ranges[0], ranges[1].low) == (Range(100, 100), 1):
        is_from_00 = all(it.high < 100 for it in ranges[1:])
        ranges[0] = Range(0, 0) if is_from_00 else ranges[0]
    return ranges


def dice_for(ranges: Sequence[Range]) -> str:
    """The likeliest for these numbers."""
    low, high = min(it.low for it in ranges), max(it.high for it in ranges)
    digits = {digit for it in ranges for digit in f"{it.low}{it.high}"}
    if (low, high) == (11, 66) and digits <= set("123456"):
        return "d66"
    if 2 <= low <= 4 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    if low < 1:
        return f"d{high - low + 1}{low - 1}"
    return f"d{high}"


def _closed(it: Range, lowest: int, highest: int) -> Range:
    if it.open == "up":
        return replace(it, high=max(it.high, min(highest, limits.NUMBER)))
    return replace(it, low=min(it.low, max(lowest, -limits.NUMBER))) if it.open else it


def _row(it: Range, text: str) -> RandomRow:
    if it.low > it.high:
        raise Refusal(f"The range {it.low}–{it.high} runs backwards. Put its lower number first.")
    with refusing_invalid(f"The row for {it.low}"):
        return RandomRow(low=it.low, high=it.high, text=text)
