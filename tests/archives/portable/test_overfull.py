"""Play can take a campaign past its limits, and its archive still imports."""

import pytest

from campaign.models import Character
from encounters import running
from encounters.demos import load_demo
from npcs.models import NPC
from rulebook.core.refusals import Refusal
from rulebook.registry import SYSTEMS
from tests.archives.played import everything_in
from tests.archives.portable.parcels import exported, imported
from tests.encounters.places import Place


@pytest.fixture
def road(gm):
    return load_demo(gm, SYSTEMS["osrplus"])


@pytest.fixture
def screen(gm_client, road):
    return Place.gm(gm_client, road)


def assert_comes_back_whole(campaign, gm):
    assert everything_in(imported(exported(campaign), gm)) == everything_in(campaign)


def with_clocks(campaign, **fields):
    encounter = campaign.encounters.create(name="Clockwork")
    clocks = [{"key": f"c{at}", "name": "Clock", **fields} for at in range(100)]
    encounter.prepared["clocks"] = clocks
    encounter.save()
    return encounter


def test_a_character_who_joins_a_full_scene(screen, road, gm):
    screen.give("add", text=f"{200 - len(screen.names())} rats")
    road.characters.create(name="Latecomer")
    screen.give("next_round")
    assert len(screen.table.scene["figures"]) == 201
    assert_comes_back_whole(road, gm)


def test_a_full_set_of_clocks_under_a_campaign_clock(screen, road, gm):
    screen.give("add_clock", name="Winter", lasts=True)
    running.start(with_clocks(road))
    assert len(screen.scene.clocks) == 101
    assert_comes_back_whole(road, gm)


def test_campaign_clocks_cannot_pile_up_from_scene_to_scene(screen, road):
    screen.give("add_clock", name="Winter", lasts=True)
    with pytest.raises(Refusal, match="A campaign holds 100 clocks of its own"):
        running.start(with_clocks(road, lasts=True))
    assert screen.scene.title == "The Toll Gate"


def test_undo_that_brings_a_companion_back_to_a_full_party(screen, road, gm):
    screen.give("leave_party", figure=screen.key("Pip"))
    NPC.objects.bulk_create(NPC(campaign=road, name="Porter", in_party=True) for _ in range(98))
    screen.undo()
    assert road.npcs.filter(in_party=True).count() == 101
    assert_comes_back_whole(road, gm)


def test_one_character_too_many(road, gm):
    Character.objects.bulk_create(Character(campaign=road, name="Twin") for _ in range(97))
    assert imported(exported(road), gm).characters.count() == 101
