"""A block's attacks: "2 × claw (1d4), 1 × bite (1d8)", "2 claws/1 bite", "3 (2 claws, bite)"."""

import re
from typing import Any

from rulebook.bx.reading.brackets import OUTSIDE, unbracketed

type AttackFields = dict[str, Any]

NAMELESS = "attack"
ROLL = r"[0-9]*[dD][0-9]+(?: ?[+×x-] ?[0-9]+(?![0-9dD]))?"

_TIMES = re.compile(r"[0-9] ?[×x] ")
# Where each has its count, "talons or beak" is one attack's name.
_COUNTED_JOINT = re.compile(
    rf"([,;]| or (?=[0-9])|(?<=\)) or | (?:and|\+) (?=[0-9]+ ?[×x] )){OUTSIDE}"
)
_LOOSE_JOINT = re.compile(rf"(, or |,|/| or | and | & | \+ (?=[0-9] )){OUTSIDE}")
_COUNT = re.compile(
    r"([0-9]{1,2})(?:(?: to |-)([0-9]{1,2})(?= [×a-z]))?(?: ?× ?|x ?| x(?![a-z]) ?| (?!to )|$)"
)
_COUNT_AFTER = re.compile(r" [×x] ?([0-9]{1,2})$")
_ATTACK = re.compile(r"([^(]*)(?:\((.*)\))?(.*)")
_ITEMISED = re.compile(rf"([0-9]{{1,2}}) \((?!see |{ROLL}|[0-9]+[-)])([\w ,/]+)\)")
_IN_TWO_ROUNDS = re.compile(r"([1357])/2\b")
# What follows a number that is a chance, a range or a time.
_NOT_DAMAGE = r"[0-9d%'’′]| hull| x | ?(?:/|per )day| times| rounds?\b| turns?\b"
_DAMAGE = re.compile(
    rf"(?:{ROLL}|[0-9]+(?:-[0-9]+| or [0-9]+)?)(?!{_NOT_DAMAGE})"
    r"(?: or (?:by )?weapon(?: ?[+-] ?[0-9]+)?)?"
)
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
    name, inside, after = map(
        str.strip, _ATTACK.findall(text[counted.end() if counted else 0 :])[0]
    )
    if not inside and (roll := re.search(rf"\b{ROLL}$", name)):
        name, inside = name[: roll.start()].strip(), roll[0]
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


def joined(*effects: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, effects)))


def harm_in(text: str) -> AttackFields:
    """The damage that it starts with, and the rest. Some books put the attack bonus first."""
    text = re.sub(r"^([+-][0-9]{1,2}), ?(.+)", r"\2, attack bonus \1", text)
    if not (found := _DAMAGE.match(text)):
        return {"damage": "", "effect": text}
    effect = unbracketed(text[found.end() :].strip(" +,*"))
    return {"damage": found[0].replace("D", "d"), "effect": "" if effect == "each" else effect}
