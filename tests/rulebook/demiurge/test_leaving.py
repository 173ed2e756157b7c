"""Someone who is gone leaves the table."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.health import ChangeHp
from rulebook.core.engine.move import PLAYERS
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.commands.turn import ShowResults
from rulebook.registry import SYSTEMS
from tests.rulebook.demiurge.world import WorldTable


def about_to_go(mode="gmless"):
    table = WorldTable(mode)
    table.add("Reeve")
    return table.entity("Reeve", distance="far")


def test_one_who_is_gone_leaves_the_table():
    table = about_to_go()
    assert table.turn(1) == ["Reeve retreats, and is gone.", "Reeve leaves the scene"]
    assert (table["reeve"], table.offers()) == (None, ())


def test_a_players_turn_sends_away_the_hidden_and_the_disguised_and_names_neither():
    table = WorldTable()
    table.add("Lurker", hidden=True)
    table.add("Duke", alias="A beggar")
    table.entity("Lurker", distance="far").play(AddEntity(figure="duke", distance="far"))
    table.turn(1, 1, by="ilse")
    assert (table["lurker"], table["duke"]) == (None, None)
    assert str(table.players_log[-1]) == "A beggar leaves the scene"
    assert not {"Lurker", "Duke"} & set(" ".join(map(str, table.players_log)).split())


def test_a_reroll_brings_them_back_as_they_were():
    table = WorldTable()
    table.stock(SYSTEMS["plain"].profile_type(name="Eel", sheet={"hp": 4}))
    table.play(Add(text="Eel"))
    key = table.scene.figures[-1].key
    table.play(ChangeHp(figures=[key]))
    table.entity("Eel", distance="far").turn(1)
    assert table.redo(0, 6) == "Eel comes closer, and is now near."
    assert table[key].hp == 3


def test_under_a_gm_they_stay_until_the_result_is_shown():
    table = about_to_go("gm")
    before = table.board(PLAYERS)
    table.turn(1)
    assert table.board(PLAYERS) == before
    table.play(ShowResults())
    assert table["reeve"] is None


def test_a_gm_can_take_them_off_without_showing_why():
    table = about_to_go("gm")
    table.turn(1)
    assert table.offers()[0].name == "Do they leave the scene?"
    assert table.decide(0) == ["Reeve leaves the scene"]
    assert table.redo(0, 6) == "Reeve comes closer, and is now near."
    assert table["reeve"].name == "Reeve"
