import pytest

from rulebook.bx.reader import read
from rulebook.bx.stat_line import routine


def attacks_of(facts):
    [beast] = read(f"Beast: AC 5; HD 4; {facts}; ML 8")
    return " or ".join(map(routine, beast.sheet.routines))


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[2 × claw (1d4), 1 × bite (2d8)] or roar", "2 × claw (1d4), 1 × bite (2d8) or 1 × roar"),
        ("1 × bite (1d6) or spit (3d6)", "1 × bite (1d6) or 1 × spit (3d6)"),
        ("1 × talons or beak (1d2)", "1 × talons or beak (1d2)"),
        ("+1 mace (1d6+1) or sling x2 (1D4)", "1 × +1 mace (1d6+1) or 2 × sling (1d4)"),
        ("3 to 6 × bite (1d8)", "3 × bite (1d8 + up to 6 of them)"),
        ("2 × claw (1d4) + 1 × sting (1d6)", "2 × claw (1d4), 1 × sting (1d6)"),
        ("2 × claw (1d4); 1 × sting (1d6)", "2 × claw (1d4), 1 × sting (1d6)"),
        ("2xclaw 1d4, 1xsting 1d6", "2 × claw (1d4), 1 × sting (1d6)"),
        ("claw/bite (1d3/1d6)", "1 × claw (1d3), 1 × bite (1d6)"),
        ("3 (1d4/1d4/2d6)", "2 × attack (1d4), 1 × attack (2d6)"),
        ("1 × slam (1d4 + trip, or pin (on a 20))", "1 × slam (1d4 + trip, or pin (on a 20))"),
        ("2 claws (1d4 each)", "2 × claws (1d4)"),
    ],
)
def test_attacks_are_read_with_their_own_damage(written, expected):
    assert attacks_of(f"Att {written}") == expected


@pytest.mark.parametrize("aside", ["3/day", "90' range", "1d6 rounds"])
def test_a_time_or_a_range_is_not_damage(aside):
    [beast] = read(f"Beast: AC 5, HD 4, Att 1 × howl ({aside})")
    assert [(it.damage, it.effect) for it in beast.sheet.attacks] == [("", aside)]


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        (
            "2 paws, 1 bite + hug",
            "1d4 paw, 1d8 bite, 2d8 hug",
            "2 × paws (1d4), 1 × bite + hug (1d8 + 2d8 hug)",
        ),
        ("1 gore or 1 gaze", "2d6 gore, sleep gaze", "1 × gore (2d6) or 1 × gaze (sleep)"),
        ("2 hooves, 1 horn", "2d6 horn,1d4 hoof", "2 × hooves (1d4), 1 × horn (2d6)"),
        ("– 2 claws + 1 bite –", "1d3/1d3/1d6", "2 × claws (1d3), 1 × bite (1d6)"),
        ("3 (2 claws, bite)", "1d3/1d3/1d6", "2 × claws (1d3), 1 × bite (1d6)"),
        ("2 (fists)", "1d6", "2 × fists (1d6)"),
        ("3/2", "1d8", "1 × attack (1d8 + attacks: 3/2)"),
        (
            "1 fist or weapon",
            "1d12 fist, 1d6 or by weapon",
            "1 × fist (1d12) or 1 × weapon (1d6 or by weapon)",
        ),
        ("1 bell", "deaf for 1d4 rounds", "1 × bell (deaf for 1d4 rounds)"),
        ("1 sting", "1 HP (save or sleep)", "1 × sting (1 + save or sleep)"),
        ("1 bite", "1d4 points of damage", "1 × bite (1d4)"),
    ],
)
def test_damage_written_apart_goes_to_the_attack_that_it_names(attacks, damage, expected):
    assert attacks_of(f"#At {attacks}; Dam {damage}") == expected


def test_damage_too_long_to_pair_is_kept_in_the_notes():
    [beast] = read(f"Beast: AC 5; HD 4; #At 1 bite; Dam 1d4{' and more' * 50}")
    assert beast.private_notes.startswith("Attacks: 1 bite\nDamage: 1d4 and more")
