import pytest

from rulebook.demiurge.commands.reactions import RollAttitude
from rulebook.demiurge.grammar import is_plural
from tests.rulebook.demiurge.world import WorldTable

MANY = ("The wolves", "Bandits", "The Red Cloaks", "Men at arms", "3 Guards", "Oda and Wren")
ONE = ("A band of poachers", "Silas", "James", "Captain Briggs", "The abbess", "Guard 2", "An omen")


@pytest.mark.parametrize("name", [*MANY, *ONE, "The mood of the townsfolk", "Carmen", "?", ","])
def test_a_name_is_one_or_many(name):
    assert is_plural(name) is (name in MANY)


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ([4, 6], "The wolves get ready to close in."),
        ([1], "The wolves draw off, and are now far."),
        ([3, 4], "The wolves taunt the party or demand a ransom."),
        ([2, 1], "The wolves try to bring a bane into play, but fail."),
    ],
)
def test_the_verb_agrees_with_many(dice, said):
    assert WorldTable().entity("The wolves").turn(*dice) == [said]


def test_so_it_does_for_an_aspect_a_reaction_and_joining_the_turn():
    table = WorldTable().aspect("The mists").entity("The wolves")
    assert str(table.log[-1]) == "The wolves take part in the world’s turn"
    assert table.turn(3, 6)[0] == "The mists stay as they are."
    assert table.play(RollAttitude(who=table.world.entities[0].key), dice=[1, 1]) == [
        "The wolves are calm and eager to help: likely a Friend."
    ]


def test_a_bane_is_named_when_it_comes_and_when_it_goes():
    table = WorldTable(banes=["Mud"]).entity("Oda", "friend")
    assert str(table.log[0]) == "New bane: Mud"
    assert table.turn(5, 4) == ["Oda lifts a bane, perhaps “Mud”."]
    assert table.decide(0, "Mud") == ["Bane lifted: Mud"]
