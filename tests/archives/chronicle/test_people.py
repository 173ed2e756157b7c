from encounters import running
from tests.archives.chronicle.pages import read


def appearances(screen, road, name):
    return read(screen, f"chronicle/people/{road.npcs.get(name=name).key}/")


def test_an_npcs_scenes_are_listed_newest_first_with_what_became_of_them(screen, road):
    screen.give("set_fate", figures=[screen.key("Toll Knight")], fate="fled")
    screen.give("set_fate", figures=[screen.key("Guard 1")], fate="dead")
    running.improvise(road, "The Inn")
    screen.give("add", text="Toll Knight")
    assert appearances(screen, road, "Toll Knight") == (
        "Toll Knight Appearances The InnGame night 1 · named in 1 move "
        "The Toll GateGame night 1 · named in 2 moves Toll Knight flees."
    )


def decide(screen, npc, fate):
    screen.post(f"chronicle/people/{npc.key}/fate", fate=fate)


def test_a_fate_decided_on_the_roster_is_a_secret_line_in_their_history(screen, ilse, road):
    odo, seen = road.npcs.create(name="Odo", lasting={"met": True}), ilse.board()
    for _ in range(2):
        decide(screen, odo, "dead")
    assert appearances(screen, road, "Odo").endswith("named in 1 move Odo is dead. secret")
    assert ilse.board() == seen
    assert "Odo" not in read(ilse, "search/", q="dead")


def test_undo_at_the_table_passes_that_line_by(screen, road):
    screen.give("next_round")
    decide(screen, road.npcs.create(name="Odo"), "fled")
    screen.undo()
    assert (screen.scene.round, road.npcs.get(name="Odo").lasting) == (1, {"fate": "fled"})


def test_for_someone_on_the_table_it_is_a_move_there(screen, ilse, road):
    decide(screen, road.npcs.get(name="Toll Knight"), "fled")
    assert "Toll Knight flees" in ilse.sees()
    screen.undo()
    assert screen.figure("Toll Knight").in_action


def test_an_undone_appearance_does_not_count(screen, ilse, road):
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    screen.undo()
    assert "The log does not name Pip yet" in appearances(screen, road, "Pip")


def test_the_spotlight_counts_calls_less_those_given_back_and_lists_the_idle(screen, ilse, maud):
    pip = screen.key("Pip")
    maud.give("use_tag", figure=pip, tag="Light Fingers")
    screen.give("veto", figure=pip)
    ilse.give("use_tag", figure=pip, tag="Light Fingers")
    ilse.give("use_tag", figure=screen.key("Brannoch"), tag="Stubborn as a Mule")
    assert read(screen, "chronicle/").endswith(
        "Calls that each character made Ilse 2 Corvin 0 Maud 0 Tam 0 "
        "Calls on each companion Brannoch 1 Pip 1 Old Wenna 0"
    )
    assert "spotlight" not in read(ilse, "chronicle/")
