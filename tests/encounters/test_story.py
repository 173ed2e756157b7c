"""A table with no GM, over HTTP: going GM-less, and players' undo."""

import pytest

from tests.campaign.test_addons import choose
from tests.encounters.places import text_of
from tests.everywhere.test_old_browsers import NEW_JAVASCRIPT, too_new
from tests.serving import CHECKOUT

NOT_FROM_HERE = "Nothing was undone. Only the GM’s screen can go back from here."


@pytest.fixture
def gmless(gm_client, road):
    choose(gm_client, road, "gmless")


def test_only_a_table_with_a_story_loads_its_files(gm_client, road, ilse, tv):
    assert "story." not in ilse.page().text
    choose(gm_client, road, "gmless")
    assert "story.css" in ilse.page().text
    assert "story." not in tv.page().text


def test_those_files_use_nothing_that_an_old_phone_lacks():
    assert too_new((CHECKOUT / "static/story.css").read_text()) == set()
    assert NEW_JAVASCRIPT.findall((CHECKOUT / "static/story.js").read_text()) == []


def test_going_gmless_leads_to_the_table_which_asks_what_may_open(gm_client, road, screen, ilse):
    choose(gm_client, road, "gm")
    screen.give("add_entity", name="The Margrave")
    assert choose(gm_client, road, "gmless").url == screen.path
    assert "Open the world to the players? The Margrave (Foe, near)" in screen.sees()
    assert "The Margrave" not in ilse.sees()


def test_players_undo_the_last_move_if_it_was_public(gmless, screen, ilse):
    screen.give("narrate", text="A bell tolls.")
    assert text_of(ilse.undo()) == "Undone: A bell tolls."
    assert "A bell tolls." not in ilse.sees()
    assert screen.redo().status_code == 200


def test_a_secret_move_changes_nothing_for_players_and_stops_their_undo(gmless, screen, ilse):
    ilse.give("narrate", text="I knock.")
    before, knock = ilse.board(), ilse.table.entries.last()
    screen.give("narrate", text="The Duke listens.", secret=True)
    assert ilse.board() == before
    assert text_of(ilse.post("undo", entry=knock.key)).startswith(NOT_FROM_HERE)
    assert text_of(ilse.undo()).startswith(NOT_FROM_HERE)
    assert screen.log()[-2:] == ["Ilse: I knock.", "The Duke listens."]


def test_an_undo_is_told_in_the_words_that_players_had(gmless, screen, ilse):
    screen.give("add", text="Duke Varn")
    screen.give("set_alias", figure=screen.key("Duke Varn"), alias="A beggar")
    screen.give("add_entity", figure=screen.scene.figures[-1].key)
    assert text_of(ilse.undo()) == "Undone: A beggar takes part in the world’s turn"


def test_players_cannot_undo_a_change_of_scene(gmless, gm_client, toll_gate, ilse):
    gm_client.post(f"{toll_gate.get_absolute_url()}end/")
    assert text_of(ilse.undo()).startswith(NOT_FROM_HERE)


def test_a_watcher_cannot_undo_nor_a_player_whose_moves_need_approving(gmless, road, ilse, tv):
    ilse.give("narrate", text="I knock.")
    assert tv.undo().status_code == 403
    road.asks_approval = True
    road.save()
    assert (ilse.undo().status_code, 'id="undo"' in ilse.board()) == (403, False)
