"""A monster's name as it is spoken, from the way that an index of monsters lists it."""

import re

_FOR_THE_GM = re.compile(r" \((?:Monster|Caveman|[0-9]{1,2})\)$")
_INVERTED = re.compile(r"([A-Z][a-z]+), ([A-Z][a-z]+)|(.+) \((Lesser|Intermediate|Greater)\)")


def name_in_play(name: str) -> str:
    """“Centipede, Giant” is a Giant Centipede, “Dwarf (Monster)” a Dwarf, “Hydra (7)” a Hydra."""
    name = _FOR_THE_GM.sub("", name)
    inverted = _INVERTED.fullmatch(name)
    return " ".join(filter(None, reversed(inverted.groups()))) if inverted else name
