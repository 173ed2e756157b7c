"""Rolling up a sheet, and measuring one against the same recipe."""

from rulebook.core.dice import Dice
from rulebook.core.profile import Guideline
from rulebook.osrplus.sheet import Profile, Sheet

ROLES = {"townsfolk": "Townsfolk"}


def generate(level: int, role: str, dice: Dice) -> Sheet:
    return Sheet()


def guidelines(profile: Profile) -> list[Guideline]:
    return []
