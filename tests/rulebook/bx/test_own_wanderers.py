"""Rows as the old books write them, read against the B/X bestiary."""

import pytest

from rulebook.bx import library
from rulebook.core.commands.random_tables import RollOn
from rulebook.core.random_tables.model import RandomTable
from tests.rulebook.bx.dungeon import Delve


@pytest.mark.parametrize(
    ("row", "dice", "named"),
    [
        ("Goblin (2d4), hunting for food", "2 3", {"Goblin": 5}),
        ("2-8 goblins", "2 3", {"Goblin": 5}),
        ("Goblins (2–8)", "2 3", {"Goblin": 5}),
        ("2-7 hungry orcs and 1-2 ogres", "6 2", {"Orc": 7, "Ogre": 2}),
        ("2d4 wolves", "2 3", {"Normal Wolf": 5}),
        ("Wolf, Dire (1d4)", "3", {"Dire Wolf": 3}),
        ("Beetle, Fire (1d8)", "5", {"Fire Beetle": 5}),
        ("Rats, Giant: 3d6", "1 1 2", {"Giant Rat": 4}),
        ("1d6 giant centipedes", "4", {"Giant Centipede": 4}),
        ("1d6 centipedes", "4", {"Giant Centipede": 4}),
        ("Orc, 2d4, AC 6", "2 3", {"Orc": 5}),
        ("Orc · No. appearing: 2d4", "2 3", {"Orc": 5}),
        ("Goblin (3), Ogre", "", {"Goblin": 3, "Ogre": 1}),
        ("Ogre, 2 goblins", "", {"Ogre": 1, "Goblin": 2}),
        ("Ogre (19 hp), AC 5 goblin", "", {"Ogre": 1, "Goblin": 1}),
        ("A ghoul, 10-20 feet away", "", {"Ghoul": 1}),
        ("Veteran (1d4)", "3", {"Veteran": 3}),
        ("Hydra (7)", "", {"Hydra": 1}),
        ("Wolf tracks, and 3 giant steps", "", {}),
    ],
)
def test_a_row_brings_as_many_as_it_says(row, dice, named):
    table = Delve()
    for profile in library.bestiary().values():
        table.stock(profile)
    table.ruleset.library.rows["own"] = RandomTable.of("Halls", [row], key="own")
    table.play(RollOn(source="own", dice=dice))
    assert {it.name: it.count for it in table.scene.last_result.mentions} == named
