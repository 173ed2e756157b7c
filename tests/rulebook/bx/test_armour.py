import pytest

from rulebook.bx.attacks import Attack
from rulebook.bx.extras import SetNumbers
from rulebook.core.engine.move import GM
from tests.rulebook.bx.dungeon import Dungeon
from tests.rulebook.monkey import command


def party(ilse, corvin, scale="both"):
    table = Dungeon(armour_class=scale)
    table["ilse"].pc.defence, table["corvin"].pc.defence = ilse, corvin
    return table


def armour(table):
    return [table.scene.armour_of(it) for it in table.scene.characters]


@pytest.mark.parametrize(
    ("scale", "shown"), [("both", "AC 6 [13]"), ("descending", "AC 6"), ("ascending", "AC 13")]
)
def test_armour_class_is_shown_as_the_campaign_likes_it(scale, shown):
    table = Dungeon(armour_class=scale)
    assert table.card(table.monster("goblin"), GM).facts[1].text == shown


@pytest.mark.parametrize(
    ("other", "answer", "read"), [(14, "Ascending", [7, 5]), (5, "Descending", [12, 5])]
)
def test_the_gm_is_asked_once_which_way_a_doubtful_defence_runs(other, answer, read):
    table = party(12, other)
    assert (armour(table), table.board().panels) == ([None, 5], ())
    [card] = table.panel_cards("calls")
    assert card.facts[0].text == f"Ilse has Defence 12 · Corvin has Defence {other}"
    table.press(card, answer)
    table.next_scene()
    assert (armour(table), table.panel_cards("calls")) == (read, [])


@pytest.mark.parametrize(
    ("scale", "typed", "read"),
    [
        ("both", (2, 9), [2, 9]),
        ("both", (13, 17), [6, 2]),
        ("both", (4, 15), [4, 4]),
        ("ascending", (10, 12), [9, 7]),
    ],
)
def test_defences_that_leave_no_doubt_are_read_without_asking(scale, typed, read):
    table = party(*typed, scale)
    assert (armour(table), table.panel_cards("calls")) == (read, [])


@pytest.mark.parametrize(
    ("scale", "typed"), [("both", (9, 14)), ("descending", (10, 4)), ("ascending", (7, 4))]
)
def test_a_defence_is_in_doubt_once_any_is_worse_than_no_armour(scale, typed):
    table = party(*typed, scale)
    assert (armour(table)[0], len(table.panel_cards("calls"))) == (None, 1)


def test_a_defence_that_cannot_run_as_the_gm_said_is_not_read_at_all():
    table = party(12, 14)
    table.press(table.panel_cards("calls")[0], "Descending")
    advice = table.panel_cards("calls")[0].facts[1].text
    assert advice == "Too poor to be descending: Corvin. Answer again, or edit the character."
    assert armour(table) == [12, None]


def test_the_answer_can_be_changed_from_a_characters_menu():
    table = party(12, 14)
    table.press(table.panel_cards("calls")[0], "Descending")
    asked = table.ruleset.rules.menu(table.sight(), table["ilse"])[-1]
    ascending = command(table.ruleset, asked.value).prompt(table.sight()).options[1]
    table.play(command(table.ruleset, ascending.value))
    assert armour(table) == [7, 5]


@pytest.mark.parametrize(
    ("scale", "label", "needs"),
    [("both", "Armour class, descending", 9), ("ascending", "Armour class, ascending", 10)],
)
def test_a_typed_armour_class_runs_as_its_label_says(scale, label, needs):
    table = Dungeon(armour_class=scale)
    swing = Attack(figure=table.monster("goblin"), ac=10)
    assert swing.prompt(table.sight()).inputs[1].label == label
    table.play(swing, dice=[2])
    assert table.detail.endswith(f"needs {needs}")


def test_a_typed_armour_class_is_never_turned_round(table):
    goblin = table.monster("goblin")
    for typed in (Attack(figure=goblin, ac=15), SetNumbers(figure=goblin, ac=15)):
        assert table.refusal(typed) == (
            "No armour is as bad as 15 descending. If you mean 15 ascending, type 4."
        )


def test_a_party_whose_armour_ascends_types_it_so_and_gives_an_attack_bonus():
    table = party(12, 14)
    table.press(table.panel_cards("calls")[0], "Ascending")
    table.play(SetNumbers(figure=table.monster("goblin"), ac=12))
    assert table["goblin"].sheet.ac == 7
    assert Attack(target="goblin").prompt(table.sight("ilse")).inputs[0].label == "Attack bonus"
