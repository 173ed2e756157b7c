"""What follows a block's numbers: ability scores, gear, spells and special abilities."""

import re
from collections.abc import Iterable
from typing import Any

from rulebook.bx.reading.lines import OWN_BULLET
from rulebook.bx.sheet import Scores
from rulebook.core import limits

_SCORE = re.compile(r"\b(STR|INT|WIS|DEX|CON|CHA):? ?([0-9]{1,2})\b[,; ]*", re.IGNORECASE)
_ABILITY = re.compile(r"[-*+•▶►.] ?([^:.]{2,60}): (.+)")
_FOR_THE_GM = re.compile(r"(?i)\b(?:secrets?|private|notes?|[gd]m)\b")
_SPELL = re.compile(r"(.{1,200}) \(([1-9])\)")


def read_extras(lines: Iterable[str], sheet: dict[str, Any]) -> list[str]:
    """Fills in `sheet`, and gives back the lines that it had no place for."""
    unread: list[str] = []
    is_near = is_in_ability = True
    for line in lines:
        is_near &= not line.startswith("#")
        wraps = is_in_ability and line[:1].islower() and sheet.get("abilities")
        if wraps:
            sheet["abilities"][-1]["text"] += f" {line}"
        elif is_near and _ability(line, sheet):
            is_in_ability = True
        else:
            is_in_ability = False
            if not (is_near and (_scores(line, sheet) or _labelled(line, sheet))):
                unread.append(line)
    return unread


def _ability(line: str, sheet: dict[str, Any]) -> bool:
    if line.startswith(OWN_BULLET):
        name, _, text = line.lstrip(f"{OWN_BULLET} ").partition(":")
    elif (match := _ABILITY.fullmatch(line)) and not _FOR_THE_GM.search(match[1]):
        name, text = match.groups()
    else:
        return False
    abilities = sheet.setdefault("abilities", [])
    if fits := 0 < len(name.strip()) <= limits.NAME and len(abilities) < limits.ROWS:
        abilities.append({"name": name, "text": text})
    return fits


def _scores(line: str, sheet: dict[str, Any]) -> bool:
    found = {name.lower(): score for name, score in _SCORE.findall(line)}
    if len(found) < len(Scores.model_fields) or "scores" in sheet:
        return False
    sheet["scores"] = {name: found[name[:3]] for name in Scores.model_fields}
    return not _SCORE.sub("", line).strip(" .-*")


def _labelled(line: str, sheet: dict[str, Any]) -> bool:
    label, _, rest = (it.strip() for it in line.partition(":"))
    items = [it.strip() for it in rest.split(";")]
    found: dict[str, object] = {}
    match label:
        case "Saves against magic" if re.fullmatch(r"[+-][0-9]{1,2}", rest):
            found = {"magic_save": int(rest)}
        case "Spells" if all(spells := [_SPELL.fullmatch(it) for it in items]):
            found = {"spells": [{"name": it[1], "level": it[2]} for it in spells if it]}
        case "Magic items":
            found = {"magic_items": items}
        case "Gear" | "Equipment" if len(rest) <= limits.LINE:
            found = {"gear": rest}
        case "Harmed only by":
            found = {"harmed_only_by": rest}
    if is_new := bool(rest and found) and not found.keys() & sheet.keys():
        sheet |= found
    return is_new
