"""Look-alikes share an initiative, and stay together in the order."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.initiative import RollInitiative, SetInitiative
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, PLAYERS
from tests.rulebook.table import Table


def fight(*names, **house_rules):
    """Their keys are a, b, c…"""
    table = Table("plain", characters=(), turn_order="numeric", **house_rules)
    for key, name in zip("abcdefgh", names, strict=False):
        table.add(name, kind="extra", key=key)
    return table


def numbers(table):
    return [figure.initiative for figure in table.scene.figures]


def order(table, by):
    return [getattr(it, "title", it.key) for it in table.board(by).in_order]


def test_look_alikes_roll_once_and_stay_one_crowd_even_in_a_tie():
    table = fight("Guard", "Guard", "Wolf", "Guard", "Guard", "Rat", "Guard", "Guard")
    table.play(RollInitiative(), dice=[4, 4, 6])
    assert order(table, GM) == order(table, PLAYERS) == ["f", "Guard × 6", "c"]


def test_by_house_rule_each_rolls_its_own():
    table = fight("Guard", "Guard", shared_initiative=False)
    table.play(RollInitiative(), dice=[2, 5])
    assert numbers(table) == [2, 5]


def test_a_typed_number_goes_to_them_all_unless_one_is_set_apart():
    table = fight("Guard", "Guard", "Guard", "Wolf")
    table.play(SetInitiative(figure="b", initiative=9))
    table.play(SetInitiative(figure="c", initiative=2, together=False))
    table.play(SetInitiative(figure="a", initiative=12))
    assert numbers(table) == [12, 12, 2, None]


def test_a_newcomer_falls_in_with_its_kind_on_its_own_side():
    table = fight("Guard")
    table.play(RollInitiative(), dice=[4])
    for side in ("foe", "ally"):
        table.play(Add(text="Guard", side=side), dice=Dice(side))
    assert numbers(table) == [4, 4, None]


def test_someone_disguised_as_one_of_them_shares_it_too():
    table = fight("Guard")
    table.add("Duke", alias="Guard")
    table.play(RollInitiative(), dice=[4])
    assert numbers(table) == [4, 4]


def test_a_hidden_look_alike_neither_lends_a_number_nor_moves_anyone():
    table = fight("Guard", "Wolf")
    table["a"].hidden = True
    table.play(RollInitiative(), dice=[4, 4])
    table.play(Add(text="Guard", side="foe"), dice=Dice(1))
    assert numbers(table) == [4, 4, None]
    newcomer = table.scene.figures[-1].key
    table.play(SetInitiative(figure=newcomer, initiative=4))
    assert order(table, GM) == ["b", "a", newcomer]
