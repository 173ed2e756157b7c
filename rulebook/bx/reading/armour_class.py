"""Which way a written armour class runs."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rulebook.bx import armour
from rulebook.bx.reading.brackets import unbracketed
from rulebook.bx.reading.labels import Facts
from rulebook.core.refusals import Refusal

type Way = Literal["descending", "ascending", "basic_fantasy"]
WAYS: dict[Way, str] = {
    "descending": "Descending (no armour is 9)",
    "ascending": "Ascending (no armour is 10)",
    "basic_fantasy": "Basic Fantasy (no armour is 11)",
}
SUMS: dict[Way, int] = {"ascending": armour.SUM, "basic_fantasy": armour.SUM + 1}

_NUMBER = re.compile(r"([+-]?[0-9]{1,4})(?![0-9d])")
_PAIR = re.compile(r"([+-]?[0-9]{1,4}) ?([\[(/]) ?([+-]?[0-9]{1,4})(?![0-9]) ?[\])]?")
_ARMOURS = {"unarmoured": 9, "unarmored": 9, "leather": 7, "chain": 5, "plate": 3}
_WORN = re.compile(
    rf"(?:as )?({'|'.join(_ARMOURS)})(?: ?mail| armou?r)?( ?(?:\+|&|and|with) ?shield)?",
    re.IGNORECASE,
)
_NO_NUMBER = re.compile(
    r"(?:none|n/?a|nil|-|varies|variable|special|see|as|according|by|any|no hit|immune)(?![a-z])"
    r"|.*\b(?:always|hit|automatic)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Armour:
    ac: int | None
    note: str = ""
    way: Way | None = None
    """How it was taken. None if the block left no doubt."""
    doubt: str = ""


@dataclass(frozen=True)
class Ways:
    """How one file's armour classes are taken: as the GM says, or else as they look."""

    chosen: Way | None = None
    usual: Way | None = None
    upward: Way = "ascending"
    ascending_leads: bool = False
    """Whether it writes "14 [5]" where most books have "5 [14]"."""

    @classmethod
    def of(cls, blocks: Iterable[Facts], chosen: Way | None = None) -> Ways:
        written = [(it.get("ac", ""), it) for it in blocks]
        lone = [(n, facts) for text, facts in written if (n := _lone(text)) is not None]
        rising = [facts for number, facts in lone if number > 9]
        is_fantasy = sum(map(_looks_like_basic_fantasy, rising)) * 2 >= max(len(rising), 1)
        upward: Way = "basic_fantasy" if is_fantasy else "ascending"
        votes = Counter[Way](upward if n > 10 else "descending" for n, _ in lone if n != 10)
        firsts = [int(pair[1]) for text, _ in written if (pair := _both_ways(text))]
        leads = sum(it > armour.WORST for it in firsts) > sum(it < 9 for it in firsts)
        return cls(chosen, votes.most_common(1)[0][0] if votes else None, upward, leads)

    def way_for(self, number: int, facts: Facts) -> Way:
        if self.chosen:
            return self.chosen
        if number < 10 or (number <= armour.WORST and "thac0" in facts and not self.usual):
            return "descending"
        if number > 10:
            return self.upward
        return self.usual or (self.upward if facts.keys() & {"bonus", "saves"} else "descending")

    def read(self, facts: Facts) -> Armour:
        text = facts.get("ac", "")
        if not text and (match := _NUMBER.match(facts.get("aac", ""))):
            return Armour(armour.SUM - int(match[1]), unbracketed(facts["aac"][match.end() :]))
        if pair := _both_ways(text):
            return self._of_pair(int(pair[1]), int(pair[3]), unbracketed(text[pair.end() :]))
        if match := _NUMBER.match(text):
            way = self.way_for(int(match[1]), facts)
            return Armour(_descending(int(match[1]), way), _other(text[match.end() :], way), way)
        if worn := _WORN.fullmatch(text):
            return Armour(_ARMOURS[worn[1].lower()] - bool(worn[2]))
        if _NO_NUMBER.match(text):
            return Armour(None, unbracketed(text.removeprefix("none")))
        raise Refusal(f"“AC” needs a number, not “{text[:40]}”." if text else "“AC” is missing.")

    def _of_pair(self, first: int, second: int, note: str) -> Armour:
        """ "12 [7]" may be leather, or worse than no armour. Some games' two add up to 20."""
        way: Way | None = None
        if 10 <= first <= armour.WORST:
            is_ascending = self.chosen in SUMS if self.chosen else self.ascending_leads
            way = "ascending" if is_ascending else "descending"
        ac = second if first > armour.WORST or way == "ascending" else first
        agree = first + second in SUMS.values()
        doubt = f"Its armour classes, {first} and [{second}], disagree. It is taken as {ac}."
        return Armour(ac, note, way, "" if agree else doubt)


def _both_ways(text: str) -> re.Match[str] | None:
    pair = _PAIR.match(text)
    return pair if pair and (pair[2] == "[" or int(pair[1]) + int(pair[3]) == armour.SUM) else None


def _lone(text: str) -> int | None:
    match = _NUMBER.match(text)
    return int(match[1]) if match and not _both_ways(text) else None


def _looks_like_basic_fantasy(facts: Facts) -> bool:
    """It gives damage apart from attacks, and saves as a class, never as five numbers."""
    saves = facts.get("saves", "")
    is_classed = bool(re.match("[A-Za-z]", saves)) and len(re.findall("[0-9]+", saves)) < 5
    return "thac0" not in facts and "damage" in facts and (is_classed or not saves)


def _descending(number: int, way: Way) -> int:
    return SUMS[way] - number if way in SUMS else number


def _other(text: str, way: Way) -> str:
    """Basic Fantasy's "14 (11)" is with armour, then without."""
    if way == "basic_fantasy" and (bare := re.fullmatch(r" ?\(([0-9]{1,2})\)", text)):
        return f"{armour.shown(_descending(int(bare[1]), way))} unarmoured"
    return unbracketed(text)
