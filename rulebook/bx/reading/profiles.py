"""From what a block says to a sheet. Whatever has no field goes to the GM's notes."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from rulebook.bx import armour
from rulebook.bx.reading.armour_class import SUMS, Way, Ways
from rulebook.bx.reading.blocks import Block
from rulebook.bx.reading.brackets import OUTSIDE, unbracketed
from rulebook.bx.reading.doubts import doubts_about, is_an_attack, looks_like_stats, missed_fact
from rulebook.bx.reading.extras import read_extras
from rulebook.bx.reading.hit_points import read_hit_points
from rulebook.bx.reading.labels import FACTS, Facts
from rulebook.bx.reading.pairing import paired
from rulebook.bx.sheet import DANGERS, LEVELS, Profile
from rulebook.core import limits
from rulebook.core.model import explain
from rulebook.core.refusals import Refusal

type Fields = dict[str, Any]

_FIVE_SAVES = re.compile(
    r"\[?"
    + r"[,;/ ]*".join([r"(?:([A-Za-z])[A-Za-z]{0,8}:? ?)?([0-9]{1,2})(?![0-9])"] * 5)
    + r"\]?"
)
_WHOLE = re.compile(r"[+-]?(?:[0-9]{1,3}(?:[,. ][0-9]{3}){1,2}(?![0-9])|[0-9]{1,9})")
_RUN_ON = re.compile(rf"(?<=[0-9)A]) (?=[A-Z](?:[a-z]| [a-z])){OUTSIDE}")
_AS_WRITTEN = {"movement": "movement", "alignment": "alignment"}
_AS_WRITTEN |= {"appearing": "appearing", "treasure": "treasure_type"}


@dataclass
class RoughSheet:
    """A block's sheet, not yet checked, so that a file with more to say can add to it."""

    level: int
    sheet: Fields
    unread: list[str]
    way: Way | None
    doubts: list[str]
    """What the GM should check."""


def rough_sheet(written: Facts, ways: Ways, clues: list[str] | None = None) -> RoughSheet:
    facts = {
        key: re.sub(r"[−–—]| ?\+ ?[−–-](?=[0-9])", "-", text)
        for key, text in written.items()
        if text
    }
    # A line may run on after its last fact with no stop: "Ml 9 Surprises on 1-3".
    facts["morale"], *run_on = _RUN_ON.split(facts.get("morale", ""), maxsplit=1)
    if long := next((key for key, text in facts.items() if len(text) > 2 * limits.LINE), None):
        raise Refusal(f"“{FACTS[long].title}” can have {2 * limits.LINE:,} characters at most.")
    worn, hit_points = ways.read(facts), read_hit_points(facts, clues or [])
    sheet = hit_points.sheet | {field: written.get(key, "") for key, field in _AS_WRITTEN.items()}
    thac0 = _thac0(facts, hit_points.bonus, ways.chosen if worn.ac is None else worn.way)
    sheet |= {"ac": worn.ac, "ac_note": worn.note, "thac0": thac0}
    sheet |= _noted("morale", facts) | _noted("xp", facts)
    doubts = [it for it in (worn.doubt, hit_points.doubt) if it]
    rough = RoughSheet(hit_points.level, sheet, [*hit_points.unread, *run_on], worn.way, doubts)
    _signed_morale(facts, rough)
    _saves(facts, rough)
    _attacks(facts, rough)
    rough.doubts += doubts_about(facts, rough.sheet.get("attacks", []))
    rough.unread += _as_written(facts, "challenge")
    if worn.way in SUMS:
        rough.unread.append(f"Armour class as written: {written['ac']}")
    _move_long_text(rough)
    return rough


def read_block(block: Block, ways: Ways) -> RoughSheet:
    clues = [block.name, *block.above[-2:], *block.below[:2]]
    rough = rough_sheet(block.facts, ways, [it for it in clues if len(it) < limits.NAME])
    below = read_extras(block.below, rough.sheet)
    strays = [it for it in block.strays if any(it.strip(" ,;.-*+•|") in line for line in below)]
    if strays:
        rough.doubts.append(f"Not read, and so in the notes: “{'; '.join(strays)[:100]}”.")
    if other := next(filter(looks_like_stats, [*block.above, *below]), None):
        rough.doubts.append(f"This looks like a stat block, but is not read: “{other[:60]}”.")
    elif missed := missed_fact(block.facts, below):
        rough.doubts.append(f"Its stat block breaks off before “{missed[:60]}”. See the notes.")
    rough.unread = [*block.above, "", *rough.unread, "", *below]
    return rough


def notes_of(lines: list[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def profile_of(block: Block, ways: Ways) -> Profile:
    if not block.name:
        raise Refusal("Put the name before the stat block, or on the line above it.")
    try:
        if "nothing" in block.facts:
            return Profile(name=block.name)
        rough = read_block(block, ways)
        fields = {"name": block.name, "level": rough.level, "tier": LEVELS.tier_at(rough.level)}
        notes = notes_of(rough.unread)
        return Profile.model_validate(fields | {"sheet": rough.sheet, "private_notes": notes})
    except ValidationError as error:
        raise Refusal(f"{block.name[:40]}: {explain(error)}") from None
    except Refusal as refusal:
        raise Refusal(f"{block.name[:40]}: {refusal}") from None


def _thac0(facts: Facts, with_hit_dice: str, way: Way | None) -> int | None:
    """Basic Fantasy's bonus is against an armour class that is one higher."""
    stated = facts.get("thac0", "")
    if stated and not stated.startswith(("+", "[")) and (match := _WHOLE.match(stated)):
        return _number(match)
    if match := _WHOLE.match(stated.lstrip("[") or facts.get("bonus") or with_hit_dice):
        return SUMS.get(way or "ascending", armour.SUM) - _number(match)
    if re.match(r"(?i)(?!varies|by |see |as |n/a|none)[a-z]", stated):
        raise Refusal(f"“THAC0” needs a number, not “{stated[:40]}”.")
    return None


def _number(match: re.Match[str]) -> int:
    return int(re.sub("[,. ]", "", match[0]))


def _noted(key: str, facts: Facts) -> Fields:
    """A number and its tail: "7 (9 with king)", "7 when alone", "Varies"."""
    text = facts.get(key, "")
    match = _WHOLE.match(text)
    note = unbracketed(text[match.end() :] if match else text.strip("-"))
    return {key: _number(match) if match else None, f"{key}_note": note}


def _signed_morale(facts: Facts, rough: RoughSheet) -> None:
    """Some games give it as a modifier, which is no number to roll under."""
    if re.match(r"[+-][0-9]|0$", morale := facts["morale"]):
        rough.sheet |= {"morale": None, "morale_note": morale}
        rough.doubts.append(f"Its morale, {morale[:20]}, is a modifier, so it has no morale score.")


def _as_written(facts: Facts, *keys: str) -> list[str]:
    return [f"{FACTS[key].title}: {facts[key]}" for key in keys if key in facts]


def _attacks(facts: Facts, rough: RoughSheet) -> None:
    attacks, is_paired = paired(facts.get("attacks", ""), facts.get("damage", ""))
    rough.sheet["attacks"] = list(filter(is_an_attack, attacks))
    fit = len(rough.sheet["attacks"]) == len(attacks)
    if not (fit and is_paired):
        rough.unread += _as_written(facts, "attacks", "damage")
        rough.doubts.append("Check its attacks and damage against the notes, which have both.")


def _saves(facts: Facts, rough: RoughSheet) -> None:
    """Five numbers are in the usual order, unless each has its own danger's initial."""
    text = facts.get("saves", "")
    if match := _FIVE_SAVES.match(text):
        initials, numbers = [it.lower() for it in match.groups("")[::2]], match.groups()[1::2]
        dangers = {danger[0]: danger for danger in DANGERS}
        order = [dangers[it] for it in (initials if set(initials) == set(dangers) else dangers)]
        saves = dict(zip(order, numbers, strict=True))
        rough.sheet |= {"saves": saves, "save_as": unbracketed(text[match.end() :])}
    elif re.fullmatch("[0-9]{1,2}", text) and (int(text) > rough.level + 1 or "challenge" in facts):
        # Games with a Challenge Level have one number for every save. It is no level to save at.
        rough.unread.append(f"Saving throw: {text}")
    elif re.match(r"D ?[0-9]+\W+W ?[0-9]", text):
        raise Refusal(f"“Saves” needs five numbers, not “{text[:40]}”.")
    else:
        rough.sheet["save_as"] = text


def _move_long_text(rough: RoughSheet) -> None:
    for field, text in list(rough.sheet.items()):
        if isinstance(text, str) and len(text) > limits.NAME:
            rough.unread.append(f"{field.replace('_', ' ').capitalize()}: {text}")
            del rough.sheet[field]
