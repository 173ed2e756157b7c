"""Hit Dice, hit points, class and level, of which a block may give any few."""

import re
from dataclasses import dataclass, field

from rulebook.bx.classes import class_named, plain_hit_dice
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.reading.attacks import DICE
from rulebook.bx.reading.labels import CLASS_INITIALS, Facts
from rulebook.core.formula.finding import leading
from rulebook.core.refusals import Refusal

ONE_DIE = 8

_POINTS = r"(?:hps?|hit ?points?)"
_STATED_POINTS = re.compile(
    rf"(?<![\w+-])([0-9]{{1,5}})(?:[,/ ]{{1,3}}[0-9]{{1,5}}){{0,30}} ?{_POINTS}"
    rf"|{_POINTS}:? ?([0-9]{{1,5}})(?![0-9d])",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"(?<=\b[0-9]),(?=[0-9]{3}\b)")
# With no die, "3-7" is a range.
_DICE = re.compile(r"([0-9]{1,3})(?:[dD]([0-9]{1,2}))?\**(?: ?((?(2)[+-]|\+) ?[0-9]{1,3}))?")
_FRACTION = re.compile(r"1/([1-9])|0?[.,]([0-9]{1,2})|([½⅓¼])")
_ONE = (
    r"(?:[0-9]{1,2}(?:[dD][0-9]{1,2})?|1/[1-9]|0?[.,][0-9]{1,2}|[½⅓¼])\**"
    r"(?: ?[+-] ?[0-9]{1,3}(?:-[0-9])?)?[ *]*"
)
_WHOLE_DICE = re.compile(
    rf"(?i){_ONE}(?:(?:to|or|, or|--?|/|,) ?{_ONE})*(?:\+|(?:or|per|see|each|and up)[a-z .]*)?\**"
    rf"|[0-9](?:-[2-8])? ?{_POINTS}\**"
)
_MANY_POINTS = re.compile(rf"(?i)([0-9]{{1,4}})-([0-9]{{2,4}}) ?{_POINTS}")
_VAGUE = re.compile(r"(?i)varies|variable|special|see |as |by ")
_LEVEL = re.compile(r"([0-9]{1,4}) ?(.*?)(?: \(([0-9,]{1,9}) XP\))?")
_CLASSES = r"fighter|cleric|magic[- ]user|thief|dwarf|elf|halfling"
_SHORT_CLASSES = {"Ftr": "Fighter", "Clr": "Cleric", "Thf": "Thief", "Pal": "Paladin"}
_SHORT_CLASSES |= {"Rgr": "Ranger", "Drd": "Druid", "Mnk": "Monk", "Asn": "Assassin"}
CLASSED = re.compile(
    rf"\b(?:({_CLASSES}),? (?:level )?([0-9]{{1,2}})\b"
    rf"|(?:level |l)?([0-9]{{1,2}})(?:\w\w[- ]level)? ({_CLASSES})\b)"
    rf"|(?:^|: |\()(?-i:({CLASS_INITIALS}|{'|'.join(_SHORT_CLASSES)})) ?([0-9]{{1,2}})\)?[:;, ]*$",
    re.IGNORECASE,
)


@dataclass
class HitPoints:
    level: int = 0
    sheet: dict[str, object] = field(default_factory=dict)
    bonus: str = ""
    """Basic Fantasy gives a big monster's attack bonus with its Hit Dice: "9 (+8)"."""
    unread: list[str] = field(default_factory=list)
    doubt: str = ""


def read_hit_points(facts: Facts, clues: list[str]) -> HitPoints:
    """`clues` are words near the block, which may give a class and level."""
    written = facts.get("hd", "")
    dice, _, aside = (it.strip(" )") for it in written.partition("("))
    points = _hit_points(facts.get("hp", ""), aside or dice)
    if not aside and points and _STATED_POINTS.search(dice) and "hp" not in facts:
        dice = _STATED_POINTS.sub("", dice).strip(" ,*")
    dice = re.sub(rf"(?i)(?<=d[0-9]) ?{_POINTS}|(?<=[0-9]) ?hd", "", dice)
    if dice[:1].isdecimal() and (_MANY_POINTS.fullmatch(dice) or not _WHOLE_DICE.fullmatch(dice)):
        return _without_hit_dice(facts, written, points)
    level, average = _level_and_average(dice)
    if each := re.search(rf"(?i)([0-9]) ?{_POINTS} per (?:hd|hit di)", aside):
        points, aside = points or level * int(each[1]), f"{aside} each"
    hit_points = _classed(facts, [] if dice else clues) or HitPoints(level)
    if dice and "level" in facts and not hit_points.sheet.get("calling"):
        # Beside a monster's Hit Dice, a level is the dungeon's.
        hit_points = HitPoints(level, unread=[f"Level: {facts['level']}"])
    if average is None and not points and not (hit_points.level or _VAGUE.match(dice)):
        wrong = f"“Hit Dice” needs a number, not “{written[:40]}”."
        raise Refusal(wrong if written else "“Hit Dice” or “HP” is missing.")
    is_fixed = "each" in f"{aside} {facts.get('hp')}" or bool(written and not dice)
    hp = points or average or plain_hit_dice(hit_points.level).average
    hit_points.sheet |= {"hit_dice": dice, "hp": hp, "fixed_hp": is_fixed}
    hit_points.bonus = aside if re.fullmatch(r"\+[0-9]{1,2}", aside) else ""
    hit_points.doubt = _doubt(hit_points.level, dice, hp, is_read=average is not None)
    simple = rf"(?i)(?:{_POINTS} )?[0-9]* ?{_POINTS}?(?: each)?|"
    if not (hit_points.bonus or re.fullmatch(simple, aside)):
        hit_points.unread.append(f"Hit Dice: {written}")
    if not re.fullmatch(simple, facts.get("hp", "")):
        hit_points.unread.append(f"Hit points: {facts['hp']}")
    return hit_points


def _without_hit_dice(facts: Facts, written: str, points: int | None) -> HitPoints:
    """They are not read, so the hit points must stand by themselves."""
    if span := _MANY_POINTS.fullmatch(written):
        points = (int(span[1]) + int(span[2])) // 2
    if not points:
        raise Refusal(f"“Hit Dice” needs a number, not “{written[:40]}”.")
    sheet: dict[str, object] = {"hp": points, "fixed_hp": True}
    doubt = f"Hit Dice of “{written[:40]}” are not read. It has {points} hit points, and no level."
    return HitPoints(0, sheet, unread=[f"Hit Dice: {written}"], doubt=doubt)


def _doubt(level: int, dice: str, hp: int, *, is_read: bool) -> str:
    if dice and hp < level:
        return "It has fewer hit points than Hit Dice. Check them."
    is_unread = dice and not is_read and not _STATED_POINTS.match(dice)
    if not level and (is_unread or (not dice and hp > ONE_DIE)):
        return "No Hit Dice or level could be read, so it counts as under 1 Hit Die."
    return ""


def _hit_points(stated: str, with_dice: str) -> int | None:
    """Of "5, 4, 3", the first creature's. Of a roll, the number beside it or else its average."""
    if match := re.match(r"[0-9],[0-9]{3}(?![0-9,])|[+-]?[0-9]{1,9}(?![0-9dD])", stated):
        if (points := int(match[0].replace(",", ""))) < 1:
            raise Refusal("“HP” must be 1 or more.")
        return points
    if re.match(DICE, stated) and (found_roll := leading(stated.partition("/")[0], "")):
        roll, rest = found_roll
        beside = re.match(r"\** ?\(([0-9]{1,4})\)", rest)
        return int(beside[1]) if beside else max(int(roll.average), 1)
    if stated and not _VAGUE.match(stated) and stated != "-":
        raise Refusal(f"“HP” needs a number, not “{stated[:40]}”.")
    found = None if " per " in with_dice else _STATED_POINTS.search(_THOUSANDS.sub("", with_dice))
    return int(found[1] or found[2]) if found else None


def _level_and_average(text: str) -> tuple[int, int | None]:
    """A range, such as "3-7", counts as its least."""
    if dice := HitDice.read(text):
        return dice.level, dice.average
    if re.match(rf"(?i)[0-9]+ ?{_POINTS}", text):
        return 0, None
    if span := re.match(rf"(?i)1-([2-8]) ?{_POINTS}", text):
        return 0, (1 + int(span[1])) // 2
    if part := _FRACTION.match(text):
        half = part[1] == "2" or part[2] == "5" or part[3] == "½"
        return 0, 2 if half else 1
    if match := _DICE.match(text):
        count, sides = int(match[1]), int(match[2] or ONE_DIE)
        return (0 if count == 1 and sides < 6 else count), _average(match)
    return 0, None


def _average(roll: re.Match[str]) -> int:
    count, sides, modifier = roll[1], roll[2] or ONE_DIE, (roll[3] or "0").replace(" ", "")
    return max(int(count) * (int(sides) + 1) // 2 + int(modifier), 1)


def _classed(facts: Facts, clues: list[str]) -> HitPoints | None:
    calling = facts.get("class", "")
    if stated := facts.get("level"):
        if not (match := _LEVEL.fullmatch(stated)):
            raise Refusal(f"“Level” needs a number, not “{stated[:40]}”.")
        earned = int(match[3].replace(",", "") or 0) if match[3] else None
        return HitPoints(int(match[1]), {"calling": calling or match[2], "experience": earned})
    for match in filter(None, map(CLASSED.search, [calling, *clues])):
        written = match[1] or match[4] or match[5]
        name = _SHORT_CLASSES.get(written) or class_named(written).replace("_", "-").title()
        return HitPoints(int(match[2] or match[3] or match[6]), {"calling": name})
    level, _ = _level_and_average(facts.get("hd", ""))
    return HitPoints(level, {"calling": calling}) if calling else None
