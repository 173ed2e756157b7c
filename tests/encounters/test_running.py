from datetime import timedelta

from django.utils import timezone

from encounters import preparing, running
from encounters.models import Table
from tests.encounters.places import Place, act_on, text_of


def test_the_next_scene_keeps_characters_wounds_and_spent_stances(
    screen, gm_client, toll_gate, ambush
):
    screen.give("change_hp", figures=[screen.key("Ilse")], amount=2)
    screen.give("use_stance", figure=screen.key("Brannoch"))
    screen.give("set_numbers", figure=screen.key("Pip"), left={"clock": 1}, wounds=2)
    screen.give("add_condition", figures=[screen.key("Tam")], name="Cursed")
    screen.give("add_condition", figures=[screen.key("Tam")], name="Dazed", rounds=9)
    act_on(gm_client, toll_gate, "end")
    act_on(gm_client, ambush, "start")
    assert (screen.scene.title, screen.scene.round) == ("The Ambush", 1)
    assert screen.names() == ["Ilse", "Corvin", "Maud", "Tam", "Brannoch", "Pip", "Old Wenna"]
    assert (screen.figure("Ilse").hp, screen.figure("Brannoch").lasting.stance_spent) == (7, True)
    assert (screen.figure("Pip").clock, screen.figure("Pip").lasting.wounds) == (1, 2)
    assert [it.name for it in screen.figure("Tam").lasting.conditions] == ["Cursed"]


def test_tags_rounds_and_rests_work_between_encounters(screen, ilse, gm_client, toll_gate):
    act_on(gm_client, toll_gate, "end")
    ilse.give("use_stance", figure=ilse.key("Brannoch"))
    screen.give("next_round")
    screen.give("rest")
    assert "Between encounters" in screen.sees()
    assert not screen.figure("Brannoch").lasting.stance_spent


def test_only_campaign_clocks_outlast_a_scene(screen, gm_client, toll_gate):
    screen.give("add_clock", name="Winter", lasts=True)
    act_on(gm_client, toll_gate, "pause")
    assert [clock.name for clock in screen.scene.clocks] == ["Winter"]
    screen.give("tick", clock=screen.key("Winter"), by=2)
    act_on(gm_client, toll_gate, "start")
    values = [(clock.name, clock.value) for clock in screen.scene.clocks]
    assert values == [("The gate closes", 6), ("Riders arrive", 0), ("Winter", 2)]


def test_a_paused_fight_resumes_identical_and_players_see_no_prep(
    screen, ilse, prep, gm_client, road, toll_gate, ambush
):
    screen.give("next_round")
    screen.give("next_round")
    screen.give("engage", figure=screen.key("Brannoch"), targets=[screen.key("Toll Knight")])
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    fight = screen.scene.model_dump(exclude={"key"})
    act_on(gm_client, toll_gate, "pause")
    between = ilse.board()

    prep.give("add", text="Toll Knight")
    act_on(gm_client, ambush, "rehearse")
    table = ambush.tables.get(kind="rehearsal")
    rehearsal = Place(gm_client, f"{prep.path}rehearsal/", table)
    rehearsal.give("reveal", figures=[rehearsal.key("Toll Knight")])
    rehearsal.give(
        "change_hp", figures=[rehearsal.key("Ilse"), rehearsal.key("Toll Knight")], amount=9
    )
    assert rehearsal.figure("Ilse").hp == 0
    assert ilse.board() == between

    act_on(gm_client, toll_gate, "start")
    assert screen.scene.model_dump(exclude={"key"}) == fight


def test_a_restart_puts_everything_back_as_the_scene_began(screen, prep, gm_client, road, ambush):
    prep.give("add_reminder", text="The bridge gives way", round=2)
    prep.give("add_clock", name="Arrows", segments=None, value=12)
    prep.give("add", text="2 bandits")
    act_on(gm_client, ambush, "start")
    opening = screen.scene.model_dump(exclude={"key"})
    screen.give("tick", clock=screen.key("Arrows"), by=-5)
    screen.give("add", text="Toll Knight")
    screen.give("change_hp", figures=[screen.key("Ilse"), screen.key("Toll Knight")], amount=3)
    screen.give("reveal", figures=[screen.key("Bandit A")])
    screen.give("join_party", figure=screen.key("Bandit"))
    assert "Reminder: The bridge gives way" in screen.give("next_round")
    act_on(gm_client, ambush, "restart")
    assert screen.scene.model_dump(exclude={"key"}) == opening
    assert road.npcs.get(name="Toll Knight").lasting.keys() == {"met", "nights", "last_seen"}


def test_a_restart_can_be_undone(screen, gm_client, toll_gate):
    screen.give("change_hp", figures=[screen.key("Ilse")], amount=3)
    screen.give("next_round")
    played = screen.scene
    act_on(gm_client, toll_gate, "restart")
    screen.undo()
    assert screen.scene == played


def test_starting_another_encounter_pauses_this_one(gm_client, toll_gate, ambush):
    act_on(gm_client, ambush, "start")
    toll_gate.refresh_from_db()
    assert toll_gate.state == "paused"


def test_what_was_added_between_encounters_is_kept_when_one_starts(
    screen, gm_client, road, toll_gate, ambush
):
    act_on(gm_client, toll_gate, "end")
    screen.give("add", text="ferryman")
    act_on(gm_client, ambush, "start")
    act_on(gm_client, road.encounters.get(name="Between encounters", state="paused"), "start")
    assert "Ferryman" in screen.names()


def test_an_improvised_scene_takes_up_what_is_on_the_table(screen, gm_client, toll_gate):
    act_on(gm_client, toll_gate, "end")
    screen.give("add", text="ferryman")
    screen.post("scenes/improvise", name="The Crossing")
    assert (screen.scene.title, screen.names()[-1]) == ("The Crossing", "Ferryman")


def test_ending_the_unnamed_scene_clears_the_table_and_loses_nothing(
    screen, gm_client, road, toll_gate
):
    act_on(gm_client, toll_gate, "end")
    screen.give("add", text="ferryman")
    screen.post("scenes/end", scene=screen.scene.key)
    assert "Ferryman" not in screen.names()
    assert "Ferryman" in gm_client.get(f"{screen.path}encounters/").text


def test_an_ended_encounter_keeps_a_copy_of_an_npc_who_is_gone(screen, gm_client, road, toll_gate):
    act_on(gm_client, toll_gate, "end")
    road.npcs.filter(name="Toll Knight").delete()
    act_on(gm_client, toll_gate, "start")
    assert (screen.figure("Toll Knight").kind, screen.figure("Toll Knight").level) == ("extra", 3)


def test_ending_twice_says_that_it_is_over(gm_client, toll_gate):
    act_on(gm_client, toll_gate, "end")
    assert "The Toll Gate is not running." in text_of(act_on(gm_client, toll_gate, "end"))


def test_a_game_night_begins_after_six_quiet_hours_or_when_the_gm_says(screen, road):
    for quiet, nights in ((timedelta(hours=5, minutes=59), 1), (timedelta(hours=6, minutes=1), 2)):
        Table.objects.update(moved_at=timezone.now() - quiet)
        screen.give("next_round")
        assert road.nights.count() == nights
    screen.post("scenes/night")
    screen.give("next_round")
    assert [entry.night.number for entry in screen.table.entries.all()] == [1, 1, 2, 3]


def test_a_scene_starts_as_it_was_prepared_and_keeps_its_mode_until_it_is_restarted(
    screen, gm_client, toll_gate, ambush
):
    act_on(gm_client, ambush, "start")
    assert not screen.scene.is_fight
    screen.give("set_fight")
    act_on(gm_client, ambush, "end")
    assert not screen.scene.is_fight
    screen.give("next_round")
    act_on(gm_client, ambush, "start")
    assert screen.scene.is_fight
    act_on(gm_client, ambush, "restart")
    assert not screen.scene.is_fight
    act_on(gm_client, toll_gate, "start")
    screen.give("set_fight", on=False)
    running.start(preparing.duplicate(toll_gate))
    assert screen.scene.is_fight
