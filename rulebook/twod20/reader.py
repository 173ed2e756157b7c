"""Reading the text that `stat_block` writes. What it does not know goes to the GM's notes."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from rulebook.core import limits
from rulebook.core.model import refusing_invalid
from rulebook.core.refusals import Refusal
from rulebook.core.words import plain_lines
from rulebook.twod20.sheet import CREWS, EFFECTS, Profile

type Fields = dict[str, Any]

_KIND = re.compile(r"(minor|notable|major) (npc|ship)(?: ?: ?(.*))?", re.IGNORECASE)
_RATING = re.compile(r"(.+?):? (\d{1,9})")
_ATTACK = re.compile(
    r"(.+?): (?:severity|damage) (\d{1,9})(?:,? (stun or deadly|stun|deadly))?(?: \((.*)\))?",
    re.IGNORECASE,
)
_RULE = re.compile(r"(.+?)(?: \[([^\[\]]*)\])?(?:: (.*))?")
_LONGEST = 3 * limits.LINE


def read(text: str) -> list[Profile]:
    """Each NPC begins with its name, above a line such as "Minor NPC"."""
    lines = plain_lines(text)
    starts = [at for at, line in enumerate(lines[1:]) if _KIND.fullmatch(line)]
    blocks = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    return [_checked(block) for block in blocks if block[1:]]


def _checked(block: Sequence[str]) -> Profile:
    try:
        with refusing_invalid():
            return Profile.model_validate(_profile(*block))
    except Refusal as refusal:
        raise Refusal(f"{block[0][: limits.NAME]}: {refusal}") from None


def _profile(name: str, kind: str, *lines: str) -> Fields:
    tier, nature, role = _parts(_KIND, kind, "Minor NPC")
    sheet, notes = _sheet(lines)
    if nature.lower() == "ship" and "scale" not in sheet:
        raise Refusal("A ship needs a line such as “Scale: 3”.")
    profile = {"name": name, "tier": tier.lower(), "tags": sheet.pop("tags", [])}
    sheet |= {"role": role} if role else {}
    return profile | {"private_notes": "\n".join(notes), "sheet": sheet or None}


def _sheet(lines: Sequence[str]) -> tuple[Fields, list[str]]:
    sheet: Fields = {}
    notes, heading = [], ""
    for line in lines:
        label, colon, rest = line.partition(":")
        label = label.strip().lower() if colon else ""
        if heading and line[0] in "-*•":
            field, parse = _LISTS[heading]
            sheet.setdefault(field, []).append(parse(line[1:].strip()))
            continue
        heading = label if label in _LISTS and not rest else ""
        if label in _LINES:
            field, parse_line = _LINES[label]
            sheet[field] = parse_line(rest.strip())
        elif not heading:
            notes.append(line)
    return sheet, notes


def _parts(pattern: re.Pattern[str], text: str, example: str) -> tuple[str, ...]:
    if len(text) <= _LONGEST and (found := pattern.fullmatch(text)):
        return found.groups("")
    raise Refusal(f"“{text[:80]}” should read like “{example}”.")


def _names(text: str) -> list[str]:
    return [name for name in map(str.strip, text.split(";")) if name]


def _ratings(text: str) -> dict[str, str]:
    parts = (it.strip() for it in re.split(r"(?<=\d)[,;]", text))
    ratings = (_parts(_RATING, part, "Agility 9") for part in parts if part)
    return {rating[0]: rating[1] for rating in ratings}


def _crew(text: str) -> str:
    if crew := next((it for it in CREWS if it in text.lower()), ""):
        return crew
    raise Refusal(f"Crew Quality is one of: {', '.join(CREWS.values())}.")


def _attack(text: str) -> Fields:
    name, severity, harm, qualities = _parts(_ATTACK, text, "Pistol: severity 3, stun")
    harm = "either" if " " in harm else harm.lower() or "deadly"
    return {"name": name, "severity": severity, "harm": harm, "qualities": qualities}


def _rule(text: str) -> Fields:
    name, aside, words = _parts(_RULE, text, "Proficiency: shooting")
    rule: Fields = {"effect": name.lower()} if name.lower() in EFFECTS else {"name": name}
    for note in filter(None, aside.split(", ")):
        if note.lower() in EFFECTS:
            rule["effect"] = note.lower()
        elif note.lower().startswith("use "):
            rule["skill"] = note[4:]
        elif note.lower().endswith(" threat"):
            rule["cost"] = note[:-7]
        else:
            rule["name"] = f"{rule.get('name', name)} [{note}]"
    return rule | {"text": words}


def _escalation(text: str) -> Fields:
    name, *gains = text.split(" | ")
    option: Fields = {"name": name}
    for gain in gains:
        word, _, rest = gain.partition(" ")
        if word.lower() not in _GAINS:
            raise Refusal(f"“{gain[:80]}” should begin with Protection, Trait, Attack or Rule.")
        field, parse = _GAINS[word.lower()]
        option[field] = parse(rest)
    return option


type Readers = dict[str, tuple[str, Callable[[str], object]]]

_LINES: Readers = {
    "story tags": ("tags", _names),
    "crew quality": ("crew", _crew),
    "personal threat": ("personal_threat", str),
    "systems": ("systems", lambda text: _ratings(text.lower())),
    **{it: (it, _names) for it in ("traits", "values", "specializations")},
    **{it: (it, _ratings) for it in ("attributes", "skills", "departments")},
    **{it: (it, str) for it in ("protection", "scale", "shields", "resistance")},
}
_LISTS: Readers = {
    **{it: (it, str) for it in ("traits", "values", "specializations")},
    "story tags": ("tags", str),
    "attacks": ("attacks", _attack),
    "special rules": ("special_rules", _rule),
    "escalation": ("escalations", _escalation),
}
_GAINS: Readers = {
    "protection": ("protection", str),
    "resistance": ("protection", str),
    "trait": ("trait", str),
    "attack": ("attack", _attack),
    "rule": ("rule", _rule),
}
