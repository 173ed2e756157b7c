"""Hit Dice, hit points, class and level, of which a block may give any few."""

import re
from dataclasses import dataclass, field

from rulebook.bx.classes import class_named, plain_hit_dice
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.reading.labels import Facts
from rulebook.core.refusals import Refusal

_POINTS = r"(?:hps?|hit ?points?)"
_STATED_POINTS = re.compile(
    rf"(?<![\w+-])([0-9]{{1,5}})(?:[,/ ]{{1,3}}[0-9]{{1,5}}){{0,30}} ?{_POINTS}"
    rf"|{_POINTS}:? ?([0-9]{{1,5}})(?![0-9d])",
    re.IGNORECASE,
)
_DICE = re.compile(r"([0-9]{1,3})(?:d([0-9]{1,2}))?\**(?: ?(\+ ?[0-9]{1,3}))?")
_FRACTION = re.compile(r"1/([1-9])|0?[.,]([0-9]{1,2})|([½⅓¼])")
_VAGUE = re.compile(r"(?i)varies|variable|special|see |as |by ")
_LEVEL = re.compile(r"([0-9]{1,4}) ?(.*?)(?: \(([0-9,]{1,9}) XP\))?")
_CLASSES = r"fighter|cleric|magic[- ]user|thief|dwarf|elf|halfling"
_CLASSED = re.compile(
    rf"\b(?:({_CLASSES}),? (?:level )?([0-9]{{1,2}})\b"
    rf"|(?:level |l)?([0-9]{{1,2}})(?:\w\w[- ]level)? ({_CLASSES})\b)"
    r"|(?:^|: |\()(?-i:(F|C|MU?|T|D|E|H)) ?([0-9]{1,2})[;, ]*$",
    re.IGNORECASE,
)


@dataclass
class Vigour:
    level: int = 0
    sheet: dict[str, object] = field(default_factory=dict)
    bonus: str = ""
    """Basic Fantasy gives a big monster's attack bonus with its Hit Dice: "9 (+8)"."""
    unread: list[str] = field(default_factory=list)


def vigour_of(facts: Facts, clues: list[str]) -> Vigour:
    """`clues` are words near the block, which may give a class and level."""
    written = facts.get("hd", "")
    dice, _, aside = (it.strip(" )") for it in written.partition("("))
    points = _hit_points(facts.get("hp", ""), aside or dice)
    if not aside and points and _STATED_POINTS.search(dice) and "hp" not in facts:
        dice = _STATED_POINTS.sub("", dice).strip(" ,*")
    dice = re.sub(rf"(?i)(?<=d[0-9]) ?{_POINTS}|(?<=[0-9]) ?hd", "", dice)
    level, average = _level_and_average(dice)
    vigour = _classed(facts, [] if dice else clues) or Vigour(level)
    if dice and "level" in facts and not vigour.sheet.get("calling"):
        # Beside a monster's Hit Dice, a level is the dungeon's.
        vigour = Vigour(level, unread=[f"Level: {facts['level']}"])
    if average is None and not points and not (vigour.level or _VAGUE.match(dice)):
        wrong = f"“Hit Dice” needs a number, not “{written[:40]}”."
        raise Refusal(wrong if written else "“Hit Dice” or “HP” is missing.")
    is_fixed = "each" in f"{aside} {facts.get('hp')}" or bool(written and not dice)
    hp = points or average or plain_hit_dice(vigour.level).average
    vigour.sheet |= {"hit_dice": dice, "hp": hp, "fixed_hp": is_fixed}
    vigour.bonus = aside if re.fullmatch(r"\+[0-9]{1,2}", aside) else ""
    simple = rf"(?i)(?:{_POINTS} )?[0-9]* ?{_POINTS}?(?: each)?|"
    if not (vigour.bonus or re.fullmatch(simple, aside)):
        vigour.unread.append(f"Hit Dice: {written}")
    if not re.fullmatch(simple, facts.get("hp", "")):
        vigour.unread.append(f"Hit points: {facts['hp']}")
    return vigour


def _hit_points(stated: str, with_dice: str) -> int | None:
    if match := re.match(r"[+-]?[0-9]{1,9}(?![0-9d])", stated):
        if int(match[0]) < 1:
            raise Refusal("“HP” must be 1 or more.")
        return int(match[0])
    if roll := re.match(r"([0-9]{1,2})d([0-9]{1,2})", stated):
        return int(roll[1]) * (int(roll[2]) + 1) // 2
    if stated and not _VAGUE.match(stated) and stated != "-":
        raise Refusal(f"“HP” needs a number, not “{stated[:40]}”.")
    found = None if " per " in with_dice else _STATED_POINTS.search(with_dice)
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
        count, sides = int(match[1]), int(match[2] or 8)
        average = count * (sides + 1) // 2 + int((match[3] or "0").replace(" ", ""))
        return (0 if count == 1 and sides < 6 else count), max(average, 1)
    return 0, None


def _classed(facts: Facts, clues: list[str]) -> Vigour | None:
    calling = facts.get("class", "")
    if stated := facts.get("level"):
        if not (match := _LEVEL.fullmatch(stated)):
            raise Refusal(f"“Level” needs a number, not “{stated[:40]}”.")
        earned = int(match[3].replace(",", "") or 0) if match[3] else None
        return Vigour(int(match[1]), {"calling": calling or match[2], "experience": earned})
    for match in filter(None, map(_CLASSED.search, [calling, *clues])):
        name = class_named(match[1] or match[4] or match[5]).replace("_", "-").title()
        return Vigour(int(match[2] or match[3] or match[6]), {"calling": name})
    return (
        Vigour(_level_and_average(facts.get("hd", ""))[0], {"calling": calling})
        if calling
        else None
    )
