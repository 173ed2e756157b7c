"""From what a block says to a sheet. Whatever has no field goes to the GM's notes."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from rulebook.bx import armour
from rulebook.bx.reading.armour_class import SUMS, Way, Ways
from rulebook.bx.reading.attacks import attacks_in
from rulebook.bx.reading.blocks import Block
from rulebook.bx.reading.extras import read_extras
from rulebook.bx.reading.labels import FACTS, Facts
from rulebook.bx.reading.vigour import vigour_of
from rulebook.bx.sheet import DANGERS, Profile, tier_of
from rulebook.core import limits
from rulebook.core.model import explain
from rulebook.core.refusals import Refusal

type Fields = dict[str, Any]

_FIVE_SAVES = re.compile(
    r"\[?" + r"[,;/ ]*".join([r"(?:[A-Za-z]{1,9}:? ?)?([0-9]{1,2})(?![0-9])"] * 5) + r"\]?"
)
_WHOLE = re.compile(r"[+-]?(?:[0-9]{1,3}(?:[,. ][0-9]{3}){1,2}(?![0-9])|[0-9]{1,9})")
_RUN_ON = re.compile(r"(?<=[0-9)A]) (?=[A-Z](?:[a-z]| [a-z]))(?![^(]*\))")
_AS_WRITTEN = {"movement": "movement", "alignment": "alignment"}
_AS_WRITTEN |= {"appearing": "appearing", "treasure": "treasure_type"}


@dataclass
class Reading:
    """A block's sheet, not yet checked, so that a file with more to say can add to it."""

    level: int
    sheet: Fields
    unread: list[str]
    way: Way | None


def reading_of(written: Facts, ways: Ways, clues: list[str] | None = None) -> Reading:
    facts = {key: re.sub("[−–—]", "-", text) for key, text in written.items() if text}
    # A line may run on after its last fact with no stop: "Ml 9 Surprises on 1-3".
    facts["morale"], *run_on = _RUN_ON.split(facts.get("morale", ""), maxsplit=1)
    if long := next((key for key, text in facts.items() if len(text) > 2 * limits.LINE), None):
        raise Refusal(f"“{FACTS[long].title}” can have {2 * limits.LINE:,} characters at most.")
    worn, vigour = ways.read(facts), vigour_of(facts, clues or [])
    attacks, is_matched = attacks_in(facts.get("attacks", ""), facts.get("damage", ""))
    sheet = vigour.sheet | {field: written.get(key, "") for key, field in _AS_WRITTEN.items()}
    thac0 = _thac0(facts, vigour.bonus, ways.chosen if worn.ac is None else worn.way)
    sheet |= {"ac": worn.ac, "ac_note": worn.note, "thac0": thac0}
    sheet |= _noted("morale", facts) | _noted("xp", facts)
    reading = Reading(vigour.level, sheet, [*vigour.unread, *run_on], worn.way)
    _saves(facts.get("saves", ""), reading)
    if fit := all(len(str(it)) <= limits.NAME for attack in attacks for it in attack.values()):
        sheet["attacks"] = attacks
    kept = [] if fit and is_matched else ["attacks", "damage"]
    reading.unread += [f"{FACTS[key].title}: {written[key]}" for key in kept if key in facts]
    if worn.way in SUMS:
        reading.unread.append(f"Armour class as written: {written['ac']}")
    _move_long_text(reading)
    return reading


def read_block(block: Block, ways: Ways) -> Reading:
    clues = [block.name, *block.above[-2:], *block.below[:2]]
    reading = reading_of(block.facts, ways, [it for it in clues if len(it) < limits.NAME])
    below = read_extras(block.below, reading.sheet)
    reading.unread = [*block.above, "", *reading.unread, "", *below]
    return reading


def notes_of(lines: list[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def profile_of(block: Block, ways: Ways) -> Profile:
    if not block.name:
        raise Refusal("Put the name before the stat block, or on the line above it.")
    try:
        if "nothing" in block.facts:
            return Profile(name=block.name)
        reading = read_block(block, ways)
        fields = {"name": block.name, "level": reading.level, "tier": tier_of(reading.level)}
        notes = notes_of(reading.unread)
        return Profile.model_validate(fields | {"sheet": reading.sheet, "private_notes": notes})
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
    note = _unbracketed(text[match.end() :] if match else text.strip("-"))
    return {key: _number(match) if match else None, f"{key}_note": note}


def _unbracketed(text: str) -> str:
    text = text.strip(" ,")
    return text[1:-1] if text.startswith("(") and text.endswith(")") else text


def _saves(text: str, reading: Reading) -> None:
    if match := _FIVE_SAVES.match(text):
        saves = dict(zip(DANGERS, match.groups(), strict=True))
        reading.sheet |= {"saves": saves, "save_as": _unbracketed(text[match.end() :])}
    elif re.fullmatch("[0-9]{1,2}", text) and int(text) > reading.level + 1:
        # Some games have one number to roll for every save. It is not a level to save at.
        reading.unread.append(f"Saving throw: {text}")
    elif re.match(r"D ?[0-9]+\W+W ?[0-9]", text):
        raise Refusal(f"“Saves” needs five numbers, not “{text[:40]}”.")
    else:
        reading.sheet["save_as"] = text


def _move_long_text(reading: Reading) -> None:
    for field, text in list(reading.sheet.items()):
        if isinstance(text, str) and len(text) > limits.NAME:
            reading.unread.append(f"{field.replace('_', ' ').capitalize()}: {text}")
            del reading.sheet[field]
