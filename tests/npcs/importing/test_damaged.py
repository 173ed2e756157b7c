"""Good stat blocks, damaged as copying damages them. Each value is right, or is pointed out."""

import random
import re

import pytest

from rulebook.registry import SYSTEMS
from tests.npcs.importing.reading import reading

TRIALS = 80
LABELS = {
    "bx": r"\b(?:AC|HD|THAC0|MV|Att|SV|ML|AL|XP) ",
    "5e": r"\b(?:AC|HP|CR|STR|DEX|CON|INT|WIS|CHA) (?=[0-9])",
    "cairn": r"\b(?:HP|STR|DEX|WIL|Armor) (?=[0-9])",
}
NUMBERS = {
    "bx": ("ac", "hit_dice", "hp", "thac0", "morale", "xp", "saves", "attacks"),
    "5e": ("ac", "hp", "cr", "str", "dex", "con", "int", "wis", "cha"),
    "cairn": ("hp", "str", "dex", "wil", "armor"),
}


def drop_a_label(text, system, chance):
    label = chance.choice(list(re.finditer(LABELS[system], text)))
    return text[: label.start()] + text[label.end() :]


def join_two_lines(text, system, chance):
    at = chance.choice([it.start() for it in re.finditer("\n", text)][:4])
    return f"{text[:at]} {text[at + 1 :]}"


def add_a_stray_word(text, system, chance):
    """Such as a page's number or a running head."""
    stats = text[: list(re.finditer(LABELS[system], text))[:9][-1].end() + 3]
    at = chance.choice(
        [it.start() for it in re.finditer("[ \n]", stats) if it.start() >= text.index("\n")]
    )
    return f"{text[:at]} {chance.choice(['Monsters', 'and', '47'])}{text[at:]}"


def numbers(system, sheet):
    found = {name: (sheet or {}).get(name) for name in NUMBERS[system]}
    if system == "bx":
        found["attacks"] = [
            (it["count"], it["damage"], it["instead"]) for it in found["attacks"] or ()
        ]
    return found


@pytest.mark.parametrize("damage", [drop_a_label, join_two_lines, add_a_stray_word])
@pytest.mark.parametrize("system", LABELS)
def test_each_value_is_right_or_remarked_on(system, damage):
    rules, chance, silent, right = SYSTEMS[system], random.Random(20), [], 0
    starters = rules.starters()
    for _ in range(TRIALS):
        profile = chance.choice(starters)
        text = damage("\n".join(rules.stat_block(profile).split("\n")[:5]), system, chance)
        found = reading("a.txt", text, likely=system)
        said = found.problem or any(it.problem or it.remarks for it in found.records)
        wanted = [numbers(system, profile.sheet.model_dump())]
        is_right = [numbers(system, it.profile.get("sheet")) for it in found.records] == wanted
        right += is_right
        silent += [] if is_right or said else [text]
    assert not silent, f"{len(silent)}, such as {silent[:6]}"
    assert right or damage is drop_a_label
