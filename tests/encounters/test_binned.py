"""Someone in the bin is out of their scenes, and back in their place once they are restored."""

import pytest

from encounters import running
from encounters.demos import load_demo
from encounters.models import Table
from rulebook.core import limits
from rulebook.registry import SYSTEMS
from tests.encounters.places import Place, act_on, text_of


@pytest.fixture(params=["Toll Knight", "Pip", "Ilse"])
def someone(request, road, screen):
    """An NPC, a companion or a character, with a note in the running scene."""
    screen.give("set_figure_note", figure=screen.key(request.param), note="Has the key")
    rows = road.characters if request.param == "Ilse" else road.npcs
    return rows.get(name=request.param)


def test_in_a_running_scene(screen, someone):
    order = screen.names()
    someone.bin()
    screen.give("next_round")
    assert someone.name not in screen.names()
    someone.restore()
    assert (screen.names(), screen.figure(someone.name).note) == (order, "Has the key")


@pytest.mark.parametrize("leave", [running.pause, running.end])
@pytest.mark.parametrize("bin_first", [True, False])
def test_in_a_scene_that_is_put_away_and_taken_up(screen, toll_gate, someone, leave, bin_first):
    if bin_first:
        someone.bin()
    leave(toll_gate)
    someone.bin()
    screen.give("next_round")
    running.start(toll_gate)
    screen.give("next_round")
    someone.restore()
    figure = screen.figure(someone.name)
    assert (figure.ref, figure.note) == (someone.key, "Has the key")


def test_in_prep_and_when_it_starts(screen, prep, road, ambush):
    knight = road.npcs.get(name="Toll Knight")
    prep.give("add", text="Toll Knight")
    prep.give("set_figure_note", figure=prep.key("Toll Knight"), note="Has the key")
    knight.bin()
    prep.give("add", text="2 wolves")
    act_on(prep.client, ambush, "rehearse")
    rehearsal = Place(prep.client, "", Table.objects.get(kind="rehearsal"))
    assert "Toll Knight" not in rehearsal.names()
    knight.restore()
    assert prep.figure("Toll Knight").note == "Has the key"
    knight.bin()
    running.start(ambush)
    knight.restore()
    figure = screen.figure("Toll Knight")
    assert (figure.hidden, figure.note) == (True, "Has the key")


def test_between_encounters(screen, road, toll_gate, ambush):
    running.end(toll_gate)
    screen.give("add", text="Toll Knight")
    road.npcs.get(name="Toll Knight").bin()
    running.start(ambush)
    road.npcs.get(name="Toll Knight").restore()
    running.start(road.encounters.get(name="Between encounters"))
    assert "Toll Knight" in screen.names()


def test_restored_in_a_later_round_they_have_their_turn(screen, road):
    screen.give("mark_acted", figure=screen.key("Ilse"))
    road.characters.get(name="Ilse").bin()
    screen.give("next_round")
    road.characters.get(name="Ilse").restore()
    assert not screen.figure("Ilse").acted


def test_so_have_those_whose_system_counts_its_own_actions(gm, gm_client):
    campaign = load_demo(gm, SYSTEMS["qstar"])
    screen, captain = Place.gm(gm_client, campaign), campaign.npcs.get(name__contains="Venn")
    screen.give("take_action", figure=screen.key(captain.name))
    assert screen.figure(captain.name).actions_left == 1
    captain.bin()
    screen.give("next_round")
    captain.restore()
    assert screen.figure(captain.name).actions_left == 2


def test_they_take_up_room_until_they_are_deleted_for_good(screen, road):
    screen.give("add", text=f"{limits.FIGURES - len(screen.names())} rats")
    road.npcs.get(name="Toll Knight").bin()
    assert "counting 1 whom you have moved to the bin" in text_of(screen.send("add", text="rat"))
    road.npcs.binned().delete()
    screen.give("add", text="rat")
    assert len(screen.table.scene["figures"]) == 200
