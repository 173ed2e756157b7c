from rulebook.core.commands.arrivals import Add, Remove
from rulebook.core.commands.conditions import AddCondition
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.secrecy import Hide
from rulebook.core.dice import Dice
from rulebook.core.move import GM, PLAYERS, WATCHER
from rulebook.core.view.crowds import Crowd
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
