import pytest

from tests.rulebook.table import Table

RAIDER = {
    "attributes": {"body": 8, "mind": 6},
    "skills": {"light_weapons": 8, "melee": 6, "stealth": 10},
    "attacks": [
        {"name": "Carbine", "skill": "light_weapons", "damage": 4},
        {"name": "Knife", "damage": 2, "to_hit": 1},
    ],
    "armour": "Vest",
    "reduction": 2,
    "drops": {"loot": 3, "credits": 5, "ammunition": 8},
}


@pytest.fixture
def table():
    """Ilse has 30 Health and Parry 6, Corvin neither. Each raider has 20 Health and Parry 4."""
    table = Table("qstar", characters=())
    table.add("Ilse", kind="character", pc={"max_hp": 30, "defence": 6})
    table.add("Corvin", kind="character")
    table.add("Raider", level=2, sheet=RAIDER)
    table.add("Second", level=2, sheet=RAIDER)
    return table
