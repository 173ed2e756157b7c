"""Attacks, written with their damage ("2 × claw (1d4)") or apart from it ("2 claws", "1d4")."""

import re
from itertools import groupby, pairwise
from typing import Any

type Attack = dict[str, Any]

_OUTSIDE_BRACKETS = r"(?![^(]*\))"
_TIMES = re.compile(r"[0-9] ?[×x] ")
_COUNTED_JOINT = re.compile(rf"(,| or (?=[0-9])| and (?=[0-9]+ ?[×x] )){_OUTSIDE_BRACKETS}")
_LOOSE_JOINT = re.compile(rf"(, or |,|/| or | and | & ){_OUTSIDE_BRACKETS}")
_DAMAGE_JOINT = re.compile(
    rf"(?:/(?! ?(?:round|turn|level|r\b))|[,;] (?=(?:[a-z]+ )?[0-9]|by )| or (?!by |weapon))"
    rf"{_OUTSIDE_BRACKETS}"
)
_ATTACK = re.compile(
    r"(?:([0-9]{1,2})(?: ?× ?| ?x(?![a-z]) ?| (?!to )|$))?([^(]*)(?:\((.*)\))?(.*)"
)
_ROLL = r"[0-9]*d[0-9]+(?: ?[+×x-] ?[0-9]+(?![0-9d]))?"
_DAMAGE = re.compile(
    rf"(?:{_ROLL}|[0-9]+(?:-[0-9]+| or [0-9]+)?)(?![0-9d%]| hull)"
    r"(?: or (?:by )?weapon(?: ?[+-] ?[0-9]+)?)?"
)
_NAMELESS = "attack"
_NAMED_ROLL = re.compile(
    r"([a-z ]+) \(([0-9][0-9d+-]*)\)|([0-9][0-9d+-]*) \((?!or |by )([a-z ]+)\)"
)
_AIM = re.compile(r"(?:, )?([+-][0-9]{1,2}) to hit$")


def attacks_in(text: str, damage: str = "") -> tuple[list[Attack], bool]:
    """The attacks, and whether all the damage found its attack."""
    if re.fullmatch(r"(?i)none|nil|0|-|", text) and not re.search("[1-9]", damage):
        return [], True
    joint = _COUNTED_JOINT if _TIMES.search(text) else _LOOSE_JOINT
    parts = ["", *joint.split(re.sub(r"[\[\]]", "", text or "1"))]
    pairs = zip(parts[::2], map(str.strip, parts[1::2]), strict=True)
    attacks = [_attack(part) | {"instead": "or" in joint} for joint, part in pairs if part]
    return _by_routine(attacks, damage) if damage and attacks else (attacks, not damage)


def _attack(text: str) -> Attack:
    match = _ATTACK.match(text)
    assert match
    count, name, inside, after = (it.strip() for it in match.groups(""))
    if not inside and (roll := re.search(rf"\b{_ROLL}", name)) and roll.end() == len(name):
        name, inside = name[: roll.start()].strip(), roll[0]
    rest, bonus, *_ = [*_AIM.split(inside), "0"]
    harm = _harm(f"{rest} {after}".strip())
    return {
        "count": int(count or 1) or 1,
        "name": name.lstrip("+ ") or _NAMELESS,
        "bonus": int(bonus),
    } | harm


def _harm(text: str, name: str = "") -> Attack:
    """Some books put the whole attack bonus first: "+3, 1d6"."""
    text = re.sub(r"^([+-][0-9]{1,2}), ?(.+)", r"\2, attack bonus \1", text)
    found = _DAMAGE.match(text) or (name and re.search(_ROLL, text))
    if not found:
        return {"damage": "", "effect": text}
    effect = f"{text[: found.start()]} {text[found.end() :]}".strip(" +,")
    if name:
        effect = re.sub(rf"(?i)^\(?{re.escape(name.removesuffix('s'))}s?\b\)?", "", effect)
    return {"damage": found[0], "effect": re.sub(r"^\(([^()]*)\)$", r"\1", effect.strip(" +,"))}


def _by_routine(attacks: list[Attack], damage: str) -> tuple[list[Attack], bool]:
    """Where attacks and damage offer as many choices, each choice goes with its own."""
    starts = [at for at, it in enumerate(attacks) if it["instead"] or not at]
    routines = [attacks[start:end] for start, end in pairwise([*starts, len(attacks)])]
    choices = damage.split(" or ")
    if len(choices) != len(routines):
        return _with_damage(attacks, damage)
    armed = list(map(_with_damage, routines, choices, strict=True))
    return [it for routine, _ in armed for it in routine], all(whole for _, whole in armed)


def _with_damage(attacks: list[Attack], damage: str) -> tuple[list[Attack], bool]:
    rolls = [it.strip() for it in _DAMAGE_JOINT.split(damage) if it.strip()]
    if len(rolls) == sum(it["count"] for it in attacks) > len(attacks):
        return _a_roll_each(attacks, rolls), True
    if len(attacks) == 1 or (len(rolls) == 1 and damage.endswith(" each")):
        return [_armed(it, damage.removesuffix(" each")) for it in attacks], True
    named = [_roll_named(it["name"], rolls) for it in attacks]
    spare = iter([it for it in rolls if it not in named])
    chosen = [roll or next(spare, "") for roll in named]
    armed = [_armed(it, roll) if roll else it for it, roll in zip(attacks, chosen, strict=True)]
    return armed, len(rolls) == len(attacks)


def _armed(attack: Attack, roll: str) -> Attack:
    """An attack that is only a number takes its name from its damage: "1-4 (dagger)"."""
    if attack["name"] == _NAMELESS and (named := _NAMED_ROLL.fullmatch(roll)):
        return attack | {"name": named[1] or named[4], "damage": named[2] or named[3], "effect": ""}
    harm = _harm(roll, attack["name"])
    return attack | harm | {"effect": harm["effect"] or attack["effect"]}


def _roll_named(name: str, rolls: list[str]) -> str:
    return next((it for it in rolls if name.lower().removesuffix("s") in it.lower()), "")


def _a_roll_each(attacks: list[Attack], rolls: list[str]) -> list[Attack]:
    """ "3" attacks for "1d4/1d4/1d8" are two of one kind and one of another."""
    armed = []
    for attack in attacks:
        own, rolls = rolls[: attack["count"]], rolls[attack["count"] :]
        for at, (roll, same) in enumerate(groupby(own)):
            place = {"count": len(list(same)), "instead": attack["instead"] and not at}
            armed.append(_armed(attack, roll) | place)
    return armed
