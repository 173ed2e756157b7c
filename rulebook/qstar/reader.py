"""Reading stat blocks back. A line that is not understood is kept as text."""

import re
from collections.abc import Callable
from typing import Any

from rulebook.core import limits
from rulebook.core.model import refusing_invalid
from rulebook.core.refusals import Refusal
from rulebook.core.words import plain_lines
from rulebook.qstar.abilities import ATTRIBUTE_OF, ATTRIBUTES, key_for, title
from rulebook.qstar.features import NUMBERS, PURCHASES
from rulebook.qstar.sheet import DERIVED, DIFFICULTY_RANGE, Profile, Sheet

type Fields = dict[str, Any]

_HEADING = re.compile(r"difficulty\b:? ?([-+]?[0-9][0-9.]*\b|\S*$)[ ,]*(.*)", re.IGNORECASE)
_SCORE = re.compile(r"([a-z][a-z ]*?):? (d?)([-+]?[0-9]{1,5})(?: \([0-9]+ to see\))?")
_ATTACK = re.compile(
    r"(.+) \(([a-z ]+?)(?: d([0-9]{1,3}))? ?([-+][0-9]{1,4})?, damage ([0-9]{1,4})(, natural)?\)",
    re.IGNORECASE,
)
_ARMOUR = re.compile(r"(.*?) ?\(reduction ([0-9]{1,4})\)", re.IGNORECASE)
_EFFECTS = re.compile(
    r"(.+) \((?:([-+][0-9]{1,4}) ([^,()]+))?(?:, )?(?:buys ([^,()]+))?\)", re.IGNORECASE
)
_SUPPLY = re.compile(r"([0-9][0-9,]{0,6}) (loot|credit|ammunition|meat|hide)s?", re.IGNORECASE)
_CHANGED = {key_for(label) + s: key for key, label in NUMBERS.items() for s in ("", "s")}
_BOUGHT = {label: key for key, label in PURCHASES.items()}
_LONGEST_LINE = 2 * limits.LINE


def read(text: str) -> list[Profile]:
    """Each NPC begins with its name, on the line above its Difficulty."""
    lines = plain_lines(text)
    headings = {
        at: found for at, line in enumerate(lines) if at and (found := _HEADING.match(line))
    }
    if len(headings) > limits.ROSTER:
        raise Refusal(f"That is more than {limits.ROSTER:,} NPCs.")
    ends = [*(at - 1 for at in headings), len(lines)][1:]
    return [
        _profile(lines[at - 1], heading, lines[at + 1 : end])
        for (at, heading), end in zip(headings.items(), ends, strict=True)
    ]


def _profile(name: str, heading: re.Match[str], lines: list[str]) -> Profile:
    level, role = heading.groups()
    if not (level.isdecimal() and len(level) < 9 and 1 <= int(level) <= limits.LEVEL):
        raise Refusal(f"{name[: limits.NAME]}: {DIFFICULTY_RANGE}")
    tags = [line[1:-1] for line in lines if _is_tag(line)]
    rest = [line for line in lines if not _is_tag(line)]
    with refusing_invalid(name[: limits.NAME]):
        sheet = None if role == "(no sheet)" and not rest else _sheet(int(level), role, rest)
        return Profile(name=name, level=int(level), tags=tags, sheet=sheet)


def _is_tag(line: str) -> bool:
    return len(line) > 2 and line[0] in '“"' and line[-1] in '”"'


def _sheet(difficulty: int, role: str, lines: list[str]) -> Sheet:
    fields: Fields = {"difficulty": difficulty, "role": role}
    lines = [part for line in lines for part in _skill_by_skill(line)]
    unread = [line for line in lines if len(line) > _LONGEST_LINE or not _take(fields, line)]
    for attack in fields.get("attacks", []):
        _share_die(attack, fields.setdefault("skills", {}))
    dropped = fields.pop("dropped", None)
    if dropped is not None:
        fields["drops"] = _drops(dropped, fields)
    return Sheet.model_validate(fields | {"lines": "\n".join(unread)})


def _skill_by_skill(line: str) -> list[str]:
    """So that a skill of the GM's own does not cost the rest of its line."""
    subject, _, skills = line.partition(":")
    if subject.casefold() != "skills":
        return [line]
    return [f"Skills: {it}" for it in _split(skills, ",")]


def _share_die(attack: Fields, skills: Fields) -> None:
    """The die in an attack is its skill's, which the list of skills need not repeat."""
    sides, skill = attack.pop("sides"), attack["skill"]
    if sides and skill in ATTRIBUTE_OF and skills.setdefault(skill, sides) != sides:
        raise Refusal(f"{attack['name']} rolls a d{sides}, but {title(skill)} is d{skills[skill]}.")


def _take(fields: Fields, line: str) -> bool:
    """Whether the line was understood, and so went into `fields`."""
    subject, _, rest = line.partition(":")
    subject, rest = subject.casefold().removesuffix("s"), rest.strip()
    if subject == "animal" and not rest:
        fields["animal"] = True
    elif subject in _ROWS and (row := _ROWS[subject](rest)):
        fields.setdefault(f"{subject}s", []).append(row)
    elif subject in {"armour", "armor"} and (armour := _ARMOUR.fullmatch(rest)):
        fields |= {"armour": armour[1], "reduction": int(armour[2])}
    elif subject == "race":
        fields["race"] = rest
    elif subject == "language":
        fields["languages"] = _split(rest, ",")
    elif subject == "drop":
        fields["dropped"] = _split(rest, ";")
    else:
        return _scores(fields, rest if subject in {"attribute", "skill", "acquisition"} else line)
    return True


def _split(text: str, joint: str) -> list[str]:
    return [part.strip() for part in text.split(joint) if part.strip()]


def _scores(fields: Fields, text: str) -> bool:
    """A list such as “Body d8, Mind d4” or “Health 15, Pace 10”."""
    scores = []
    for part in _split(text.casefold().replace("−", "-").replace(";", ","), ","):
        found = _SCORE.fullmatch(part)
        if not found or (name := key_for(found[1])) not in (_DICE if found[2] else DERIVED):
            return False
        scores.append((name, int(found[3])))
    for name, score in scores:
        (fields.setdefault(_DICE[name], {}) if name in _DICE else fields)[name] = score
    return bool(scores)


def _attack(text: str) -> Fields | None:
    if not (found := _ATTACK.fullmatch(text.replace("−", "-"))):
        return None
    name, skill, sides, to_hit, damage, natural = found.groups()
    numbers = {"to_hit": int(to_hit or 0), "damage": int(damage), "sides": int(sides or 0)}
    return {"name": name, "skill": key_for(skill), "natural": bool(natural), **numbers}


def _feature(line: str) -> Fields | None:
    name, _, text = line.partition(" — ")
    feature: Fields = {"name": name, "text": text}
    if found := _EFFECTS.fullmatch(name.replace("−", "-")):
        name, by, number, buys = found.groups()
        if (number and key_for(number) not in _CHANGED) or (
            buys and buys.casefold() not in _BOUGHT
        ):
            return feature
        feature["name"] = name
        feature |= {"changes": _CHANGED[key_for(number)], "by": int(by)} if number else {}
        feature |= {"buys": _BOUGHT[buys.casefold()]} if buys else {}
    return feature if name else None


def _drops(dropped: list[str], fields: Fields) -> Fields:
    """Its weapons and armour drop by themselves, so only the rest is listed."""
    if [it.casefold() for it in dropped] == ["nothing"]:
        return {"nothing": True}
    weapons = [it["name"] for it in fields.get("attacks", []) if not it["natural"]]
    gear = [] if fields.get("animal") else [*weapons, fields.get("armour")]
    drops: Fields = {"items": [], "ammunition": 0}
    for thing in dropped:
        if supply := _SUPPLY.fullmatch(thing):
            kind = supply[2].casefold()
            drops[kind + "s" * (kind in {"credit", "hide"})] = int(supply[1].replace(",", ""))
        elif thing in gear:
            gear.remove(thing)
        else:
            drops["items"].append(thing)
    return drops


_DICE = dict.fromkeys(ATTRIBUTES, "attributes") | dict.fromkeys(ATTRIBUTE_OF, "skills")
_ROWS: dict[str, Callable[[str], Fields | None]] = {
    "attack": _attack,
    **dict.fromkeys(("trait", "perk", "flaw"), _feature),
}
