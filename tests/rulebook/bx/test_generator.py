import pytest
from osrlib.data import load_classes

from rulebook.bx.classes import HIGHEST_LEVELS
from rulebook.bx.generator import generate
from rulebook.core.dice import Dice


def test_our_class_limits_are_the_librarys():
    assert {it.id: it.max_level for it in load_classes().classes} == HIGHEST_LEVELS


def test_a_level_6_cleric_has_the_classs_numbers():
    sheet = generate(6, "cleric", Dice(1))
    assert (sheet.calling, sheet.thac0, sheet.experience, sheet.xp) == ("Cleric", 17, 25_000, 275)
    assert [it.level for it in sheet.spells] == [1, 1, 2, 2, 3, 4]


def test_a_demihuman_past_their_limit_takes_a_human_class():
    callings = [generate(11, it, Dice(1)).calling for it in ("dwarf", "elf", "halfling")]
    assert callings == ["Dwarf", "Magic-User", "Fighter"]


@pytest.mark.parametrize(("level", "hit_dice", "thac0"), [(0, "½", 20), (15, "15", 9)])
def test_level_0_or_past_every_class_is_a_plain_creature(level, hit_dice, thac0):
    sheet = generate(level, "fighter", Dice(1))
    assert (sheet.calling, sheet.hit_dice, sheet.thac0) == ("", hit_dice, thac0)
