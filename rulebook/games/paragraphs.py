"""The words of a sheet, a line at a time, with the attacks, saves and uses that they speak of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulebook.core.formula.finding import Found, find_rolls
from rulebook.core.ui.stat_blocks import paragraphs
from rulebook.core.words import plain_lines
from rulebook.games.definition import LEFT_OVER
from rulebook.games.models import Profile

_ON_A_HIT = re.compile(r"\bHit:\s*([0-9]{1,4}(?![0-9d]))?\s*\(?", re.IGNORECASE)
_AND_MORE = re.compile(r"(?i)\)?(?:[\w ]{0,80},? plus|[\w ]{0,30} damage and) (?:[0-9]{1,4} ?)?\(?")
_FLAT_MORE = re.compile(r"(?i)\)?[\w ]{0,30},? (?:plus|and) ([0-9]{1,3}) \w+ damage")
_OR_ELSE = re.compile(r"\)?[\w ]{0,30},? or (?:[0-9]{1,4} ?)?\(?", re.IGNORECASE)
_HALVES = re.compile(r"\bhalf (?:as much|(?:the )?damage|on)\b|\btakes? half\b", re.IGNORECASE)
_ONLY_SOMETIMES = re.compile(r"\)?[\w ]{0,30} (?:if|when|while|on a)\b", re.IGNORECASE)
_DIFFICULTY = re.compile(
    r"\b(?:(\w+) sav(?:e|ing throw):? )?(DC ?([0-9]{1,2}))\b(?: (\w+))?", re.IGNORECASE
)
_FLAT_DAMAGE = re.compile(r" ?\(([0-9]{1,3})(?:\)| \+ (?!d[0-9])[^\W\d])")
_HIT_BELOW = re.compile(r"\n(?=[*_]{0,3}Hit:)")
_TO_HIT = re.compile(r"atk|attacks?(?: bonus)?|to hit", re.IGNORECASE)
_A_DURATION = re.compile(r"(?i) (?:round|turn|minute|hour|day)s?\b")
_END_OF_A_NAME = re.compile(r"[,;.(]| or ")
_WEAPON = re.compile(r"(?:^|[,;.)]|\b(?:or|and)\b)[\s0-9×x]*([^\W\d][^,;.()+]{0,30})[^,;.+]*$")


@dataclass(frozen=True)
class StatLine:
    """`field` is where it is from. Only the first line of a paragraph has the `name`."""

    field: str
    name: str
    text: str
    is_a_field: bool = False
    """Then its name is the field's label, which is no name for an attack."""

    @property
    def lists_attacks(self) -> bool:
        return self.is_a_field and bool(_TO_HIT.fullmatch(self.name))


@dataclass(frozen=True)
class WrittenAttack:
    """From `start` to `end` is its bonus or, with no roll to hit, its damage."""

    name: str
    start: int
    end: int
    bonus: int | None
    damage: str


@dataclass(frozen=True)
class WrittenSave:
    start: int
    end: int
    against: int
    ability: str
    damage: str
    halves: bool


def lines_of(profile: Profile) -> Iterator[StatLine]:
    if not (sheet := profile.sheet):
        return
    for field in profile.game.of_kind("text"):
        if sheet[field.id] and not field.after:
            yield StatLine(field.id, field.label, sheet[field.id], is_a_field=True)
    yield from (StatLine(LEFT_OVER, it.name, it.text) for it in paragraphs(sheet[LEFT_OVER]))
    for field in profile.game.of_kind("entries"):
        for paragraph in sheet[field.id]:
            first, *rest = plain_lines(_HIT_BELOW.sub(" ", paragraph.text)) or [""]
            yield StatLine(field.id, paragraph.name, first)
            yield from (
                StatLine(field.id, "", it.removeprefix("- ").removeprefix("* ")) for it in rest
            )


@lru_cache(maxsize=1024)
def attacks_in(line: StatLine, *, rolls_to_hit: bool) -> tuple[WrittenAttack, ...]:
    """A bonus that is said to hit or, in a game with no such roll, a weapon's dice."""
    text, rolls = line.text, find_rolls(line.text)
    if not rolls_to_hit:
        return tuple(_sure_attacks(line, [it for it in rolls if it.kind == "dice"]))
    bonuses = [it for it in rolls if _is_to_hit(line, it)]
    if not bonuses and line.lists_attacks:
        bonuses = [it for it in rolls if it.kind == "bonus" and not it.start]
    is_named = len(bonuses) == 1 and not line.is_a_field
    ends = [*(it.start for it in bonuses[1:]), len(text)]
    return tuple(
        WrittenAttack(
            (line.name if is_named else _weapon(text, it)) or line.name,
            it.start,
            it.end,
            it.formula.total,
            _damage(text, [dice for dice in rolls if it.end <= dice.start < end], it.end, end),
        )
        for it, end in zip(bonuses, ends, strict=False)
    )


def _sure_attacks(line: StatLine, dice: list[Found]) -> Iterator[WrittenAttack]:
    """As in "spear (d8)" anywhere, and "d8 spear" in a field of attacks."""
    text = line.text
    for roll in dice:
        if _is_in_brackets(text, roll):
            name = _weapon(text, roll)
        elif line.lists_attacks and _begins_an_item(text[: roll.start]):
            if _A_DURATION.match(text, roll.end):
                continue
            name = _END_OF_A_NAME.split(text[roll.end :])[0].strip()[:60]
        else:
            continue
        yield WrittenAttack(name or line.name, roll.start, roll.end, None, roll.formula.text)


def _begins_an_item(before: str) -> bool:
    is_in_brackets = before.count("(") > before.count(")")
    return not is_in_brackets and (not before or before.endswith((", ", "; ", " or ")))


def _is_to_hit(line: StatLine, roll: Found) -> bool:
    """Not "+6 to hit with spell attacks", since those attacks are written elsewhere."""
    if roll.kind == "bonus":
        return line.lists_attacks and bool(_FLAT_DAMAGE.match(line.text, roll.end))
    return roll.kind == "attack" and not line.text.startswith(" to hit with", roll.end)


def _is_in_brackets(text: str, roll: Found) -> bool:
    """As in "spear (d8)" and "breath (d10, blast)", but not "(d6 STR damage)"."""
    return text[: roll.start].endswith("(") and text.startswith((")", ","), roll.end)


def _weapon(text: str, roll: Found) -> str:
    """Of those since the last one's dice, the last that is named."""
    before = re.split(r"d[0-9][^()]*\)", text[max(roll.start - 60, 0) : roll.start])[-1]
    found = _WEAPON.search(before.removesuffix("("))
    return re.split(r"\b(?:or|and) [0-9 ]*", found[1])[-1].strip() if found else ""


def _damage(text: str, rolls: list[Found], start: int, end: int) -> str:
    """A number in brackets, what follows "Hit:" or else the next dice, and what is always added."""
    if flat := _FLAT_DAMAGE.match(text, start, end):
        return flat[1]
    dice = [it for it in rolls if it.kind == "dice"]
    parts, at = [], start
    if hit := _ON_A_HIT.search(text, start, end):
        dice = [it for it in dice if it.start >= hit.end()]
        if not (dice and dice[0].start == hit.end()):
            if not hit[1]:
                return ""
            parts, at = [hit[1]], hit.end(1)
    for roll in dice:
        is_added = _AND_MORE.fullmatch(text, at, roll.start)
        if not parts or (is_added and not _ONLY_SOMETIMES.match(text, roll.end)):
            parts.append(roll.formula.text)
        elif not _OR_ELSE.fullmatch(text, at, roll.start):
            break
        at = roll.end
    flat = _FLAT_MORE.match(text, at, end)
    if parts and flat and not _ONLY_SOMETIMES.match(text, flat.end()):
        parts.append(flat[1])
    return " + ".join(parts)


@lru_cache(maxsize=1024)
def saves_in(line: StatLine) -> tuple[WrittenSave, ...]:
    """As in "DC 15 Dexterity saving throw" and "Dexterity Saving Throw: DC 15"."""
    text, found = line.text, list(_DIFFICULTY.finditer(line.text))[:10]
    saves = []
    for match, end in zip(found, [*(it.start() for it in found[1:]), len(text)], strict=False):
        rest = text[match.end(2) : end]
        rolls = [it for it in find_rolls(rest) if it.kind == "dice"]
        harms = [it for it in rolls if re.match(r"\)?(?: \w+)? damage", rest[it.end :])]
        is_at_once = harms and not re.search(r"\. (?!Failure|On a fail)", rest[: harms[0].start])
        damage = _damage(rest, harms, 0, len(rest)) if is_at_once else ""
        ability, halves = match[1] or match[4] or "", bool(_HALVES.search(rest))
        saves.append(WrittenSave(*match.span(2), int(match[3]), ability, damage, halves))
    return tuple(saves)
