from rulebook.core.commands.adding import Add
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.conditions import AddCondition, EndCondition
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.secrecy import Hide
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, PLAYERS, WATCHER
from rulebook.core.view.crowds import Crowd
from rulebook.core.view.menus import menu
from tests.rulebook.monkey import buttons, command
from tests.rulebook.table import Table


def with_guards(count):
    table = Table()
    for number in range(1, count + 1):
        table.add(f"g{number}", kind="extra")
        table[f"g{number}"].profile.name = "Guard"
    table.scene.number_copies()
    return table


def headings(table, by=PLAYERS):
    return [it.title if isinstance(it, Crowd) else it.name for it in table.board(by).opposition]


def test_six_look_alikes_are_a_crowd_and_five_are_not():
    table = with_guards(6)
    table.add("Captain")
    assert headings(table) == ["Guard × 6", "Captain"]
    table.play(Remove(figures=["g2"]))
    assert headings(table) == ["Guard 1", "Guard 3", "Guard 4", "Guard 5", "Guard 6", "Captain"]


def test_a_crowd_counts_its_members_states_and_conditions():
    table = with_guards(7)
    table.play(SetFate(figures=["g6", "g7"], fate="fled"))
    table.play(AddCondition(figures=["g1", "g2", "g3"], name="Prone"))
    assert table.board().opposition[0].tally == "5 unhurt · 2 fled · 3 prone"


def test_a_crowd_keeps_its_key_when_its_first_member_leaves():
    table = with_guards(7)
    before = table.board().opposition[0].key
    table.play(Remove(figures=["g1"]))
    assert table.board().opposition[0].key == before


def test_a_hidden_figure_is_neither_counted_for_players_nor_splits_their_crowd():
    table = with_guards(3)
    table.add("Assassin", hidden=True)
    table.play(Add(text="4 guards"), dice=Dice(1))
    table.play(Hide(figures=["g1"]))
    assert headings(table) == ["Guard × 6"]
    assert "hidden" not in table.board().opposition[0].tally


def test_someone_disguised_as_a_guard_is_one_of_the_crowd_to_players_alone():
    table = with_guards(6)
    table.add("Duke", alias="Guard")
    assert (headings(table), headings(table, GM)) == (["Guard × 7"], ["Guard × 6", "Duke"])


def test_only_a_players_phone_starts_with_it_folded():
    table = with_guards(6)
    folded = [table.board(by).opposition[0].folded for by in (PLAYERS, GM, WATCHER)]
    assert folded == [True, False, False]


def test_one_of_a_crowd_stands_for_the_rest_in_a_menu_so_that_others_have_room():
    table = with_guards(9)
    table.add("Captain")
    table.add("Pip", in_party=True, level=2)
    for by in (GM, "ilse"):
        row = [it.label for it in buttons(menu(table.sight(by), "pip")) if it.group == "Engage"]
        assert row == ["Guard 1", "Captain", "Engage…"]


def test_the_standing_can_be_selected_apart_once_some_have_fallen():
    table = with_guards(6)
    assert not table.board(GM).opposition[0].partly_fallen
    table.play(SetFate(figures=["g1"], fate="dead"))
    assert table.board(GM).opposition[0].partly_fallen


def test_a_condition_is_ended_for_several_at_once():
    table = with_guards(6)
    table.play(AddCondition(figures=["g1", "g2"], name="Prone"))
    (prone,) = EndCondition(figures=["g1", "g2", "g3"]).prompt(table.sight()).options
    told = table.play(command(table.ruleset, prone.value))
    assert told == ["Guard 1 is no longer Prone", "Guard 2 is no longer Prone"]
