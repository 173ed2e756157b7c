from itertools import permutations

import pytest

from rulebook.core.dice import Dice
from rulebook.core.people.recast import recast
from rulebook.core.people.role_matching import guess_role
from rulebook.core.refusals import Refusal
from rulebook.osrplus.sheet import Profile, Sheet
from rulebook.registry import SYSTEMS
from tests.rulebook.people.void import VOID

OSR, BX = SYSTEMS["osrplus"], SYSTEMS["bx"]
STARTERS = {it.name: it for it in OSR.starters()}
KORG = Profile(
    name="Korg",
    alias="The Stranger",
    tier="notable",
    level=3,
    tags=["Friend of the Forest"],
    public_notes="Large.",
    private_notes="Afraid of geese.",
    portrait="abc",
    sheet=Sheet(calling="Fighter", mighty=5, hp=6),
)


def test_who_they_are_stays_and_the_old_block_joins_the_private_notes():
    moved = recast(KORG, OSR, VOID, Dice(1))
    kept = {"name", "alias", "tier", "tags", "public_notes", "portrait"}
    assert moved.model_dump(include=kept) == KORG.model_dump(include=kept)
    assert moved.private_notes.startswith(
        "Afraid of geese.\n\nRecast from OSR+:\n\n    Korg\n    Fighter (L: 3)\n    M: 5, D: 0"
    )


def test_where_the_tier_decides_the_level_it_does():
    assert recast(KORG, OSR, VOID, Dice(1)).level == 4


@pytest.mark.parametrize(("level", "held"), [(0, 0), (7, 7), (30, 12)])
def test_elsewhere_the_level_is_held_to_what_the_target_can_make(level, held):
    assert recast(Profile(name="X", level=level, sheet=Sheet()), VOID, OSR, Dice(1)).level == held


def test_the_gm_can_choose_the_role():
    assert recast(KORG, OSR, VOID, Dice(1), "medic").sheet.calling == "Medic"


def test_an_npc_with_no_sheet_still_has_none():
    moved = recast(Profile(name="Wenna", private_notes="Spy"), OSR, VOID, Dice(1))
    assert (moved.sheet, moved.private_notes) == (None, "Spy")


def test_within_one_system_it_is_a_copy():
    assert recast(KORG, OSR, OSR, Dice(1)) == KORG


def test_notes_with_no_room_are_refused_rather_than_cut():
    wordy = KORG.model_copy(update={"private_notes": "x" * 49_990})
    with pytest.raises(Refusal, match="no room for the old stat block: a note holds 50,000"):
        recast(wordy, OSR, VOID, Dice(1))


@pytest.mark.parametrize(
    ("name", "role"),
    {"Knight": "soldier", "Priest": "medic", "Barmaid": "civilian", "Wolf": "alien"}.items(),
)
def test_the_guess_is_the_likest_role(name, role):
    assert guess_role(STARTERS[name], OSR, VOID) == role


@pytest.mark.parametrize(
    ("name", "calling", "role"),
    [
        ("Wolf", "Soldier", "fighter"),
        ("Dust Wolf", "Alien creature", "beast"),
        ("Void Zombie", "Alien creature", "undead"),
        ("Zzyx", "Alien creature", "monster"),
        ("Iron Mercy", "Ship", "beast"),
    ],
)
def test_a_name_counts_for_a_creature_but_not_against_a_calling(name, calling, role):
    assert guess_role(Profile(name=name, level=4, sheet=Sheet(calling=calling)), VOID, OSR) == role


@pytest.mark.parametrize(
    ("source", "target"), list(permutations([*SYSTEMS.values(), VOID], 2)), ids=lambda it: it.key
)
def test_every_starter_recasts_legally_into_every_other_system(source, target):
    for starter in source.starters():
        moved = recast(starter, source, target, Dice(1))
        assert isinstance(moved, target.profile_type)
        assert moved.level in target.levels.all
        assert not target.faults(moved)


@pytest.mark.parametrize(
    ("source", "name", "target", "role"),
    [
        ("plain", "Wild dog", "bx", "monster"),
        ("plain", "Pedlar", "qstar", "trader"),
        ("plain", "Restless dead", "osrplus", "undead"),
        ("bx", "Skeleton", "2d20", "beast"),
        ("bx", "Gnoll", "2d20", "soldier"),
        ("qstar", "Siege Walker", "2d20", "soldier"),
        ("qstar", "Bounty Hunter", "bx", "fighter"),
        ("qstar", "Bartender", "osrplus", "townsfolk"),
    ],
)
def test_a_starter_is_recast_as_a_gm_would_expect(source, name, target, role):
    starter = next(it for it in SYSTEMS[source].starters() if it.name == name)
    assert guess_role(starter, SYSTEMS[source], SYSTEMS[target]) == role


def from_bx(name, target, **changes):
    starter = next(it for it in BX.starters() if it.name == name).model_copy(update=changes)
    return recast(starter, BX, SYSTEMS[target], Dice(1))


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("Goblin", "Level 1 Monster"),
        ("Kobold", "Level 1 Fighter"),
        ("Giant Rat", "Level 1 Beast"),
    ],
)
def test_something_that_fights_with_under_one_hit_die_still_fights(name, summary):
    moved = from_bx(name, "osrplus")
    assert (OSR.summary(moved), len(moved.sheet.attacks)) == (summary, 1)


def test_so_does_a_level_0_goblin_from_a_game_with_no_numbers():
    goblin = SYSTEMS["plain"].profile_type(name="Goblin", sheet={})
    assert recast(goblin, SYSTEMS["plain"], OSR, Dice(1)).level == 1


def test_a_normal_human_is_no_adventurer():
    assert from_bx("Normal Human", "osrplus").level == 0


@pytest.mark.parametrize(
    ("target", "tier", "level"),
    [
        ("osrplus", "minor", 10),
        ("qstar", "minor", 10),
        ("plain", "minor", 10),
        ("2d20", "major", 8),
    ],
)
def test_hit_dice_carry_over_whatever_a_monster_was_filed_as(target, tier, level):
    moved = from_bx("Red Dragon", target, tier="minor", level=0)
    assert (moved.tier, moved.level) == (tier, level)


def test_a_weakling_who_was_filed_as_major_stays_major():
    assert from_bx("Goblin", "2d20", tier="major").tier == "major"


@pytest.mark.parametrize("seed", range(20))
def test_a_stirge_is_weaker_than_a_wyrm_in_every_number(seed):
    stirge, wyrm = (OSR.generate(level, "monster", Dice(seed)) for level in (1, 9))
    assert (stirge.hp <= 5, stirge.ap, stirge.attacks[0].bonus <= 6) == (True, 0, True)
    assert (wyrm.hp >= 11, wyrm.ap, wyrm.attacks[0].bonus >= 8) == (True, 6, True)


def test_the_gm_can_choose_the_level():
    moved = recast(KORG, OSR, BX, Dice(1), rank=("major", 9))
    assert (moved.tier, BX.summary(moved)) == ("major", "Level 9 Fighter")


@pytest.mark.parametrize("target", ["plain", "5e", "cairn"])
def test_a_game_with_hit_points_gets_theirs(target):
    wyrm = BX.profile_type(name="Wyrm", level=10, sheet={"hit_dice": "10", "hp": 45})
    assert recast(wyrm, BX, SYSTEMS[target], Dice(1)).sheet["hp"] == 45
