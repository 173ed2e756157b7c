"""Finding runs of labelled facts in running text, however they are parted and wrapped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from rulebook.bx.reading.labels import LABEL, Facts, fact_at
from rulebook.bx.reading.lines import OWN_BULLET

LONGEST_VALUE = 2_000
LONGEST_ASIDE = 300

_NUMERIC = {"ac", "aac", "hd", "hp", "thac0", "bonus", "morale", "xp", "level", "challenge"}
# Another game's label, or the save or alignment that a terse line gives with no label.
_BEFORE_ANOTHER = (
    r",(?-i:(?= [A-Z][a-z]? [+−–-][0-9]| (?:STR|DEX|CON|INT|WIS|CHA) |(?:[FCMT][0-9]{1,2}|[LNC]),))"
)
# What may end a value, besides the next label.
_MARKS = (
    rf"(?P<other>{_BEFORE_ANOTHER})|"
    r"[()\[\]\n]|;(?! [0-9]{1,2} ?× )|,(?= [a-z])(?! or [0-9])| (?=Special:)"
    rf"|,(?= ?[0-9]{{1,2}} ?[×x] ?[a-z])"
    r"|(?<!\bft)(?<!\bvs)(?<!\bno)\.(?=\s|$)"
)
_BULLET = r"(?:[-*+•] )?"
# What may stand between two lines of one block: empty lines, and labels that we do not know.
_BETWEEN = re.compile(rf"{_BULLET}(?:[A-Z%][\w%/.' ]{{0,28}}: ?\S.*|(?i:str) ?[0-9].*)?")
_IN_LAIR = re.compile(r"[^;.:%\n]{0,20}\blair\b", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?:^|[/+×]|\b(?:or|and|by|x))$")
_MORE_ATTACKS = re.compile(r"\n\n?(?:[\w× ]{2,40}\([^()\n]{1,40}\),?)+(?=\n)")
_CONTINUES = re.compile(r"[(\[][^\n]{0,40}[)\]](?:[,;.]|\n|$)|/|or ")


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Compiled on first use, since every start of the program would otherwise pay for it."""
    return re.compile(LABEL, re.IGNORECASE), re.compile(f"{_MARKS}|{LABEL}", re.IGNORECASE)


@dataclass
class Run:
    """Facts that stand together, and whatever else stood among them."""

    start: int
    end: int = 0
    facts: Facts = field(default_factory=dict)
    asides: list[str] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)
    """Those of its asides that stood on a line with a fact."""

    @property
    def is_stat_block(self) -> bool:
        """Whole or not. A sentence that mentions an armour class is not one."""
        has = self.facts.keys()
        armour, dice = bool(has & {"ac", "aac"}), bool(has & {"hd", "hp"})
        partial = (armour or "hd" in has) and len(has) > 2
        numbered = any(re.search("[0-9½]", it) for it in self.facts.values())
        return "nothing" in has or (numbered and ((armour and dice) or partial))


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.label, self.stop = _patterns()

    def runs(self) -> Iterator[Run]:
        at = 0
        while label := self.label.search(self.text, at):
            at = label.end()
            if self._may_start(label):
                run = self._run(label)
                if run.is_stat_block:
                    at = run.end
                    yield run

    def _before(self, at: int, most: int) -> str:
        return self.text[max(at - most, 0) : at].rpartition("\n")[2]

    def _line_end(self, at: int) -> int:
        end = self.text.find("\n", at, at + LONGEST_VALUE)
        return min(len(self.text), at + LONGEST_VALUE) if end < 0 else end

    def _has_number(self, label: re.Match[str]) -> bool:
        return bool(re.match("[-−–]?[0-9½]", self.text[label.end() : label.end() + 2]))

    def _is_unit(self, label: re.Match[str]) -> bool:
        """As in "1d4 HP" and "2 HD"."""
        follows_number = re.fullmatch("[0-9] ", self._before(label.start(), 2))
        is_hit_points = fact_at(label) in {"hd", "hp"}
        return is_hit_points and bool(follows_number) and not self._has_number(label)

    def _may_start(self, label: re.Match[str]) -> bool:
        """Words such as "level" and "attacks" begin a block only where they begin a line."""
        before, fact = self._before(label.start(), 5 * LONGEST_VALUE), fact_at(label)
        if before.startswith(OWN_BULLET) or self._is_unit(label):
            return False
        if fact == "level" and before.endswith(", "):
            return True
        if fact in {"alignment", "movement"} and label[0].isupper():
            return before.endswith(("(", "[", ": ")) or bool(re.fullmatch(_BULLET, before[:3]))
        return fact in {"ac", "aac", "hd", "hp"} or bool(re.fullmatch(_BULLET, before[:3]))

    def _run(self, first: re.Match[str]) -> Run:
        run = Run(first.start())
        label: re.Match[str] | None = first
        while label:
            fact = fact_at(label)
            run.facts[fact] = ""
            run.end = self._value_end(label, run)
            run.facts[fact] = " ".join(self.text[label.end() : run.end].split()).strip(" ,;:|•·")
            label = None if fact == "nothing" else self._next(run)
        return run

    def _value_end(self, label: re.Match[str], run: Run) -> int:
        """Labels in brackets belong to the value: "HD 1 (hp 4)"."""
        start, depth, fact = label.end(), 0, fact_at(label)
        for stop in self.stop.finditer(self.text, start, start + LONGEST_VALUE):
            mark = stop[0]
            if mark in {"(", "["}:
                depth += 1
            elif mark in {")", "]"} and depth:
                depth -= 1
            elif mark != "\n" and not depth and self._ends_value(stop, fact, run):
                return stop.start()
            elif mark.endswith("\n") and not (
                self._wraps(start, stop.end() - 1, depth, run)
                or (fact == "attacks" and self._has_attacks_below(stop.end() - 1, run))
            ):
                return stop.end() - 1
        return self._line_end(start)

    def _ends_value(self, stop: re.Match[str], fact: str, run: Run) -> bool:
        if stop[0] == ";" and fact in {"treasure", "appearing"}:
            return not _IN_LAIR.match(self.text, stop.end())
        if stop.lastgroup == "other":
            return fact != "saves"
        if not stop.lastgroup:
            return stop[0] != "," or fact in _NUMERIC
        if self.text[stop.start() - 2 : stop.start()].rstrip()[-1:] in ",;|\n":
            return True
        # With only a space before it, it may be the value's own word: "1d4 HP", "2 attacks".
        is_a_word = stop[0][0].islower() and fact_at(stop) not in {"ac", "hd", "hp", "morale"}
        is_a_word &= self.text[run.start].isupper()
        begins_another = fact_at(stop) == "ac" and self._has_number(stop)
        is_repeat = fact_at(stop) in run.facts and not begins_another
        return not (is_a_word or is_repeat or (fact != "ac" and self._is_unit(stop)))

    def _wraps(self, start: int, at: int, depth: int, run: Run) -> bool:
        """Whether the value goes on below."""
        value, below = self.text[start:at].strip(), self.text[at + 1 : self._line_end(at + 1)]
        label = self.label.search(below)
        if not below or below.startswith(OWN_BULLET) or re.match("[-*•#]+ ", below):
            return False
        if label and not label.start():
            return bool(depth) and fact_at(label) == "hp"
        if depth or _CONTINUES.match(below):
            return True
        if _UNFINISHED.search(value[-5:]):
            return bool(value) or not re.match(r"[^:]{1,30}:", below) or bool(label)
        if label:
            return fact_at(label) not in run.facts and bool(
                re.search("[,;] ?$", below[: label.start()])
            )
        return value.endswith(",") and below[0].isdigit()

    def _has_attacks_below(self, at: int, run: Run) -> bool:
        """ "Bite (1d6)" on a line of its own is an attack if the block goes on after it."""
        more = _MORE_ATTACKS.match(self.text, at, at + LONGEST_ASIDE)
        label = more and self.label.search(self.text, more.end(), more.end() + LONGEST_ASIDE)
        return bool(label and fact_at(label) not in {*run.facts, "ac", "hd"})

    def _next(self, run: Run) -> re.Match[str] | None:
        """The block's next label. A fact that it has already begins another block."""
        label = self.label.search(self.text, run.end, run.end + 3 * LONGEST_ASIDE)
        if label is None or fact_at(label) in {*run.facts, "nothing"}:
            return None
        rest, *below = self.text[run.end : label.start()].split("\n")
        rest = rest.strip(" ,;")
        if not below:
            fits = rest == "." or not re.search(r"^[.)\]]|[.!?] |:$", rest)
        else:
            wrapped = len(below) == 1 and below[0].endswith(("; ", ", ")) and "." not in rest
            starts_line = re.fullmatch(_BULLET, below[-1])
            fits = bool(wrapped or (starts_line and all(map(_BETWEEN.fullmatch, below[:-1]))))
            fits &= not rest.startswith((")", "]")) and not _opens_another(label, run, below)
        if not fits or len(rest) > LONGEST_ASIDE:
            return None
        if (fact := _unlabelled(rest)) and fact not in {*run.facts, fact_at(label)}:
            run.facts[fact], rest = rest, ""
        if re.search(r"\w", rest) and not rest.startswith(("Special", ".")):
            run.strays.append(rest)
        run.asides += filter(None, (it.strip(" ,;.-*+•|") for it in (rest, *below)))
        return label


def _opens_another(label: re.Match[str], run: Run, gap: list[str]) -> bool:
    """A name does, and below a block and an empty line, "Level 2" is the dungeon's."""
    is_set_apart = "" in gap[:-1] and run.is_stat_block
    is_named = any(re.match(rf"(?i){_BULLET}name:", it) for it in gap)
    return is_named or (is_set_apart and fact_at(label) == "level")


def _unlabelled(text: str) -> str:
    """The fact that some words are, by their shape alone."""
    shapes = {
        "attacks": r"[0-9]{1,2} ?[×x] ?[a-z].*\(.*\)",
        "saves": "[FCMT][0-9]{1,2}",
        "alignment": "[LNC]",
    }
    return next((fact for fact, shape in shapes.items() if re.fullmatch(shape, text)), "")
