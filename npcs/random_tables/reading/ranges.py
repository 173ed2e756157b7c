"""The numbers beside a row and the die in a heading, as people write them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

_N = r"[-−]?[0-9]{1,4}"
_TO = r" ?(?:--|[-\u2010-\u2014−~]|\.\.|…) ?| to "
RANGE = (
    rf"(?:(?P<low>{_N})(?:{_TO})(?P<high>[-−]?[0-9]{{1,4}})(?P<and_up>\+)?"
    rf"|(?P<up>{_N})(?: ?\+| or (?:more|higher|above))|(?:≥|>=) ?(?P<from>{_N})"
    rf"|(?P<down>{_N}) or (?:less|lower|fewer|below)|(?:≤|<=) ?(?P<until>{_N})"
    rf"|(?P<only>{_N}))"
)
_CELL = re.compile(rf"['(\[]?{RANGE}(?:\.0+)? ?[.:)\]%]?", re.IGNORECASE)
_LISTED = re.compile(r"[0-9]{1,3}(?:(?:, ?| or | ?[/&] ?)[0-9]{1,3})+")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED_DATE = re.compile(r"(?i)([0-9]{1,2})[-. ]+([a-z]{3})|([a-z]{3})[-. ]+([0-9]{1,2})")
_ISO_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})(?:[ T]00:00:00)?")
_SLASHED_DATE = re.compile(r"([0-9]{1,2})[/.]([0-9]{1,2})[/.][0-9]{4}")

_DIE = r"[0-9]{0,2}[dw](?:[0-9]{1,4}|%)"
DICE = re.compile(rf"(?i)(?<!\w){_DIE}(?: ?\+ ?{_DIE}|[+-][0-9]{{1,3}})*(?!\w)")
_AROUND_DICE = re.compile(r"(?i)[(\[]? ?(?:\broll (?:an? )?|\bdice: ?)?\0(?: roll\b)? ?[)\]]?")


@dataclass(frozen=True)
class Range:
    """An open end reaches as far as the dice do."""

    low: int
    high: int
    open: Literal["", "up", "down"] = ""
    was_a_date: bool = False

    def follows(self, earlier: Range) -> bool:
        return self.low == earlier.high + 1 or (self.low == 0 and earlier.high == 9)


def range_of(match: re.Match[str]) -> Range:
    def number(*names: str) -> int:
        return int(next(match[it] for it in names if match[it]).replace("−", "-"))

    if match["low"]:
        low, high = number("low"), number("high")
        high = high or (10 ** len(match["high"]) if low > 0 else 0)  # 96-00, and 9-0.
        return Range(low, high, "up" if match["and_up"] else "")
    if match["up"] or match["from"]:
        return Range(number("up", "from"), number("up", "from"), "up")
    if match["down"] or match["until"]:
        return Range(number("down", "until"), number("down", "until"), "down")
    only = {"00": 100, "000": 1000}.get(match["only"]) or number("only")
    return Range(only, only)


def in_cell(cell: str) -> Range | None:
    if match := _CELL.fullmatch(cell):
        return range_of(match)
    if _LISTED.fullmatch(cell):
        numbers = [int(it) for it in re.findall("[0-9]+", cell)]
        if all(later == earlier + 1 for earlier, later in pairwise(numbers)):
            return Range(numbers[0], numbers[-1])
    ends = _date_as_ends(cell)
    return Range(min(ends), max(ends), was_a_date=True) if ends else None


def _date_as_ends(cell: str) -> tuple[int, int] | None:
    """A spreadsheet turns 3-5 into a date. The lower number came first, whichever is the month."""
    if (named := _NAMED_DATE.fullmatch(cell)) and (named[2] or named[3]).lower() in _MONTHS:
        return _MONTHS.index((named[2] or named[3]).lower()) + 1, int(named[1] or named[4])
    if iso := _ISO_DATE.fullmatch(cell):
        year, month, day = map(int, iso.groups())
        return month, year % 100 if day == 1 and year < 2000 else day
    slashed = _SLASHED_DATE.fullmatch(cell)
    return (int(slashed[1]), int(slashed[2])) if slashed else None


def run_on(ranges: Sequence[Range]) -> bool:
    """Whether at least half begin where one of the last two ended, as counts and prices do not."""
    following = sum(
        any(map(it.follows, ranges[max(at - 2, 0) : at])) for at, it in enumerate(ranges)
    )
    return following > 0 and 2 * following >= len(ranges) - 1


def split_dice(heading: str) -> tuple[str, str]:
    """A heading without its die, and the die: "Weather (1D6)" is "Weather" and "d6"."""
    if not (found := DICE.search(heading)):
        return heading.strip(" :"), ""
    rest = _AROUND_DICE.sub(" ", f"{heading[: found.start()]}\0{heading[found.end() :]}")
    return " ".join(rest.split()).strip(" :-–—,|"), usual_dice(found[0])


def usual_dice(dice: str) -> str:
    plain = "".join(dice.lower().split()).replace("w", "d").replace("d%", "d100")
    return re.sub(r"(?<![0-9])1d", "d", re.sub(r"d00\b", "d100", plain))
