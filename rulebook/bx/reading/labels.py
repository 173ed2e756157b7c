"""What books call each of a stat block's facts."""

import re
from dataclasses import dataclass
from functools import lru_cache

type Facts = dict[str, str]
"""What a block says, as it says it, by the keys of `FACTS`."""

_NUMBER = r"[-+−–(\[]?[0-9½¼⅓]"
_CLASSED = r"(?:[a-z][a-z-]{0,12}[: ]{0,2}[0-9]|n[hm]\b|normal)"


@dataclass(frozen=True)
class FactLabel:
    title: str
    spellings: str
    """A pattern, in which a space stands for any dots and spaces, or none."""
    value: str = _NUMBER
    """How its value begins, which tells a label with no colon from a word in a sentence."""


FACTS = {
    "ac": FactLabel("Armour class", "armou?r class|descending ac|dac|ac"),
    "aac": FactLabel("Ascending armour class", "ascending (?:ac|armou?r class)|aac"),
    "hd": FactLabel("Hit Dice", "hit di(?:c)?e|hd"),
    "hp": FactLabel("Hit points", "hit points|max hp|hps?"),
    "thac0": FactLabel("THAC0", "thac[0oø]"),
    "bonus": FactLabel("Attack bonus", "attack bonus|b?ab", r"[-+−–]?[0-9]"),
    "attacks": FactLabel(
        "Attacks",
        "(?:(?:no|number|#) (?:of )?)?(?:attacks?|atts?|atks?)|(?:no|#) at",
        rf"{_NUMBER}|[a-z ]{{1,30}}\([+0-9]",
    ),
    "damage": FactLabel("Damage", "damage(?:/attack)?|dam|dmg|dg", rf"{_NUMBER}|d[0-9]|by |weapon"),
    "movement": FactLabel("Movement", "movement(?: rate)?|move|speed|mv"),
    "saves": FactLabel(
        "Saves", "saving throws?|saves? as|saves?|sv", rf"(?!v)(?:{_NUMBER}|{_CLASSED})"
    ),
    "morale": FactLabel("Morale", "morale?|ml", rf"{_NUMBER}|varies|n/a"),
    "alignment": FactLabel(
        "Alignment", "aligne?ment|align|al", r"law|neutral|chao|any|[lnc][gne]?\b"
    ),
    "xp": FactLabel("XP", "(?:xp|exp|experience)(?: value| points)?"),
    "challenge": FactLabel("CL/XP", "(?:cl|challenge level)/xp", "[0-9AB]"),
    "appearing": FactLabel("Number appearing", "(?:no|number|#) (?:appearing|app|enc)|na"),
    "treasure": FactLabel(
        "Treasure type", "treasure type|hoard class|treasure|treas|tt", r"(?-i:[A-V]\b)|none|nil"
    ),
    "level": FactLabel("Level", "level|lvl?", "[0-9]"),
    "class": FactLabel("Class", "class", "(?!)"),
}
NO_SHEET = "No sheet"
CLASS_INITIALS = "F|C|MU?|T|D|E|H"


def _spelt(fact: FactLabel) -> str:
    return fact.spellings.replace(" ", "[. ]{0,2}")


def _label(key: str, fact: FactLabel) -> str:
    return rf"(?P<{key}>{_spelt(fact)})(?![a-z])\.?(?: ?[:=] ?|\s?(?={fact.value}))"


# Written just so, these are labels whatever follows them.
_INITIALS = {"AC": "ac", "HD": "hd", "HP": "hp", "THAC0": "thac0", "MV": "movement"}
_INITIALS |= {"Mv": "movement", "Att": "attacks", "Dam": "damage", "SV": "saves", "Sv": "saves"}
_INITIALS |= {"ML": "morale", "Ml": "morale", "AL": "alignment", "XP": "xp", "NA": "appearing"}
_INITIALS |= {"#At": "attacks", "#AT": "attacks", "TT": "treasure"}
_INITIALS |= {"Armor Class": "ac", "Armour Class": "ac", "Hit Dice": "hd"}

LABEL = (
    r"(?<![\w#'’-])(?<!special )(?=[abcdehlmnstx#])(?:"
    + "|".join(_label(key, fact) for key, fact in FACTS.items())
    + rf"|(?-i:(?P<initials>{'|'.join(_INITIALS)}))\s(?![,;.)])"
    + r"|(?-i:(?P<sv>SV)(?=D[0-9]))"
    + r"|(?<=[,;] )(?-i:(?P<d>D))(?::? )(?=[0-9]+(?:[-–d;/)]| each|\.?(?:\n|$))|by |special|\w+ \()"
    + rf"|(?P<nothing>{NO_SHEET}): fights)"
)


def fact_at(label: re.Match[str]) -> str:
    key = label.lastgroup or ""
    return {"initials": _INITIALS.get(label[key], ""), "d": "damage", "sv": "saves"}.get(key, key)


_WHOLE = "|".join(f"(?P<{key}>{_spelt(fact)})" for key, fact in FACTS.items())


@lru_cache(maxsize=1024)
def fact_called(heading: str) -> str:
    """The fact that a table's heading names, if any."""
    words = re.sub(r"[_-]", " ", heading[:60]).strip(" :.")
    match = re.fullmatch(_WHOLE, words, re.IGNORECASE)
    return (match.lastgroup or "") if match else ""
