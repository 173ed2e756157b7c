from collections import Counter

import pytest

from rulebook.core.dice import Dice
from rulebook.osrplus.sheet import Attack, Profile, Sheet, Skill
from rulebook.registry import SYSTEMS

OSR = SYSTEMS["osrplus"]
POINTS = {1: 10, 2: 11, 3: 11, 4: 12, 5: 12, 6: 13, 7: 13, 8: 14, 9: 14, 10: 15, 11: 15, 12: 16}


def unmet(profile):
    return {it.subject: it.finding for it in OSR.guidelines(profile) if not it.met}


@pytest.mark.parametrize("role", OSR.roles.labels)
def test_every_level_follows_the_recipe(role):
    for level, points in POINTS.items():
        for seed in range(5):
            sheet = OSR.generate(level, role, Dice(seed))
            profile = Profile(name="X", level=level, sheet=sheet)
            assert sheet.mighty + sheet.deft + sheet.smart == points
            assert sheet.attacks
            assert (unmet(profile), OSR.faults(profile)) == ({}, {})


@pytest.mark.parametrize("role", OSR.roles.labels)
def test_level_0_is_a_non_adventurer(role):
    sheet = OSR.generate(0, role, Dice(1))
    assert (sheet.hp, sheet.ap, sheet.mighty, sheet.deft, sheet.smart) == (1, 0, 0, 0, 0)
    assert (sheet.stance, len(sheet.skills)) == ("", 1)


@pytest.mark.parametrize("role", OSR.roles.labels)
@pytest.mark.parametrize("level", [0, 7])
def test_a_rolled_sheet_survives_shorthand(role, level):
    profile = Profile(name="X", level=level, sheet=OSR.generate(level, role, Dice(3)))
    assert OSR.read(OSR.stat_block(profile))[0].sheet == profile.sheet


def test_the_guidelines_name_each_departure_from_the_recipe():
    axe = Attack(name="Axe", bonus=7)
    sheet = Sheet(mighty=9, deft=2, smart=2, hp=4, ap=11, defence=3, attacks=[axe])
    assert unmet(Profile(name="X", level=3, sheet=sheet)) == {
        "Attribute points": "13 of 11",
        "Best attribute": "9; at most 8",
        "HP": "4; Mighty + 1 is 10",
        "AP": "11; armour gives 0 to 10",
        "Defence": "+3; Deft gives +2, or +4 with a shield",
        "Attacks": "Axe +7; Mighty gives +11 and Deft +4",
    }


@pytest.mark.parametrize(("hp", "met"), [(5, False), (6, True), (9, True), (10, False)])
def test_a_monster_has_up_to_mighty_plus_level(hp, met):
    sheet = Sheet(monster_type="Giant", mighty=5, hp=hp)
    assert ("HP" not in unmet(Profile(name="X", level=4, sheet=sheet))) is met


def test_level_0_is_measured_as_a_non_adventurer():
    sheet = Sheet(hp=3, deft=1, stance="Duck", skills=[Skill(name="A"), Skill(name="B")])
    assert list(unmet(Profile(name="X", sheet=sheet))) == ["HP", "Attributes", "Skills", "Stance"]


def test_the_starters_cover_every_tier_and_the_plain_names():
    starters = OSR.starters()
    assert Counter(it.tier for it in starters) == {"minor": 18, "notable": 12, "major": 8}
    assert {"Guard", "Barmaid", "Bandit", "Goblin", "Wolf"} <= {it.name for it in starters}


@pytest.mark.parametrize("starter", OSR.starters(), ids=lambda it: it.name)
def test_a_starter_is_legal_usual_and_described(starter):
    assert (unmet(starter), OSR.faults(starter)) == ({}, {})
    assert starter.tier == OSR.suggested_tier(starter)
    assert starter.tags
    assert starter.public_notes
