import pytest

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
        "Toll Knight Appearances The InnGame night 1 Toll Knight appears. "
        "The Toll GateGame night 1 Toll Knight, Guard 1, Guard 2 and Duke Aldemar appear. "
        "Toll Knight flees."
    )


def test_lines_from_before_they_were_kept_are_listed_and_no_look_alikes(screen, road):
    screen.give("add_condition", figures=[screen.key("Guard 1")], name="Muddy")
    running.improvise(road, "The Inn")
    screen.give("add", text="guard")
    screen.give("add_condition", figures=[screen.key("Guard")], name="Sleepy")
    screen.give("add", text="guard")
    screen.give("add_condition", figures=[screen.key("Guard 2")], name="Drunk")
    screen.give("rename", figure=screen.key("Guard 1"), name="Hob")
    screen.give("keep", figure=screen.key("Hob"))
    listed = appearances(screen, road, "Hob")
    assert [it in listed for it in ("Sleepy", "Guard 1 is now Hob")] == [True, True]
    assert [it in listed for it in ("Drunk", "Muddy")] == [False, False]


def test_a_kept_guard_is_not_every_scenes_guard(screen, road):
    screen.give("keep", figure=screen.key("Guard 1"))
    running.improvise(road, "The Inn")
    screen.give("add", text="2 guards")
    screen.give("add_condition", figures=[screen.key("Guard 1")], name="Sleepy")
    assert "The Inn" not in appearances(screen, road, "Guard 1")
    assert "The Toll Gate" in appearances(screen, road, "Guard 1")


@pytest.mark.parametrize(
    ("name", "text", "is_listed"),
    [
        ("Mother Sédge", "They ask after mother sedge’s boat.", True),
        ("Will", "Will, at last, arrives.", True),
        ("Will", "They will go, says Willa.", False),
        ("Odo (the Elder)", "Odo (the Elder) coughs.", True),
        ("Odo", "A veiled woman watches.", True),
    ],
)
def test_a_written_line_names_them_by_name_or_alias(screen, road, name, text, is_listed):
    screen.give("narrate", text=text)
    road.npcs.create(name=name, alias="Veiled woman")
    assert (text in appearances(screen, road, name)) == is_listed


def test_a_name_within_someone_elses_is_not_theirs(screen, road):
    screen.give("set_fate", figures=[screen.key("Toll Knight")], fate="fled")
    road.npcs.create(name="Knight")
    assert "The log does not name Knight yet" in appearances(screen, road, "Knight")


def test_a_long_scene_shows_what_mattered_and_folds_all_the_lines(screen, road):
    knight = screen.key("Toll Knight")
    for name in "ABCDEF":
        screen.give("add_condition", figures=[knight], name=name)
    screen.give("remember", figure=knight, text="Lost a glove.")
    brief, _, folded = appearances(screen, road, "Toll Knight").partition("All 8 lines")
    assert brief.endswith("Game night 1 Toll Knight remembers: Lost a glove. secret ")
    assert folded.count("Toll Knight") == 8


def decide(screen, npc, fate):
    screen.post(f"chronicle/people/{npc.key}/fate", fate=fate)


def test_a_fate_decided_on_the_roster_is_a_secret_line_in_their_history(screen, ilse, road):
    odo, seen = road.npcs.create(name="Odo", lasting={"met": True}), ilse.board()
    for _ in range(2):
        decide(screen, odo, "dead")
    assert appearances(screen, road, "Odo").endswith("Odo is dead. secret")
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


def test_a_note_with_their_key_in_other_letters_does_not_link_to_them(screen, road):
    odo = road.npcs.create(name="Odo", key="odo")
    road.npcs.create(name="Hob", private_notes="Signs his letters @ODO.")
    assert "Nothing yet" in read(screen, f"chronicle/links/{odo.key}/")
