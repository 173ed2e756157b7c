"""A block's attacks: "2 × claw (1d4), 1 × bite (1d8)", "2 claws/1 bite", "3 (2 claws, bite)"."""

import re
from contextlib import suppress
from typing import Any

from rulebook.bx.reading.brackets import OUTSIDE, unbracketed
from rulebook.core.formula.finding import leading
from rulebook.core.refusals import Refusal

type AttackFields = dict[str, Any]

NAMELESS = "attack"
DICE = r"[0-9]*[dD][0-9]+"
"""How a roll begins. `roll_at` says where it ends."""

_TIMES = re.compile(r"[0-9] ?[×x] ")
_ADDED = rf"(?<=\)) ?\+ ?(?=[0-9 ×]{{0,5}}[a-z][\w ]{{1,30}}\({DICE})"
# Some books put only a space between two: "Club (1d6) Bite (1d3)".
_SPACED = r"(?<=\)) (?=(?:[0-9]{1,2} ?[×x] ?[A-Za-z]|[A-Z][a-z])[\w ]{1,30}\()"
# Where each has its count, "talons or beak" is one attack's name.
_COUNTED_JOINT = re.compile(
    r"([,;]|(?<![0-9]) or (?=[0-9])|(?<=\)) or | (?:and|\+) (?=[0-9]+ ?[×x] )"
    rf"|{_ADDED}|{_SPACED}){OUTSIDE}"
)
_LOOSE_JOINT = re.compile(rf"(, or |,|/| or | and | & | \+ (?=[0-9] )|{_ADDED}|{_SPACED}){OUTSIDE}")
_COUNT = re.compile(
    r"([0-9]{1,2})(?:(?: to | or |-)([0-9]{1,2})(?= [×a-z]|$))?"
    r"(?: ?× ?|x ?| x(?![a-z]) ?| (?!to )|$)"
)
_COUNT_AFTER = re.compile(r" [×x] ?([0-9]{1,2})$")
_ATTACK = re.compile(r"([^(]*)(?:\((.*)\))?(.*)")
_ITEMISED = re.compile(rf"([0-9]{{1,2}}) \((?!see |{DICE}|[0-9]+[-)])([\w ,/]+)\)")
_IN_TWO_ROUNDS = re.compile(r"([1357])/2\b")
# What follows a number that is a chance, a range or a time.
_NOT_DAMAGE = re.compile(r"[0-9d%'’′]| hull| x | ?(?:/|per )day| times| rounds?\b| turns?\b")
_BONUS = rf"(?: ?[+-] ?[0-9]{{1,2}}(?!{_NOT_DAMAGE.pattern}|-| ?(?:hp|point|per)))?"
_NUMBERS = re.compile(rf"[0-9]+(?:-[0-9]+{_BONUS}| or [0-9]+)?(?!{_NOT_DAMAGE.pattern})")
_WITH_A_BONUS = re.compile(r"([^()]+?)(?: \(([^()]*)\))? ([+-][0-9]{1,2}) \(([0-9]*d[0-9].*)\)")
_OR_WEAPON = re.compile(r" or (?:by )?weapon(?: ?[+-] ?[0-9]+)?")
_NEXT_ROLL = re.compile(rf"/|[+×x-] ?{DICE}|\+ ?[0-9]+-[0-9]|\+ [0-9]++(?:{_NOT_DAMAGE.pattern})")
_UNIT = re.compile(r"(?i)^ ?(?:hps?|(?:hit )?points?)(?: of damage)?(?= ?[(+,]|$)")
_LONGEST_ROLL = 30
_AIM = re.compile(r"(?:, )?([+-][0-9]{1,2}) to hit$")


def attacks_in(text: str) -> list[AttackFields]:
    text = re.sub(r"[\[\]]", "", text).strip(" -")
    if rate := _IN_TWO_ROUNDS.match(text):
        return [it | {"effect": f"attacks: {text}"} for it in _parted(str(int(rate[1]) // 2))]
    return _itemised(text) or _parted(text)


def _itemised(text: str) -> list[AttackFields]:
    """Some books give the number, then what they are: "3 (2 claws, bite)", "2 (fists)"."""
    if not (match := _ITEMISED.fullmatch(text)):
        return []
    count, attacks = int(match[1]), _parted(match[2])
    if len(attacks) == 1:
        return [attacks[0] | {"count": count or 1}]
    return attacks if sum(it["count"] for it in attacks if not it["instead"]) == count else []


def _parted(text: str) -> list[AttackFields]:
    parts = ["", *(_COUNTED_JOINT if _TIMES.search(text) else _LOOSE_JOINT).split(text)]
    pairs = zip(parts[::2], map(str.strip, parts[1::2]), strict=True)
    return [_attack(part) | {"instead": "or" in joint} for joint, part in pairs if part]


def _attack(text: str) -> AttackFields:
    """A range, such as "5 to 12 bites", counts as its least."""
    counted = _COUNT.match(text)
    count, most = counted.groups("") if counted else ("", "")
    text = text[counted.end() if counted else 0 :]
    is_printed = counted and "×" in counted[0]  # Where "sword +1" is the weapon's name.
    if not is_printed and (aimed := _WITH_A_BONUS.fullmatch(text)):
        reach = f", {aimed[2]}" if aimed[2] else ""
        text = f"{aimed[1]} ({aimed[4]}{reach}, {aimed[3]} to hit)"
    name, inside, after = map(str.strip, _ATTACK.findall(text)[0])
    if not inside:
        name, inside = _parted_from_its_roll(name)
    if not count and (times := _COUNT_AFTER.search(name)):
        name, count = name[: times.start()], times[1]
    rest, bonus, *_ = [*_AIM.split(inside), "0"]
    harm = harm_in(f"{rest} {after}".strip())
    return {
        "count": int(count or 1) or 1,
        "name": re.sub(r"^\+ ?(?![0-9])", "", name) or NAMELESS,
        "bonus": int(bonus),
        "damage": harm["damage"],
        "effect": joined(harm["effect"], most and f"up to {most} of them"),
    }


def _parted_from_its_roll(name: str) -> tuple[str, str]:
    starts = [it.start() for it in re.finditer(rf"\b{DICE}", name)]
    roll = name[starts[-1] :] if starts else ""
    return (name.removesuffix(roll).strip(), roll) if roll == roll_at(roll) else (name, "")


def roll_at(text: str) -> str:
    """The roll that the text begins with. In "1d8 + 2d6 fire", the fire is an effect."""
    first = _NEXT_ROLL.split(text[:_LONGEST_ROLL])[0]
    with suppress(Refusal):
        if re.match(DICE, first) and (found := leading(first, r"(?<=[0-9])|(?!\w)")):
            return found[0].text
    return ""


def joined(*effects: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, effects)))


def harm_in(text: str) -> AttackFields:
    """The damage that it starts with, and the rest. Some books put the attack bonus first."""
    text = re.sub(r"^([+-][0-9]{1,2}), ?(.+)", r"\2, attack bonus \1", text)
    text = re.sub(r"^([0-9d-]+) plus (?=[0-9]{1,2}(?:$|[,;)]))", r"\1+", text)
    numbers = _NUMBERS.match(text)
    end = len(roll_at(text)) or (numbers.end() if numbers else 0)
    if not end or _NOT_DAMAGE.match(text, end):
        return {"damage": "", "effect": text}
    if weapon := _OR_WEAPON.match(text, end):
        end = weapon.end()
    rest = _UNIT.sub("", text[end:]).strip(" +,*")
    effect = unbracketed(re.sub("^(?:plus|and|&) ", "", rest))
    return {"damage": text[:end].replace("D", "d"), "effect": "" if effect == "each" else effect}
