from collections import Counter

import pytest
from osrlib.core.items import magic_item_template
from osrlib.core.monsters import IdAllocator
from osrlib.core.npc import generate_npc_party
from osrlib.core.rng import RngStreams

from rulebook.bx.rivals import roll_band
from rulebook.core.refusals import Refusal


def outline(band):
    return [(it.level, it.sheet.calling, it.sheet.hp, it.sheet.ac) for it in band.members]


def test_seed_5_is_a_neutral_halfling_thief_and_fighter():
    band = roll_band("basic", 5, 3)
    assert band.alignment == "Neutral"
    assert outline(band) == [(2, "Halfling", 4, 6), (3, "Thief", 14, 7), (1, "Fighter", 6, 4)]


def test_the_same_seed_with_two_members_gives_the_first_two_worth_55_xp():
    two, three = roll_band("basic", 5, 2), roll_band("basic", 5, 3)
    assert outline(two) == [(2, "Halfling", 4, 6), (3, "Thief", 14, 7)]
    assert [it.name for it in two.members] == [it.name for it in three.members[:2]]
    assert two.xp == 55


@pytest.mark.parametrize("kind", ["basic", "expert"])
def test_for_200_seeds_our_band_is_the_librarys(kind):
    for seed in range(200):
        ours, streams = roll_band(kind, seed), RngStreams(master_seed=seed)
        theirs = generate_npc_party(
            kind,
            count=len(ours.members),
            npc_stream=streams.get("npc_party"),
            treasure_stream=streams.get("treasure"),
            allocator=IdAllocator(),
        )
        assert outline(ours) == [
            (it.level, it.definition.name, it.max_hp, it.armour_class) for it in theirs.members
        ]
        treasure, bundle = ours.treasure, theirs.treasure
        assert Counter(treasure.coins) == Counter(bundle.coins.model_dump())
        values = sorted(it.value_gp for it in bundle.valuables)
        assert sorted(treasure.gems + treasure.jewellery) == values
        assert treasure.worth == bundle.coins.value_gp + sum(values)
        for text, item in zip(treasure.magic_items, bundle.magic_items, strict=True):
            assert text.startswith(magic_item_template(item).name)


@pytest.mark.parametrize(("kind", "sizes"), [("basic", range(5, 9)), ("expert", range(4, 10))])
def test_a_rolled_size_leaves_the_band_as_if_it_were_typed(kind, sizes):
    bands = [roll_band(kind, seed) for seed in range(25)]
    assert {len(band.members) for band in bands} == set(sizes)
    assert bands[0] == roll_band(kind, 0, len(bands[0].members))


def test_rivals_have_the_librarys_kit_morale_and_xp_and_need_no_scores_for_a_class():
    sheet = roll_band("basic", 5, 1).members[0].sheet
    assert (sheet.calling, sheet.scores.constitution) == ("Halfling", 8)
    assert sheet.gear.startswith("Leather, Shield, Sword, Sling")
    assert (sheet.morale, sheet.xp, sheet.experience) == (9, 20, 2000)


def test_strength_helps_in_melee_and_a_halflings_aim_with_a_sling():
    attacks = roll_band("basic", 5, 1).members[0].sheet.attacks
    assert [(it.name, it.damage, it.bonus) for it in attacks] == [
        ("sword", "1d8+1", 1),
        ("sling", "1d4", 1),
    ]


def test_experts_have_random_spells_and_the_magic_items_they_can_use():
    mage, fighter = (it.sheet for it in roll_band("expert", 7, 3).members[1:])
    spells = ["Ventriloquism", "Sleep", "Phantasmal Force", "ESP", "Fire Ball"]
    assert [it.name for it in mage.spells] == spells
    assert mage.magic_items == ["Helm of Alignment Changing", "Wand of Fire Balls (11 charges)"]
    sword = fighter.attacks[0]
    assert (sword.name, sword.damage, sword.bonus) == ("sword +1", "1d8+2", 2)


def test_no_two_members_of_the_largest_band_share_a_first_name():
    assert len({it.name.split()[0] for it in roll_band("basic", 1, 50).members}) == 50


@pytest.mark.parametrize("size", [0, -1, 51])
def test_a_size_that_makes_no_sense_is_told_the_range(size):
    with pytest.raises(Refusal, match="from 1 to 50 members"):
        roll_band("basic", 1, size)


@pytest.mark.parametrize("seed", [-1, 2**128])
def test_a_seed_that_the_library_cannot_take_is_refused(seed):
    with pytest.raises(Refusal, match="A seed is a whole number"):
        roll_band("basic", seed)
