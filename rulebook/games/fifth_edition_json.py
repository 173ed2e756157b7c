"""The JSON that 5e programs write, as labels and words that a game can read.

It knows 5e-database, Open5e's two versions, Improved Initiative and Fantasy Statblocks.
"""

import re
from collections.abc import Iterator
from typing import Any

from rulebook.games.entries import as_text
from rulebook.games.reading.labels import folded

type Json = dict[str, Any]

_MACHINERY = re.compile(
    r"index|url|image|imageurl|slug|key|id|path|version|player|lastupdatems|document.*|pageno|imgmain"
    r"|illustration|spelllist|modifiers|.*all|crossreferences|creaturesets|forms|updatedat|v2converted.*"
    r"|normalsightrange|perception|initiativespecialroll|initiativeadvantage|layout"
)
_SECTIONS = {
    "Traits": ("traits", "specialabilities"),
    "Actions": ("actions",),
    "Bonus Actions": ("bonusactions",),
    "Reactions": ("reactions",),
    "Legendary Actions": ("legendaryactions", "mythicactions"),
    "Lair Actions": ("lairactions",),
}


def is_fifth_edition(given: Json) -> bool:
    keys = {folded(it): value for it, value in given.items()}
    hp = keys.get("hp")
    is_tracked = isinstance(hp, dict) and "Value" in hp
    has_scores = (
        isinstance(keys.get("stats"), list) and len(keys["stats"]) == 6 and "thaco" not in keys
    )
    return is_tracked or has_scores or bool(keys.keys() & {"challengerating", "cr"})


def as_labelled(given: Json) -> Json:
    """What it does not know is passed on as it is."""
    keys = {folded(it): it for it in given}
    rest = {folded(key): it for key, it in given.items() if it not in (None, "", [], {})}
    rest = {key: it for key, it in rest.items() if not _MACHINERY.fullmatch(key)}
    for group in ("abilities", "abilityscores", "resistancesandimmunities"):
        if isinstance(rest.get(group), dict):
            inside = rest.pop(group).items()
            rest |= {folded(key): it for key, it in inside if it and not key.endswith("display")}
    made = dict([*_numbers(rest), *_words(rest), *_sections(rest)])
    others = {
        keys.get(key, key): _listed(it) if key.endswith("ies") else it for key, it in rest.items()
    }
    return {label: text for label, text in made.items() if text} | others


def _said(value: Any) -> str:
    """Of a word, or of an object that names one."""
    if isinstance(value, dict):
        return _said(next(filter(None, map(value.get, ("as_string", "name", "Name", "desc"))), ""))
    return (
        _listed(value) if isinstance(value, list) else "" if value is None else str(value).strip()
    )


def _listed(value: Any) -> Any:
    return ", ".join(filter(None, map(_said, value))) if isinstance(value, list) else value


def _objects(value: Any) -> list[Json]:
    return [it for it in value if isinstance(it, dict)] if isinstance(value, list) else []


def _bonus(value: Any) -> str:
    return f"{int(value):+}" if re.fullmatch(r"[+-]?[0-9]{1,3}", str(value)) else str(value)


def _numbers(rest: Json) -> Iterator[tuple[str, str]]:
    for key, label in (("ac", "AC"), ("hp", "HP")):
        if isinstance(rest.get(key), dict) and "Value" in rest[key]:
            value = rest.pop(key)
            note = _said(value.get("Notes")).removeprefix("(").removesuffix(")")
            yield label, f"{value['Value']} ({note})" if note else _said(value["Value"])
    if armours := _objects(rest.get("armorclass")):
        del rest["armorclass"]
        yield "AC", _armour(armours)
    if "hitpointsroll" in rest:
        rest["hitdice"] = rest.pop("hitpointsroll")
    if "cr" in rest:
        rest.pop("challengerating", None)
    if "modifier" in rest and "initiative" not in rest:
        yield "Initiative", _bonus(rest.pop("modifier"))
    extra = _said(rest.pop("initiativemodifier", 0))
    if re.fullmatch("-?[1-9][0-9]?", extra) and re.fullmatch("[0-9]{1,2}", _said(rest.get("dex"))):
        yield "Initiative", _bonus(int(extra) + (int(rest["dex"]) - 10) // 2)


def _armour(armours: list[Json]) -> str:
    def source(it: Json) -> str:
        given = next(filter(None, map(it.get, ("desc", "armor", "spell", "condition"))), None)
        return _said(given).lower() or ("natural armor" if it.get("type") == "natural" else "")

    first, *others = sorted(armours, key=lambda it: it.get("type") != "armor")
    also = (
        f"{it.get('value')} {'while' if it.get('condition') else 'with'} {source(it)}"
        for it in others
    )
    notes = ", ".join(filter(None, [source(first), *also]))
    return f"{first.get('value')} ({notes})" if notes else _said(first.get("value"))


def _words(rest: Json) -> Iterator[tuple[str, str]]:
    size, kind, subtype, alignment = (
        _said(rest.pop(it, "")) for it in ("size", "type", "subtype", "alignment")
    )
    creature = " ".join(filter(None, [size, kind, subtype and f"({subtype.strip('()')})"]))
    yield "Type", ", ".join(filter(None, [creature, alignment]))
    yield "Speed", _distances(rest.pop("speed", ""))
    ranges = {
        key.removesuffix("range"): rest.pop(key) for key in list(rest) if key.endswith("range")
    }
    passive = [
        f"passive Perception {rest.pop(it)}"
        for it in ("passiveperception", "passive")
        if it in rest
    ]
    yield "Senses", ", ".join(filter(None, [_distances(rest.pop("senses", ranges)), *passive]))
    yield "Languages", _said(rest.pop("languages", ""))
    proficient = [
        (_said(it.get("proficiency")), it.get("value"))
        for it in _objects(rest.pop("proficiencies", []))
    ]
    for label, keys in (
        ("Saving Throws", ("saves", "savingthrows")),
        ("Skills", ("skills", "skillsaves", "skillbonuses")),
    ):
        own = {name.partition(": ")[2]: it for name, it in proficient if name[:2] == label[:2]}
        given = [own, *(rest.pop(key) for key in keys if key in rest)]
        yield label, ", ".join(filter(None, map(_bonuses, given)))
    yield "Description", _said(rest.pop("desc", ""))


def _distances(value: Any) -> str:
    if not isinstance(value, dict):
        return _said(value)
    said = []
    for key, it in sorted(
        value.items(), key=lambda pair: (pair[0] != "walk", pair[0].startswith("passive"))
    ):
        if key == "passive_perception":
            said.append(f"passive Perception {it}")
        elif it is True or key == "notes":
            said.append(key if it is True else _said(it))
        elif it and key != "unit":
            said.append(f"{key} {it}{' ft.' * _said(it).isdecimal()}".removeprefix("walk "))
    return ", ".join(said)


def _bonuses(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_bonuses, value)))
    if not isinstance(value, dict):
        return _said(value)
    for name, number in (("Name", "Modifier"), ("name", "desc")):
        if name in value and number in value:
            return f"{_said(value[name])} {_bonus(value[number])}"
    each = (
        f"{key.replace('_', ' ').title()} {_bonus(it)}"
        for key, it in value.items()
        if it is not None
    )
    return ", ".join(each)


def _sections(rest: Json) -> Iterator[tuple[str, str]]:
    sections: dict[str, list[tuple[str, str]]] = {label: [] for label in _SECTIONS}
    for key in ("legendarydesc", "legendarydescription"):
        sections["Legendary Actions"] += [("", _said(rest.pop(key)))] if key in rest else []
    for label, keys in _SECTIONS.items():
        for key in (it for it in keys if isinstance(rest.get(it), list)):
            for it in rest.pop(key):
                kind = folded(_said(it.get("action_type"))) + "s" if isinstance(it, dict) else ""
                own = next((name for name in _SECTIONS if folded(name) == kind), label)
                sections[own].append(_paragraph(it))
    if isinstance(spells := rest.get("spells"), list):
        del rest["spells"]
        lines = (_said(it) if isinstance(it, str) else _spell_line(it) for it in spells)
        sections["Traits"].append(("Spellcasting", "\n".join(lines)))
    yield from ((label, as_text(paragraphs)) for label, paragraphs in sections.items())


def _spell_line(line: Any) -> str:
    pairs = line.items() if isinstance(line, dict) else ()
    return "\n".join(f"{key}: {_said(it)}" for key, it in pairs) or _said(line)


def _paragraph(given: Any) -> tuple[str, str]:
    if not isinstance(given, dict):
        name, text = given if isinstance(given, list) and len(given) == 2 else ("", given)
        return _said(name).rstrip("."), _said(text)
    it = {key.lower(): value for key, value in given.items()}
    cost = it.get("legendary_action_cost")
    usage = _usage(it.get("usage") or it.get("usage_limits"))
    usage = usage or (f"Costs {cost} Actions" if cost not in (None, 1) else "")
    name = _said(it.get("name")).rstrip(".")
    text = _said(next(filter(None, map(it.get, ("desc", "content", "description", "text"))), ""))
    return f"{name} ({usage})" if usage and "(" not in name else name, text


def _usage(usage: Any) -> str:
    if not isinstance(usage, dict):
        return _said(usage)
    number = next(filter(None, map(usage.get, ("times", "min_value", "param"))), "")
    kind = folded(_said(usage.get("type")))
    if kind == "perday":
        return f"{number}/Day"
    if kind == "rechargeafterrest":
        return "Recharges after a Short or Long Rest"
    return f"Recharge {number}–6".replace("6–6", "6") if kind.startswith("recharge") else ""
