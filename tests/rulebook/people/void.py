"""A second game for tests: science fiction, with ships, in which the tier decides the level."""

from rulebook.osrplus.sheet import Sheet
from rulebook.osrplus.system import OsrPlus


class Void(OsrPlus):
    key = "void"
    name = "Void"
    genre = "scifi"
    tier_levels = {"minor": range(1, 2), "notable": range(4, 5), "major": range(8, 9)}
    roles = {"civilian": "Civilian", "soldier": "Soldier", "medic": "Medic"}
    roles |= {"alien": "Alien creature", "ship": "Ship"}
    role_natures = {"alien": "creature", "ship": "vessel"}
    role_levels = {}

    def generate(self, level, role, dice):
        return Sheet(calling=self.roles[role], hp=dice.between(1, 9999))

    def role_of(self, profile):
        callings = {label: key for key, label in self.roles.items()}
        return callings.get(profile.sheet.calling, "") if profile.sheet else ""


VOID = Void()
