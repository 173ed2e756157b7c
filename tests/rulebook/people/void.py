"""A second game for tests: science fiction, with ships, in which the tier decides the level."""

from dataclasses import replace

from rulebook.core.state.levels import Levels
from rulebook.core.state.roles import Roles
from rulebook.osrplus.sheet import Sheet
from rulebook.osrplus.system import OSRPLUS

LEVELS = Levels({"minor": range(1, 2), "notable": range(4, 5), "major": range(8, 9)})
LABELS = {"civilian": "Civilian", "soldier": "Soldier", "medic": "Medic"}
LABELS |= {"alien": "Alien creature", "ship": "Ship"}


def role_of(profile):
    callings = {label: key for key, label in LABELS.items()}
    return callings.get(profile.sheet.calling, "") if profile.sheet else ""


VOID = replace(
    OSRPLUS,
    key="void",
    name="Void",
    genre="scifi",
    levels=LEVELS,
    suggested_tier=LEVELS.tier_of,
    roles=Roles(LABELS, natures={"alien": "creature", "ship": "vessel"}, of=role_of),
    generate=lambda level, role, dice: Sheet(calling=LABELS[role], hp=dice.between(1, 9999)),
)
