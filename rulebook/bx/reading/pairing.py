"""Giving each attack its damage, where a block has the two apart: "2 claws", then "1d4"."""

import re
from functools import lru_cache
from itertools import dropwhile, groupby, pairwise

from rulebook.bx.reading.attacks import DICE, NAMELESS, AttackFields, attacks_in, harm_in, joined
from rulebook.bx.reading.brackets import OUTSIDE, unbracketed

type Paired = tuple[list[AttackFields], bool]
"""The attacks, and whether each roll found its attack and each attack its roll."""

LONGEST = 400
"""Pairing compares every word with every other, so a longer text is left unpaired."""

_NO_ATTACK = re.compile(r"(?i)(?:none|nil|0|-|)(?:, d (?:none|nil))?")
_OR = re.compile(rf",? or {OUTSIDE}")
_JOINT = re.compile(rf"(/(?! ?(?:round|turn|level|r\b))|,? or |[,;] ?){OUTSIDE}")
_BARE_ROLL = rf"(?>{DICE}[ +×x0-9-]*)"
_SLASHED = re.compile(rf"([^()]+) \(({_BARE_ROLL}(?:/{_BARE_ROLL})+)\)")
_NEW_ROLL = re.compile(r"(?i)(?:[a-z]+ )?[0-9]|by ")
_NAMED_ROLL = re.compile(
    r"([a-z ]+) \(([0-9][0-9d+-]*)\)|([0-9][0-9d+-]*) \((?!or |by )([a-z ]+)\)"
)
_LEADS_TO_A_NOUN = {"by", "per", "in", "to", "of"}


def paired(text: str, damage: str) -> Paired:
    """By name, if the damage names them all. Else each "or" goes with its own, or all in turn."""
    if _NO_ATTACK.fullmatch(text) and not re.search("[1-9]", damage):
        return [], True
    if not damage and (slashed := _SLASHED.fullmatch(text)):
        attacks, rolls = attacks_in(slashed[1]), slashed[2].split("/")
        if len(rolls) == sum(it["count"] for it in attacks):
            return _a_roll_each(attacks, rolls), True
    if damage and re.fullmatch(_BARE_ROLL, text):
        return paired("1", damage)[0], False
    attacks = attacks_in(text or "1")
    if not (damage and attacks) or len(text + damage) > LONGEST:
        return attacks, not damage
    starts = [at for at, it in enumerate(attacks) if it["instead"] or not at]
    routines = [attacks[start:end] for start, end in pairwise([*starts, len(attacks)])]
    choices = _OR.split(damage)
    if not 1 < len(routines) == len(choices) or _names_them_all(damage, attacks):
        return _with_damage(attacks, damage)
    armed = list(map(_with_damage, routines, choices, strict=True))
    return [it for routine, _ in armed for it in routine], all(whole for _, whole in armed)


def _names_them_all(damage: str, attacks: list[AttackFields]) -> bool:
    rolls = _rolls(damage, attacks)
    return all(_roll_for(it["name"], rolls) for it in attacks)


def _rolls(damage: str, attacks: list[AttackFields]) -> list[str]:
    """A part that has no roll and names no attack says more of the one before it."""
    first, *rest = _JOINT.split(damage)
    rolls, names = [first], " ".join(it["name"] for it in attacks)
    for joint, part in zip(rest[::2], rest[1::2], strict=True):
        is_alternative = "or" in joint and re.match("(?i)(?:by )?weapon", part)
        if is_alternative and not shared_words(names.replace("weapon", ""), rolls[-1]):
            rolls[-1] += joint + part
        elif shared_words(names, part) or (not is_alternative and _starts_a_roll(joint, part)):
            rolls.append(part)
        else:
            rolls[-1] += joint + part
    return [it.strip() for it in rolls if it.strip()]


def _starts_a_roll(joint: str, part: str) -> bool:
    return joint == "/" or "or" in joint or bool(_NEW_ROLL.match(part))


def _with_damage(attacks: list[AttackFields], damage: str) -> Paired:
    rolls = _rolls(damage, attacks)
    named = [_roll_for(it["name"], rolls) for it in attacks]
    if len(rolls) == sum(it["count"] for it in attacks) > len(attacks) and rolls[0] not in named:
        return _a_roll_each(attacks, rolls), True
    if len(attacks) == 1 or (len(rolls) == 1 and damage.endswith(" each")):
        return [_armed(it, damage.removesuffix(" each")) for it in attacks], True
    spare = [it for it in rolls if it not in named]
    chosen = [roll or (spare.pop(0) if spare else "") for roll in named]
    armed = []
    for attack, roll in zip(attacks, chosen, strict=True):
        # The hug of a "bite + hug" has a roll of its own.
        if rider := _roll_for(attack["name"].partition(" + ")[2], spare):
            spare.remove(rider)
        armed.append(_armed(attack, roll, rider) if roll else attack)
    is_run_together = any(chosen.count(it) > 1 and len(re.findall(DICE, it)) > 1 for it in chosen)
    return armed, all(chosen) and not (spare or is_run_together)


def _a_roll_each(attacks: list[AttackFields], rolls: list[str]) -> list[AttackFields]:
    """ "3" attacks for "1d4/1d4/1d8" are two of one kind and one of another."""
    armed = []
    for attack in attacks:
        own, rolls = rolls[: attack["count"]], rolls[attack["count"] :]
        for at, (roll, same) in enumerate(groupby(own)):
            place = {"count": len(list(same)), "instead": attack["instead"] and not at}
            armed.append(_armed(attack, roll) | place)
    return armed


def _armed(attack: AttackFields, roll: str, rider: str = "") -> AttackFields:
    """An attack that is only a number takes its name from its damage: "1-4 (dagger)"."""
    if attack["name"] == NAMELESS and (named := _NAMED_ROLL.fullmatch(roll)):
        return attack | {"name": named[1] or named[4], "damage": named[2] or named[3], "effect": ""}
    if re.fullmatch(r"(?i)(?:by )?weapon ?[+-] ?[0-9]+", roll):
        return attack | {"damage": roll}
    harm = harm_in(roll)
    if not harm["damage"] and (later := re.search(rf"\b{DICE}", roll)):
        turned = harm_in(f"{roll[later.start() :]} {roll[: later.start()]}")
        harm = turned if turned["damage"] else harm
    effect = joined(_without_name(harm["effect"], attack["name"]), attack["effect"], rider)
    return attack | {"damage": harm["damage"] or attack["damage"], "effect": effect}


def _without_name(effect: str, name: str) -> str:
    """Of a bite, "bite + poison" and "poison bite" are both poison. "By weapon" stays whole."""
    name = name.partition(" + ")[0]

    def is_own(word: str) -> bool:
        return word in name.split() or (
            word.strip("*,").isalpha() and bool(shared_words(name, word))
        )

    words = effect.split()
    if not effect.lower().startswith("by "):
        words = list(dropwhile(is_own, words))
    said = list(dropwhile(is_own, reversed(words)))[::-1]
    is_cut_short = said and said[-1].lower() in _LEADS_TO_A_NOUN
    return unbracketed(" ".join(words if is_cut_short else said).strip(" +,"))


def _roll_for(name: str, rolls: list[str]) -> str:
    """Of those that say most of its name, the first with dice."""
    name = name.partition(" + ")[0]
    best = max(rolls, key=lambda it: (shared_words(name, it), bool(re.match(DICE, it))), default="")
    return best if shared_words(name, best) else ""


def shared_words(name: str, text: str) -> int:
    """How many of a name's words are said: "hooves" in "1d6 hoof", "stinger" in "1d4 sting"."""
    if not (said := _stems(text)):
        return 0
    return sum(any(it.startswith(own) or own.startswith(it) for it in said) for own in _stems(name))


@lru_cache(maxsize=1024)
def _stems(text: str) -> set[str]:
    words = re.findall("[a-z]{3,}", text.lower())
    return {re.sub("ves$", "f", it).removesuffix("s") for it in words} - {"per", "see", NAMELESS}
