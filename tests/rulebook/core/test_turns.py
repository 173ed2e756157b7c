import pytest

from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.initiative import OrderSides, RollInitiative, SetInitiative, SetOrder
from rulebook.core.commands.rounds import MarkActed, NextRound, NextTurn
from rulebook.core.commands.tags import UseTag
from rulebook.core.engine.move import GM
from rulebook.core.state.turns import up_now
from rulebook.core.view.menus import strip
from rulebook.osrplus.companions import UseStance
from tests.rulebook.table import Table


@pytest.fixture
def abc():
    """Order A, B, C, with B active."""
    table = Table(characters=(), turn_order="numeric")
    for name, initiative in (("C", 1), ("A", 9), ("B", 5)):
        table.add(name, initiative=initiative)
    table.play(NextTurn(up="a"))
    return table


def now(table):
    return table.scene.round, table.board(GM).turn


def test_removing_an_earlier_figure_leaves_the_turn_and_the_active_one_passes_it(abc):
    abc.play(Remove(figures=["a"]))
    assert now(abc) == (1, "B")
    abc.play(Remove(figures=["b"]))
    assert now(abc) == (1, "C")


def test_removing_the_last_while_active_advances_the_round_once(abc):
    abc.play(NextTurn(up="b"))
    abc.play(Remove(figures=["c"]))
    assert now(abc) == (2, "A")


def test_play_goes_on_with_everyone_removed(abc):
    abc.play(Remove(figures=["a", "b", "c"]))
    assert now(abc) == (1, "")
    assert abc.play(NextTurn()) == ["Round 2"]


def test_two_taps_on_next_turn_skip_nobody(abc):
    assert abc.refusal(NextTurn(up="a")) == "That turn is already over."


def test_the_fallen_are_skipped(abc):
    abc.play(SetFate(figures=["b"], fate="out"))
    assert now(abc) == (1, "C")


def rest_of_the_round(table):
    order, this_round = [], table.scene.round
    while table.scene.round == this_round:
        order.append(up_now(table.scene)[0].key)
        table.play(NextTurn(up=order[-1]))
    return "".join(order)


@pytest.mark.parametrize(
    ("changes", "order"),
    [
        ([("b", 1), ("d", 5)], "dcb"),
        ([("c", 20)], "cbd"),
        ([("a", 0)], "bcd"),
        ([("c", None), ("c", 7)], "cbd"),
    ],
)
def test_a_change_of_initiative_neither_costs_a_turn_nor_gives_one(abc, changes, order):
    abc["c"].initiative = 3
    abc.add("D", initiative=1)
    for key, initiative in changes:
        abc.play(SetInitiative(figure=key, initiative=initiative))
    assert rest_of_the_round(abc) == order


@pytest.mark.parametrize(("initiative", "order"), [(12, "dbc"), (3, "bdc")])
def test_a_newcomer_whose_place_has_gone_by_acts_at_once(abc, initiative, order):
    abc.play(SetInitiative(figure=abc.add("D"), initiative=initiative))
    assert rest_of_the_round(abc) == order


def test_rolling_initiative_after_someone_has_acted_costs_nobody_a_turn(table):
    table.play(MarkActed(figure="ilse"))
    table.play(SetOrder(order="numeric"))
    table.play(RollInitiative(), dice=[4])
    assert now(table) == (1, "Ogre")


def test_characters_win_ties_and_those_with_no_number_go_last():
    table = Table(characters=(), turn_order="numeric")
    table.add("Slug")
    table.add("Ogre", initiative=-1)
    table.add("Ilse", kind="character", initiative=-1)
    turns = []
    for key in ("ilse", "ogre", "slug"):
        turns += table.play(NextTurn(up=key))
    assert turns == ["Ilse has acted", "Ogre has acted", "Slug has acted", "Round 2"]


def test_with_no_initiative_one_key_ends_the_round_and_brings_back_tags_but_no_stance(table):
    table.play(UseStance(figure="pip"), "ilse")
    table.play(MarkActed(figure="ilse"), "ilse")
    table.play(NextRound())
    assert (table.scene.round, table["ilse"].acted) == (2, False)
    assert table.objection(UseTag(figure="pip", tag="Quick"), "ilse") == ""
    assert table.objection(UseStance(figure="pip"), "ilse") == "Pip’s stance is spent until a rest."


def test_a_player_marks_only_their_own_character_and_once(table):
    table.play(MarkActed(figure="ilse"), "ilse")
    assert table.refusal(MarkActed(figure="ilse"), "ilse") == "Ilse has already acted."
    assert table.refusal(MarkActed(figure="corvin"), "ilse") == (
        "You can only do that for your own character."
    )


def test_sides_roll_a_die_each_and_again_on_a_tie(table):
    table.play(SetOrder(order="sides"))
    assert table.play(OrderSides(), dice=[3, 3, 2, 5]) == ["The opposition goes first"]
    table.play(NextTurn(up="ogre"))
    assert now(table) == (1, "The party")
    table.play(NextTurn(up="ilse"))
    assert now(table) == (2, "The opposition")


def test_each_audience_is_told_who_comes_next_among_those_it_can_see(abc):
    abc.add("Assassin", initiative=3, hidden=True)
    assert abc.board(GM).next_up == "then Assassin, C"
    assert abc.board().next_up == "then C"


def test_a_long_name_gives_way_to_the_number_that_tells_copies_apart(abc):
    for key, initiative in (("first", 30), ("second", 29)):
        abc.add("Sergeant of the night watch", key=key, kind="extra", initiative=initiative)
    abc.play(NextRound())
    board = abc.board()
    assert (board.turn, board.next_up[:19]) == ("Sergeant of… 1", "then Sergeant of… 2")


def test_a_character_is_asked_for_an_initiative_until_they_have_one():
    table = Table(turn_order="numeric")

    def asked():
        on_card = [action.label for action in table.card("ilse", GM).actions]
        return on_card, strip(table.sight("ilse")).action.label

    assert asked() == (["Initiative…"], "Initiative…")
    table.play(SetInitiative(figure="ilse", initiative=4))
    assert asked() == ([], "I’ve acted")
