import pytest

from tests.archives.chronicle.pages import read
from tests.encounters.places import text_of
from tests.npcs.roster_pages import reloaded, url


@pytest.fixture
def clue(gm_client, town):
    thread = gm_client.post(url("threads", town), {"name": "Who drowned the town?"})
    gm_client.post(thread.url, {"text": "The sluice was opened by hand."})
    return town.clues.get()


@pytest.mark.parametrize("is_fight", [False, True])
def test_an_open_clue_is_at_hand_and_ticking_it_is_a_move(screen, ysolde, clue, is_fight):
    screen.send("set_fight", on=is_fight)
    assert screen.scene.is_fight == is_fight
    assert clue.text in screen.board()
    assert clue.text not in ysolde.sees()
    screen.give("tick_clue", clue=clue.key)
    assert f"Found out: {clue.text}" in ysolde.sees()
    assert "drowned" not in ysolde.sees()
    assert "Who drowned the town? 1 of 1 found" in read(screen, "tonight/")
    assert "ticked off already" in text_of(screen.send("tick_clue", clue=clue.key))
    screen.undo()
    assert not reloaded(clue).is_found


def test_a_closed_thread_has_no_clues_at_the_table(screen, town, clue):
    town.threads.update(is_closed=True)
    assert clue.text not in screen.board()


def test_a_thread_goes_to_the_bin_and_comes_back_whole(screen, clue):
    screen.post(f"bin/thread/{clue.thread.key}")
    assert clue.text not in screen.board()
    screen.post(f"bin/thread/{clue.thread.key}/restore")
    assert clue.text in screen.board()


def test_a_box_in_the_notes_is_ticked_and_nothing_else_changes(screen):
    screen.give("set_notes", notes="- [ ] The bell\n- [ ] The *bell*\n\nNot one: [ ]")
    assert screen.board().count('aria-label="Tick off: The') == 2
    screen.give("tick_box", at=1, label="The *bell*")
    assert screen.scene.notes == "- [ ] The bell\n- [x] The *bell*\n\nNot one: [ ]"


def test_a_box_is_not_ticked_once_the_notes_have_changed(screen):
    screen.give("set_notes", notes="- [ ] The gong")
    assert "The notes have changed" in text_of(screen.send("tick_box", at=0, label="The bell"))
    assert screen.scene.notes == "- [ ] The gong"
