"""Ending or pausing a scene can be taken back, and reopening one loses nothing."""

import pytest

from encounters import running
from encounters.demos import load_demo
from rulebook.registry import SYSTEMS
from tests.archives.played import everything_in, play_on
from tests.encounters.places import Place, act_on, text_of
from tests.rulebook.monkey import Monkey


@pytest.fixture(params=SYSTEMS)
def fight(request, gm, gm_client):
    """Some way into each system's demo, with everyone dazed."""
    campaign = load_demo(gm, SYSTEMS[request.param])
    play_on(campaign, Monkey(seed=2), 6)
    screen = Place.gm(gm_client, campaign)
    everyone = [figure.key for figure in screen.scene.figures]
    screen.give("add_clock", name="Winter", lasts=True)
    screen.give("add_condition", figures=everyone, name="Dazed", rounds=3)
    return screen


def state(screen):
    """All but the log, and what a restart would put back."""
    table = screen.table
    everything = everything_in(table.campaign)
    for encounter in everything["encounters"]:
        del encounter["opening_owned"]
    rows = [everything[name] for name in ("characters", "npcs", "encounters")]
    return rows, table.encounter_id, table.scene, screen.log()


def conditions(screen):
    return {str(it) for figure in screen.scene.figures for it in figure.lasting.conditions}


@pytest.mark.parametrize("leaving", ["end", "pause"])
def test_undo_and_redo_cross_it_exactly(fight, leaving):
    before = state(fight)
    act_on(fight.client, fight.table.encounter, leaving)
    after = state(fight)
    fight.undo()
    assert state(fight) == before
    fight.redo()
    assert state(fight) == after


def test_reopening_at_once_is_as_if_it_had_never_ended(fight):
    before, encounter = state(fight), fight.table.encounter
    act_on(fight.client, encounter, "end")
    act_on(fight.client, encounter, "start")
    assert state(fight) == before
    fight.undo()
    assert "Dazed, 3 rounds" not in conditions(fight)


@pytest.mark.parametrize("leaving", ["end", "pause"])
def test_undo_goes_back_through_a_return_and_the_moves_between(fight, leaving):
    before, encounter = state(fight), fight.table.encounter
    act_on(fight.client, encounter, leaving)
    fight.give("add", text="ferryman")
    act_on(fight.client, encounter, "start")
    for _ in ("resumes", "is paused", "the ferryman", leaving):
        fight.undo()
    fight.table.campaign.encounters.binned().get(name="Between encounters").delete()
    assert state(fight) == before


def play_another_scene(screen):
    campaign = screen.table.campaign
    running.improvise(campaign, "Elsewhere")
    screen.give("tick", clock=screen.key("Winter"), by=2)
    running.end(campaign.encounters.get(name="Elsewhere"))


def test_reopening_after_another_scene_gives_back_every_timed_condition(fight):
    encounter, figures = fight.table.encounter, fight.scene.figures
    running.end(encounter)
    play_another_scene(fight)
    assert "Dazed, 3 rounds" not in conditions(fight)
    running.start(encounter)
    for was, now in zip(figures, fight.scene.figures, strict=True):
        assert sorted(map(str, now.lasting.conditions)) == sorted(map(str, was.lasting.conditions))
    assert fight.scene.clocks[-1].value == 2


def test_reopening_keeps_a_condition_that_was_given_since(screen, toll_gate):
    screen.give("add_condition", figures=[screen.key("Ilse")], name="Dazed", rounds=3)
    running.end(toll_gate)
    screen.give("add_condition", figures=[screen.key("Ilse")], name="dazed")
    running.start(toll_gate)
    assert conditions(screen) == {"dazed"}


@pytest.mark.parametrize("momentum", [0, 3])
@pytest.mark.parametrize("fight", ["2d20"], indirect=True)
def test_reopening_gives_back_the_momentum_that_faded(fight, momentum):
    table = fight.table
    table.scene["lasting"]["momentum"] = momentum
    table.save()
    running.end(table.encounter)
    fight.give("next_round")
    running.start(table.encounter)
    assert fight.scene.lasting.momentum == momentum


def test_players_are_no_longer_told_of_an_end_that_is_undone(screen, ilse, toll_gate):
    act_on(screen.client, toll_gate, "end")
    assert text_of(screen.undo()) == "Undone: The Toll Gate ends"
    assert "The Toll Gate ends" not in ilse.sees()


def test_undo_takes_back_the_end_of_a_scene_with_no_name(screen, road, toll_gate):
    running.end(toll_gate)
    screen.give("add", text="ferryman")
    before = screen.scene
    screen.post("scenes/end", scene=before.key)
    screen.undo()
    assert (screen.scene, road.encounters.kept().count()) == (before, 2)
    screen.redo()
    assert road.encounters.kept().get(name="Between encounters").state == "ended"


def test_undo_takes_an_ended_scene_out_of_the_bin(screen, road, toll_gate):
    running.end(toll_gate)
    act_on(screen.client, toll_gate, "bin")
    screen.undo()
    assert road.encounters.kept().get(name="The Toll Gate").state == "running"


def test_undo_stops_at_a_scene_that_is_deleted_for_good(screen, toll_gate):
    screen.give("next_round")
    running.end(toll_gate)
    toll_gate.delete()
    assert screen.undo().status_code == 422
    screen.give("next_round")
    assert [screen.undo().status_code for _ in range(2)] == [200, 422]
