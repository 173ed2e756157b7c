from rulebook.core.engine.move import GM
from rulebook.core.state.profile import Profile
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.commands.reactions import RollAttitude
from tests.rulebook.demiurge.world import WorldTable


def test_an_empty_world_comes_first_on_the_board_until_it_has_taken_a_turn():
    table = WorldTable()
    first = table.board(GM).panels[0]
    assert [it.label for it in first.actions] == ["New aspect", "New entity"]
    table.aspect("The rain").turn(3)
    assert table.board(GM).panels[0].key == "worlds-turn"


def test_a_roster_npc_who_is_far_away_takes_part_only_once():
    table = WorldTable()
    table.stock(Profile(name="Oda"), "npc")
    table.entity("Oda")
    assert table.refusal(AddEntity(name="oda")) == "Oda already takes part in the world’s turn."


def test_a_reaction_that_the_roster_could_not_keep_says_so_on_its_button():
    table = WorldTable()
    table.stock(Profile(name="Oda"), "npc")
    table.entity("Oda").add("Reeve")
    options = RollAttitude().prompt(table.sight()).options
    assert [(it.label, it.refusal[:21]) for it in options] == [
        ("Reeve to Oda", ""),
        ("Oda to Reeve", "Add the one who react"),
    ]
