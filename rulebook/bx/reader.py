"""Reading back the stat block that `stat_line` writes, which is the one that B/X books print."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from rulebook.bx import armour
from rulebook.bx.classes import plain_hit_dice
from rulebook.bx.hit_dice import HitDice
from rulebook.bx.sheet import DANGERS, Profile, Scores, tier_of
from rulebook.core import limits
from rulebook.core.model import explain
from rulebook.core.refusals import Refusal

_LABEL = re.compile(r"(?<![\w(])(AC|HD|HP|THAC0|MV|Att|SV|ML|AL|XP|NA|TT)(?![A-Za-z)]):?")
_CLASS = re.compile(r"Level ([0-9]{1,2}) (.+?)(?: \(([0-9,]{1,9}) XP\))?")
_SCORES = re.compile(
    r"[, ]+".join(rf"{it[:3].upper()} ([0-9]{{1,2}})" for it in Scores.model_fields)
)
_SAVES = re.compile(r"[, ]*".join(rf"{it[0].upper()} ?([0-9]{{1,2}})" for it in DANGERS))
_ATTACK = re.compile(r"(?:([0-9]{1,2}) ?[×x] )?([^(]*)(?:\((.*)\))?")
_DAMAGE = re.compile(r"[0-9]+(?:d[0-9]+(?: ?[+×-] ?[0-9]+)?| or [0-9]+)?(?![0-9d]| hull)")
_AIM = re.compile(r"(?:, )?([+-][0-9]{1,2}) to hit$")
_LISTS = ("Saves against magic", "Harmed only by", "Gear", "Magic items", "Spells")

type Fields = dict[str, Any]


def read(text: str) -> list[Profile]:
    """Blocks are parted by an empty line. One with no armour class and hit points is not ours."""
    blocks = re.split(r"\n\s*\n", text.strip())
    return [_profile(it) for it in blocks if {"AC"} < {*_LABEL.findall(it)} & {"AC", "HD", "HP"}]


def _profile(block: str) -> Profile:
    sheet: Fields = {"abilities": []}
    numbers: list[str] = []
    level = None
    for line in map(str.strip, block.splitlines()):
        if len(line) > 4 * limits.LINE:
            raise Refusal(f"A line of a stat block holds {4 * limits.LINE:,} characters at most.")
        if numbers and (match := _CLASS.fullmatch(line)):
            level = int(match[1])
            sheet |= {"calling": match[2], "experience": _whole(match[3] or "")}
        elif not (numbers and _read_extra(line, sheet)):
            numbers.append(line)
    name, *parts = _LABEL.split(" ".join(numbers))
    parts = [re.sub("[−–]", "-", it) for it in parts]
    fields = {label: it.strip(" ,;") for label, it in zip(parts[::2], parts[1::2], strict=True)}
    if not (name := name.strip(" :,.")):
        raise Refusal("Put the name before the stat block, or on the line above it.")
    sheet |= _numbers(fields)
    dice = HitDice.read(sheet["hit_dice"])
    if level is None:
        level = dice.level if dice else _whole(sheet["hit_dice"]) or 0
    sheet["hp"] = sheet["hp"] or (dice or plain_hit_dice(level)).average
    try:
        return Profile(name=name, tier=tier_of(level), level=level, sheet=sheet)
    except ValidationError as error:
        raise Refusal(f"{name[:40]}: {explain(error)}") from None


def _read_extra(line: str, sheet: Fields) -> bool:
    label, _, rest = (it.strip() for it in line.lstrip("▸▶ ").partition(":"))
    if line.startswith(("▸", "▶")):
        sheet["abilities"].append({"name": label, "text": rest})
    elif match := _SCORES.fullmatch(line):
        sheet["scores"] = dict(zip(Scores.model_fields, match.groups(), strict=True))
    elif label == "Saves against magic":
        sheet["magic_save"] = _whole(rest) or 0
    elif label == "Spells":
        spells = map(_noted, rest.split(";"))
        sheet["spells"] = [{"name": name, "level": _whole(level) or 1} for name, level in spells]
    elif label in _LISTS:
        sheet[label.lower().replace(" ", "_")] = rest.split(";") if label == "Magic items" else rest
    else:
        return False
    return True


def _numbers(fields: dict[str, str]) -> Fields:
    ac, ac_note = _noted(fields.get("AC", ""))
    hit_dice, hit_points = _noted(fields.get("HD", ""))
    hit_points = fields.get("HP") or (hit_points if "hp" in hit_points else "")
    if "hp" in hit_dice:
        hit_dice, hit_points = "", hit_dice
    morale, morale_note = _noted(fields.get("ML", ""))
    xp, xp_note = _noted(fields.get("XP", ""))
    typed = _whole(ac)
    return {
        "ac": typed if typed is None or "[" in ac else armour.descending(typed, "both"),
        "ac_note": ac_note,
        "hit_dice": hit_dice,
        "hp": _whole(hit_points),
        "fixed_hp": "each" in hit_points,
        "thac0": _whole(fields.get("THAC0", "")),
        "movement": fields.get("MV", ""),
        "attacks": list(_attacks(fields.get("Att", ""))),
        "morale": _whole(morale),
        "morale_note": morale_note if _whole(morale) else morale or morale_note,
        "alignment": fields.get("AL", ""),
        "xp": _whole(xp),
        "xp_note": xp_note,
        "appearing": fields.get("NA", ""),
        "treasure_type": fields.get("TT", ""),
    } | _saves(fields.get("SV", ""))


def _saves(text: str) -> Fields:
    if match := _SAVES.match(text):
        return {
            "saves": dict(zip(DANGERS, match.groups(), strict=True)),
            "save_as": _noted(text)[1],
        }
    return {"save_as": text}


def _attacks(text: str) -> Iterator[Fields]:
    outside_brackets = r"(,| or (?=[0-9]))(?![^(]*\))"
    parts = ["", *re.split(outside_brackets, re.sub(r"[\[\]]", "", text[: limits.LINE]))]
    for joint, part in zip(parts[::2], map(str.strip, parts[1::2]), strict=True):
        if part and (match := _ATTACK.match(part)):
            rest, bonus, *_ = [*_AIM.split(match[3] or ""), "0"]
            damage = found[0] if (found := _DAMAGE.match(rest)) else ""
            effect = rest.removeprefix(damage).removeprefix(" or by weapon").strip(" +,")
            fields = {"count": match[1] or 1, "name": match[2], "damage": damage, "effect": effect}
            yield fields | {"bonus": int(bonus), "instead": joint == " or "}


def _noted(text: str) -> tuple[str, str]:
    head, _, note = text.partition("(")
    return head.strip(), note.strip().removesuffix(")")


def _whole(text: str) -> int | None:
    match = re.match(r"[+-]?[0-9]{1,3}(?:,[0-9]{3}){1,2}|[+-]?[0-9]{1,9}", text)
    return int(match[0].replace(",", "")) if match else None
