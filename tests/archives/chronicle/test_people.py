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
