"""Warnings for the GM about values that may have been misread, or only partly read."""

import re
from collections.abc import Iterator
from itertools import takewhile

from rulebook.bx.damage import Damage
from rulebook.bx.reading.attacks import AttackFields
from rulebook.bx.reading.labels import FACTS, Facts, fact_called
from rulebook.core import limits

_LINES_NEAR = 20
_USED_IN_A_FIGHT = {"attacks", "damage", "thac0", "saves", "morale"}
_NUMBER = r"[+-]?[0-9]+(?:[,. ][0-9]{3})*\**"
_PLAIN = rf"{_NUMBER}(?:\s*(?:/|or|to|-|\+)\s*{_NUMBER})*"
_QUALIFIER = "if|on|after|unless|until|when|with|without|in|vs|against|while|per|each|as|see|only"
_IN_WORDS = rf"(?:[ ,;]*(?:(?:{_QUALIFIER}|for|from|plus|at)\b.*|[^0-9]*))"
_SAVES_AS = r"[^0-9]*(?:[0-9]+(?:(?:st|nd|rd|th)|\s*(?:/|or|to|-)\s*[a-z]*[0-9]+)*)?"
_PACE = r"[^0-9,;]*(?:[0-9]+[^0-9,;]*)*"
_SHAPES = {
    "ac": rf"[^0-9]*|{_PLAIN}{_IN_WORDS}",
    "aac": rf"{_PLAIN}{_IN_WORDS}",
    "hp": rf"[^0-9]*|[0-9d+*/, -]+{_IN_WORDS}",
    "thac0": rf"[^0-9]*|{_PLAIN}{_IN_WORDS}",
    "morale": rf"[^0-9]*|{_PLAIN}{_IN_WORDS}",
    "xp": rf"[^0-9]*|{_PLAIN}(?: ?xp)?{_IN_WORDS}",
    "movement": rf"{_PACE}(?:[,;] ?(?:[^\W0-9]|[0-9]+ ?(?:['’′]|[a-z])){_PACE})*",
    "alignment": r"[^0-9]*|.*%.*",
    "saves": rf"(?:[,;/ ]*[a-z]*:? ?[0-9]+){{5}}[^0-9]*|{_SAVES_AS}{_IN_WORDS}",
}
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_A_STAT = re.compile(
    r"(?i)\b(?:ac|armou?r|h\.?d\.?|hit dice|hp|morale|ml|move|thac0):? ?[0-9]"
    r"|[0-9] ?(?:hd|hit dice|hp)\b"
)
_A_LABEL = re.compile(r"\b(?:AC|HD|THAC0|MV|Att|SV|ML|XP) D?[0-9]|^[0-9]{1,2} × ")
_MORE_DAMAGE = re.compile(
    r"(?:[/+-]|or)? ?(?:(?:[0-9]*d|[0-9]+-)[0-9]++(?! ?(?:round|turn|hour|day))|[0-9]+$)"
)
_FOR_EACH_LEVEL = re.compile(r"(?i)(?:per |/)(?:hd|hit dic?e|level)\b")
_NO_NAME = re.compile(r"×|[A-Za-z][0-9]{2}|^\W*[0-9]+\W*$|\b(?:AC|HD|ML|MV|SV|XP|THAC0)\b")


def doubts_about(facts: Facts, attacks: list[AttackFields]) -> Iterator[str]:
    for key, shape in _SHAPES.items():
        bare = _BRACKETS.sub("", facts.get(key, "")).strip(" .")[: limits.NAME]
        is_whole = re.fullmatch(shape, " ".join(bare.split()), re.IGNORECASE)
        if bare and (not is_whole or re.fullmatch("[0-9]+-", bare)):
            yield f"Not all of “{facts[key][:60]}” is read as its {FACTS[key].title.lower()}."
    if re.search(r"\)[^()]*[0-9]", facts.get("hd", "")):
        yield f"Not all of “{facts['hd'][:60]}” is read as its Hit Dice."
    for attack in attacks:
        if attack["damage"] and not Damage.read(attack["damage"]):
            yield f"The table cannot roll “{attack['damage'][:40]}”, and will ask you for it."
        elif re.match(r"[^(]*\)|or [^0-9]*[0-9]+$", attack["effect"]):
            yield f"Something else seems to have run into its {attack['name'][:40]}. Check it."
        elif _MORE_DAMAGE.match(attack["effect"]):
            yield f"The table does not add “{attack['effect'][:40]}” to its {attack['name'][:40]}."
        elif attack["damage"] and (each := _FOR_EACH_LEVEL.match(attack["effect"])):
            yield f"The table rolls its {attack['name'][:40]}’s damage once, not {each[0]}."


def is_an_attack(attack: AttackFields) -> bool:
    texts = [it for it in attack.values() if isinstance(it, str)]
    is_whole = all(len(it) <= limits.NAME and it.count("(") == it.count(")") for it in texts)
    return is_whole and not _NO_NAME.search(attack["name"])


def missed_fact(facts: Facts, below: list[str]) -> str:
    """A line such as "Morale: 9" that something unreadable has cut off from its block."""
    for line in takewhile(lambda it: not it.startswith("#"), below[:_LINES_NEAR]):
        label, _, value = line.partition(": ")
        if fact_called(label) in _USED_IN_A_FIGHT - facts.keys() and re.match(r"\w?-?[0-9]", value):
            return line
    return ""


def looks_like_stats(line: str) -> bool:
    line = line[: limits.LINE]
    is_named = _A_STAT.match(line.partition(": ")[2])
    return len(_A_STAT.findall(line)) > (1 if is_named else 3) or bool(_A_LABEL.match(line))
