"""Reactions and initiative."""

import pytest

from rulebook.bx.reaction import Reaction
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import NextRound
from rulebook.core.engine.move import GM
from tests.rulebook.bx.dungeon import Delve, Dungeon
from tests.rulebook.monkey import buttons, front_page


def reactions(table, by=GM):
    cards = (table.card(it.key, by) for it in table.scene.figures[2:])
    return {it.key: fact.text for it in cards for fact in it.facts if "Reaction" in fact.text}


def test_a_reaction_stays_on_the_cards_of_those_it_was_rolled_for():
    table = Delve()
    table.goblins("AB")
    table.play(Reaction(), dice=[2, 2])
    table.monster("ogre")
    table.play(Reaction(), dice=[6, 6])
    hostile = "Reaction: hostile, and may attack"
    for command in (NextRound(), SetFight()):
        table.play(command)
        assert reactions(table) == {"a": hostile, "b": hostile, "ogre": "Reaction: friendly"}
        assert reactions(table, "ilse") == {}


def test_the_reaction_of_the_hidden_is_never_rolled_in_the_open(table):
    table.monster("ogre", hidden=True)
    table.play(Reaction(private=False), dice=[6, 6])
    assert table.players_got == []


@pytest.mark.parametrize("scene", [Delve, Dungeon], ids=["talk", "fight"])
def test_there_is_one_initiative_button(scene):
    table = scene()
    table.goblins()
    labels = [it.label for it in buttons(front_page(table.sight()))]
    assert [it for it in labels if "initiative" in it.lower()] == ["Roll initiative"]
