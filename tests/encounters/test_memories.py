import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from encounters import preparing, running
from npcs.models import Memory
from rulebook.core import limits
from tests.encounters.places import Place, text_of

BOAT = "Promised Ilse a boat."


def remember(place, text=BOAT, name="Toll Knight", **marks):
    return place.give("remember", figure=place.key(name), text=text, **marks)


def tick(place, memory):
    return place.send("tick_promise", figure=place.key(memory.npc.name), memory=memory.key)


def panel(place, name="Toll Knight"):
    return text_of(place.post("open", _command=place.key(name)))


def meet_again(screen, road, name="Toll Knight"):
    running.improvise(road, "The Inn")
    screen.give("add", text=name, side="neutral")


def correct(memory):
    memory.text = "Promised Ilse a barge."
    memory.save()


@pytest.fixture
def knight(road):
    return road.npcs.get(name="Toll Knight")


@pytest.fixture
def promise(road, knight):
    return knight.memories.create(campaign=road, text=BOAT, is_promise=True, is_open=True)


def test_a_memory_is_logged_dated_and_kept_out_of_the_scene(screen, knight):
    assert remember(screen).startswith(f"Toll Knight remembers: {BOAT}")
    assert list(knight.memories.values_list("text", "night", "is_known")) == [(BOAT, 1, False)]
    assert BOAT not in str(screen.table.scene)


def test_it_is_on_their_card_in_a_later_scene_with_when_they_were_last_met(screen, road):
    remember(screen)
    running.begin_night(road)
    meet_again(screen, road)
    assert "last met night 1" in screen.sees()
    assert f"Remembers {BOAT} night 1" in screen.sees()


def test_a_second_scene_on_their_first_night_does_not_say_last_met(screen, road):
    meet_again(screen, road)
    assert "last met" not in screen.sees()


def test_closing_last_weeks_scene_is_no_meeting(screen, road, knight, toll_gate):
    running.begin_night(road)
    running.end(toll_gate)
    knight.refresh_from_db()
    assert knight.lasting["nights"] == [1]


def test_a_night_behind_the_screen_takes_no_number(screen, road, knight):
    running.begin_night(road)
    screen.give("roll", private=True)
    running.begin_night(road)
    remember(screen)
    assert (screen.table.night.number, knight.memories.get().night) == (3, 2)


def test_an_open_promise_comes_before_a_later_memory_until_it_is_ticked_off(screen, road, promise):
    remember(screen, "Laughed at the prayer.")
    meet_again(screen, road)
    assert f"Open promise {BOAT}" in screen.sees()
    assert f"Remembers {BOAT} ☐ open Laughed at the prayer. night 1" in panel(screen)
    tick(screen, promise)
    assert "Remembers Laughed at the prayer." in screen.sees()
    assert f"{BOAT} ☑ done" in panel(screen)
    assert "already ticked off" in text_of(tick(screen, promise))


def test_the_panel_has_the_latest_few_and_a_link_to_the_rest(screen):
    for text in ("First.", "Second.", "Third.", "Fourth."):
        remember(screen, text)
    assert "Fourth. night 1 Third. night 1 Second. night 1 All their memories" in panel(screen)


def test_undo_and_redo_reach_a_memory_and_a_tick(screen, knight):
    remember(screen, promise=True)
    tick(screen, knight.memories.get())
    states = []
    for step in (screen.undo, screen.undo, screen.redo, screen.redo):
        step()
        states.append(list(knight.memories.values_list("is_open", flat=True)))
    assert states == [[True], [], [True], [False]]


def test_one_that_has_been_edited_survives_undo_and_is_not_doubled_by_redo(screen, knight):
    remember(screen)
    correct(knight.memories.get())
    for step in (screen.undo, screen.redo, screen.undo):
        step()
        assert str(knight.memories.get()) == "Promised Ilse a barge."


def test_redo_does_not_bring_back_one_that_was_struck_out(screen, knight):
    remember(screen)
    knight.memories.get().bin()
    screen.undo()
    screen.redo()
    assert not knight.memories.exists()


def test_restart_takes_back_all_but_the_edited_and_can_be_undone(screen, toll_gate, promise):
    def memories():
        return list(promise.npc.memories.order_by("pk").values_list("text", "is_open"))

    tick(screen, promise)
    remember(screen, "Edited.")
    correct(Memory.objects.get(text="Edited."))
    remember(screen, "Untouched.")
    running.restart(toll_gate)
    assert memories() == [(BOAT, True), ("Promised Ilse a barge.", False)]
    screen.undo()
    assert memories() == [(BOAT, False), ("Promised Ilse a barge.", False), ("Untouched.", False)]


def test_a_kind_of_row_can_be_left_alone_by_restart(screen, toll_gate, knight, monkeypatch):
    monkeypatch.setattr(Memory, "RESTARTS", False)
    remember(screen)
    running.restart(toll_gate)
    assert knight.memories.exists()


def test_remembering_an_extra_keeps_them_and_undo_lets_them_go(screen, road):
    remember(screen, name="Guard 1")
    assert str(road.npcs.kept().get(name="Guard 1").memories.get()) == BOAT
    screen.undo()
    assert not road.npcs.kept().filter(name="Guard 1").exists()
    screen.redo()
    assert BOAT in panel(screen, "Guard 1")


def test_an_extra_whose_memory_was_edited_stays_on_the_roster(screen, road, toll_gate):
    remember(screen, name="Guard 1")
    correct(Memory.objects.get(text=BOAT))
    running.restart(toll_gate)
    assert road.npcs.kept().get(name="Guard 1").memories.count() == 1


def test_a_rehearsal_reads_memories_and_writes_none(screen, road, toll_gate, promise):
    preparing.rehearse(toll_gate)
    table = toll_gate.tables.get(kind="rehearsal")
    rehearsal = Place(screen.client, f"{toll_gate.get_absolute_url()}rehearsal/", table)
    assert BOAT in panel(rehearsal)
    remember(rehearsal, "Only practice.")
    assert tick(rehearsal, promise).status_code == 200
    assert list(promise.npc.memories.values_list("text", "is_open")) == [(BOAT, True)]


def test_prep_shows_memories_and_takes_none(prep, promise):
    prep.give("add", text="Toll Knight")
    assert f"Open promise {BOAT}" in prep.sees()
    assert 'placeholder="Remember…"' not in prep.post("open", _command=prep.key("Toll Knight")).text
    assert "Start the encounter first" in text_of(tick(prep, promise))


def test_players_are_told_only_of_a_known_memory(screen, ilse):
    before = ilse.board()
    remember(screen, "A secret.", promise=True)
    tick(screen, Memory.objects.get(text="A secret."))
    assert ilse.board() == before
    remember(screen, known=True)
    assert BOAT in ilse.sees()


@pytest.mark.parametrize("name", ["Duke Aldemar", "Crossbow on the roof"])
def test_nothing_is_made_known_of_someone_masked_or_hidden(screen, name):
    assert "Players know it" not in panel(screen, name)
    refusal = screen.send("remember", figure=screen.key(name), text=BOAT, known=True)
    assert "real name" in text_of(refusal)


def test_a_player_remembers_nothing(ilse):
    assert ilse.send("remember", figure=ilse.key("Pip"), text=BOAT).status_code == 403


def test_a_promise_is_ticked_off_only_for_its_own_person(screen, promise):
    assert (
        screen.send("tick_promise", figure=screen.key("Pip"), memory=promise.key).status_code == 422
    )


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        ("MEMORIES", "One person has 1 memories"),
        ("CAMPAIGN_MEMORIES", "A campaign holds 1 memories"),
    ],
)
def test_one_too_many_is_refused(screen, promise, monkeypatch, limit, refusal):
    monkeypatch.setattr(limits, limit, 1)
    answer = screen.send("remember", figure=screen.key("Toll Knight"), text="More.")
    assert text_of(answer).startswith(refusal)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plans")
def test_a_board_takes_one_query_for_memories_and_reads_only_those_it_shows(screen, road):
    for name in ("Toll Knight", "Pip", "Guard 1"):
        remember(screen, name=name)
    screen.give("set_fight", on=False)
    with CaptureQueriesContext(connection) as queries:
        assert screen.sees().count(f"Remembers {BOAT}") == 3
    [sql] = [it["sql"] for it in queries if "npcs_memory" in it["sql"]]
    steps = [step for *_, step in connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}")]
    assert any("memory_foremost (npc_id=?)" in step for step in steps)
    assert [step for step in steps if "SCAN" in step or "TEMP B-TREE" in step] == []
