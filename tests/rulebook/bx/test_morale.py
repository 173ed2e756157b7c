import pytest

from rulebook.bx.morale import CheckMorale, Rally, WaiveMorale
from rulebook.bx.reaction import Reaction
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.scenes import End, Reopen
from rulebook.core.engine.move import GM


def due(table):
    return [card.facts[0].text for panel in table.board(GM).panels for card in panel.cards]


@pytest.mark.parametrize(
    ("faces", "modifier", "told"),
    [
        ([1, 2], -2, "they attack"),
        ([2, 3], 0, "hostile, and may attack"),
        ([2, 3], 1, "unsure what to do"),
        ([6, 5], 0, "indifferent, and may bargain"),
        ([6, 6], 0, "friendly"),
    ],
)
def test_a_reaction_is_2d6_on_the_table_and_private_by_default(table, faces, modifier, told):
    assert table.play(Reaction(modifier=modifier), dice=faces) == [f"Reaction: {told}"]
    assert table.players_got == []


def test_checks_are_listed_by_side_whatever_order_they_were_stored_in(table):
    table.goblins("A")
    table.scene.morale_due = dict.fromkeys(["ally", "foe"], "first death")
    assert due(table) == [
        "First death among the opposition",
        "First death among the party’s allies",
    ]


def test_a_check_is_suggested_at_the_first_death_and_when_half_are_down(table):
    table.goblins("ABCDEF")
    table.slay("a")
    assert due(table) == ["First death among the opposition"]
    table.play(WaiveMorale(side="foe"))
    table.slay("b")
    table.play(Remove(figures=["a", "b"]))
    assert due(table) == []
    table.slay("c")
    assert due(table) == ["Half down among the opposition"]
    assert table.board().panels == ()
    assert table.play(CheckMorale(figures=["d", "e"]), dice=[3, 4]) == ["D and E fight on"]
    assert (table.detail, due(table)) == ("3 + 4 = 7 against morale 7", [])


def test_a_second_fight_in_one_scene_has_its_own_first_death(table):
    table.slay(*table.goblins())
    table.slay(table.goblins("WXYZ")[0])
    assert due(table) == ["First death among the opposition"]


def test_one_roll_serves_a_side_and_each_compares_its_own_morale(table):
    figures = [table.monster(it) for it in ("goblin", "bugbear", "skeleton")]
    told = table.play(CheckMorale(figures=figures, modifier=2), dice=[3, 3])
    assert told == ["Goblin turns to flee", "Bugbear fights on", "Skeleton fights on"]
    assert [it.text for it in table.card("goblin").facts] == [
        "Tunnel scavenger",
        "Unhurt",
        "Fleeing",
    ]


def test_morale_12_never_breaks_and_2_always_does(table):
    skeleton = [table.monster("skeleton")]
    assert table.play(CheckMorale(figures=skeleton, modifier=2), dice=[6, 6])[0].endswith("on")
    assert table.play(CheckMorale(figures=skeleton, score=2), dice=[1, 1])[0].endswith("flee")


def test_the_merchant_needs_a_morale_typed(table):
    figures = [table.monster("merchant")]
    assert "no morale score" in table.refusal(CheckMorale(figures=figures))
    prompt = CheckMorale(figures=figures, score=7).prompt(table.sight())
    assert prompt.lines == ("Morale 7: 58% to hold",)


def test_those_fleeing_stay_in_reach_until_they_get_away_or_the_scene_ends(table):
    table.play(CheckMorale(figures=table.goblins("AB"), dice="6 6"))
    assert table["a"].in_action
    table.play(Rally(figure="b"))
    table.play(End())
    assert [table[it].lasting.fate for it in "ab"] == ["fled", "active"]


def test_those_who_were_fleeing_are_back_when_it_reopens_and_pay_no_xp_again(table):
    table.play(CheckMorale(figures=table.goblins("A"), dice="6 6"))
    assert "5 XP for 1 foe defeated: 2 each" in table.play(End())
    table.play(Reopen())
    assert (table["a"].in_action, table["a"].fleeing) == (True, True)
    assert not any("XP" in line for line in table.play(End()))
