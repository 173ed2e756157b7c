"""The `sta` system: Star Trek Adventures, of either edition."""

from npcs.importing.mappers.twod20 import special_rule
from npcs.importing.readers.foundry.actor import FoundryActor
from npcs.importing.records import Fields, RecordDraft
from rulebook.core import limits
from rulebook.core.refusals import Refusal
from rulebook.twod20.sheet import SCALES, SYSTEMS
from rulebook.twod20.system import TWOD20

_WEAPONS = ("characterweapon", "characterweapon2e", "starshipweapon", "starshipweapon2e")
_HARMS = {"deadly", "stun", "nonlethal"}
_QUALITIES = {"highyield": "High Yield", "nonlethal": "Non-lethal"}
_DEFAULT_SYSTEM = 7
_WEAPONS_BONUS_FROM = (7, 9, 11, 13)


def fill(actor: FoundryActor, draft: RecordDraft) -> None:
    draft.notes.append(actor.prose("notes"))
    if (scale := actor.stats["scale"].number or 0) > SCALES[-1]:
        draft.remarks.append(f"Scale goes up to {SCALES[-1]}, not {scale}: its numbers are text.")
        return
    actor.drop("stress", "determination", "shields", "power", "crew.value", "reservepower")
    sheet = _person(actor, draft) if actor.kind == "character" else _ship(actor, draft)
    traits = [*actor["traits"].words.split(","), *(it.name for it in actor.take("trait"))]
    traits = [it.strip() for it in (actor["species"].text, *traits)]
    sheet["traits"] = _names(list(dict.fromkeys(filter(None, traits))), "Trait", draft)
    sheet["values"] = _names([it.name for it in actor.take("value")], "Value", draft)
    sheet["special_rules"] = [_talent(it, draft) for it in actor.take("talent")]
    weapons = _weapons(actor)
    sheet["attacks"] = [_attack(it, actor) for it in weapons]
    draft.system, draft.fields["sheet"] = TWOD20, sheet
    # Everyone is "minor" until somebody says otherwise, so only the other two are believed.
    if (tier := actor["npcType"].text.lower()) in {"notable", "major"}:
        draft.fields["tier"] = tier


def _names(names: list[str], label: str, draft: RecordDraft) -> list[str]:
    draft.note((label, it) for it in names if len(it) > limits.NAME)
    return [it for it in names if len(it) <= limits.NAME]


def _ratings(actor: FoundryActor, key: str) -> dict[str, str]:
    if not (ratings := {name.title(): it.text or "0" for name, it in actor[key].pairs}):
        raise Refusal(f"“{key.title()}” is missing.")
    return ratings


def _person(actor: FoundryActor, draft: RecordDraft) -> Fields:
    worn = [it for it in actor.take("armor") if it["equipped"] or "equipped" not in it.stats]
    role = "characterrole" if actor.stats["characterrole"] else "assignment"
    return {
        "role": actor[role].text if len(actor.stats[role].text) <= limits.NAME else "",
        "attributes": _ratings(actor, "attributes"),
        "skills": _ratings(actor, "disciplines"),
        "specializations": _names([it.name for it in actor.take("focus")], "Focus", draft),
        "protection": max((it.stats["protection"].number or 0 for it in worn), default=0),
    }


def _ship(actor: FoundryActor, draft: RecordDraft) -> Fields:
    systems = {name: actor[f"systems.{name}"].text for name in SYSTEMS}
    departments = _ratings(actor, "departments")
    if set(systems.values()) == {str(_DEFAULT_SYSTEM)} and set(departments.values()) == {"0"}:
        draft.remarks.append("This is a stub: it has nothing but a new sheet’s numbers.")
    draft.remarks.append("Foundry has no Crew Quality, so the crew is Proficient until you say.")
    return {
        "role": actor["spaceframe"].text[: limits.NAME],
        "scale": actor["scale"].text if actor["scale"] else "1",
        "systems": systems,
        "departments": departments,
        "shields": actor["shields.max"].text if actor["shields.max"] else _shields(actor, draft),
        "resistance": actor["resistance"].text or "0",
    }


def _shields(actor: FoundryActor, draft: RecordDraft) -> int:
    """Foundry may work them out each time. The second edition adds the ship's Scale."""
    parts = {"systems.structure": "Structure", "departments.security": "Security"}
    if any(it.kind.endswith("2e") for it in _weapons(actor)):
        parts["scale"] = "Scale"
    draft.remarks.append(
        f"The file lacks its full shields, so they are {' + '.join(parts.values())}."
    )
    return sum(actor[it].number or 0 for it in (*parts, "shieldmod"))


def _talent(talent: FoundryActor, draft: RecordDraft) -> Fields:
    talent.drop("talenttype")
    return special_rule(talent.name, talent.prose("description"), draft)


def _weapons(actor: FoundryActor) -> list[FoundryActor]:
    """One that is there once for each edition counts as the second's."""
    weapons = actor.take(*_WEAPONS)
    second = {it.name.casefold() for it in weapons if it.kind.endswith("2e")}
    return [it for it in weapons if it.kind.endswith("2e") or it.name.casefold() not in second]


def _severity(weapon: FoundryActor, actor: FoundryActor) -> int:
    """The item has only a modifier. Foundry adds the rest as it rolls."""
    own = weapon["damage"].number or weapon["severity"].number or 0
    scale, stats = actor.stats["scale"].number or 0, actor.stats
    if weapon.kind == "characterweapon2e":
        return own
    if weapon.kind == "starshipweapon2e":
        bonus = sum((stats["systems.weapons"].number or 0) >= it for it in _WEAPONS_BONUS_FROM)
        return own + bonus + scale * (weapon["includescale"].text in {"energy", ""})
    security = stats["disciplines.security"].number or stats["departments.security"].number or 0
    return own + security + scale * bool(weapon["includescale"])


def _attack(weapon: FoundryActor, actor: FoundryActor) -> Fields:
    weapon.drop("hands", "type")
    qualities = {key: it for key, it in weapon["qualities"].pairs if it}
    words = [weapon["range"].text.title()]
    for key, it in qualities.items():
        name = _QUALITIES.get(key, key.removesuffix("x").title())
        words += [] if key in _HARMS else [f"{name} {it.number or ''}".strip()]
    stuns = bool(qualities.keys() & {"stun", "nonlethal"})
    return {
        "name": weapon.name,
        "severity": _severity(weapon, actor),
        "harm": ("either" if "deadly" in qualities else "stun") if stuns else "deadly",
        "qualities": ", ".join(filter(None, words)),
    }
