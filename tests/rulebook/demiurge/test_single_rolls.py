import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.mode import SetFight
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, PLAYERS
from rulebook.core.state.profile import Profile
from rulebook.core.view.menus import menu
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.commands.questions import JudgeOutcome
from rulebook.demiurge.commands.reactions import RollAttitude
from tests.rulebook.demiurge.world import WorldTable
from tests.rulebook.monkey import command


@pytest.mark.parametrize(
    ("roll", "target", "sides", "percent", "row"),
    [
        (10, 10, 20, 0, 1),
        (14, 10, 20, 20, 1),
        (5, 10, 20, 25, 2),
        (3, 1, 6, 34, 2),
        (40, 9, 20, 155, 5),
    ],
)
def test_the_margin_is_a_share_of_the_die_rounded_up(roll, target, sides, percent, row):
    table = WorldTable()
    table.play(JudgeOutcome(roll=roll, target=target, sides=sides))
    assert table.outcome.events[0].degree == row
    assert table.log[-1].detail.endswith(f"by {percent}%")


def test_half_a_margin_is_refused():
    assert WorldTable().refusal(JudgeOutcome(roll=12)).startswith("A margin needs the roll, its")


def test_a_reaction_is_one_tap_in_an_npcs_menu_and_suggests_friend_or_foe():
    table = WorldTable()
    table.add("Oda")
    button = next(it for it in menu(table.sight(GM), "oda").more if it.label == "The party")
    assert table.play(command(table.ruleset, button.value), dice=[1, 4]) == [
        "Oda is calm and looking for a quarrel: likely a Foe."
    ]
    assert table.panel("pcs-turn").actions[-1].label == "Make Oda a Foe"


def test_a_new_reaction_between_roster_npcs_replaces_the_last():
    table = WorldTable()
    table.add("Oda")
    reeve = table.stock(Profile(name="Reeve"), "npc")
    table.play(RollAttitude(who="oda", towards=reeve), dice=[1, 1])
    assert table.play(RollAttitude(who="oda", towards=reeve), dice=[6, 5]) == [
        "Towards Reeve, Oda is furious and itching to attack."
    ]
    assert table["oda"].lasting.attitudes == {reeve: "furious and itching to attack"}
    assert table.players_log == []


def test_a_reaction_to_a_group_is_only_logged():
    table = WorldTable().entity("The guild")
    table.add("Oda")
    assert table.play(
        RollAttitude(who="oda", towards=table.world.entities[0].key), dice=[2, 2]
    ) == ["Towards The guild, Oda is aloof and willing to help."]
    assert table["oda"].lasting.attitudes == {}


def tap(table, buttons, label, *dice):
    button = next(it for it in buttons if it.label == label)
    assert button.does == "give"
    return table.play(command(table.ruleset, button.value), dice=dice)


@pytest.mark.parametrize(
    ("card", "label", "dice", "said"),
    [
        ("Yes or no? Does it work?", "2", (4, 1), "The oracle says: No, but…"),
        ("Yes or no? Does it work?", "5", (2, 2), "The oracle says: Yes."),
        ("How well?", "A success", (3,), "It works with room to spare."),
        ("How well?", "A failure", (3,), "It fails, and the danger is here and now."),
    ],
)
def test_the_oracle_an_attempt_and_how_well_are_one_tap_each(card, label, dice, said):
    table = WorldTable("gm")
    buttons = next(it.actions for it in table.panel("pcs-turn").cards if it.name == card)
    assert tap(table, buttons, label, *dice) == [said]


def test_a_reaction_is_one_tap_on_an_npcs_card_until_a_fight_begins():
    table = WorldTable()
    table.add("Oda")
    assert tap(table, table.card("oda").corner, "Reaction", 1, 1) == [
        "Oda is calm and eager to help: likely a Friend."
    ]
    table.play(SetFight(), dice=[3])
    assert [it.label for it in table.card("oda").corner] == ["›"]


def test_under_a_gm_only_the_gms_card_offers_a_reaction():
    table = WorldTable("gm")
    table.add("Oda")
    assert table.card("oda", GM).corner[0].label == "Reaction"
    assert [it.label for it in table.card("oda", PLAYERS).corner] == ["›"]


def test_a_reaction_to_another_npc_is_a_tap_on_their_name():
    table = WorldTable()
    table.add("Oda")
    table.add("Reeve")
    options = RollAttitude(who="oda").prompt(table.sight()).options
    assert tap(table, options, "Reeve", 2, 3) == ["Towards Reeve, Oda is aloof and open to talk."]
    assert table["oda"].lasting.attitudes == {"ref-reeve": "aloof and open to talk"}


def test_a_crowd_does_not_push_an_entity_out_of_the_reactions_on_offer():
    table = WorldTable()
    table.add("Oda")
    table.play(Add(text="9 riders"), dice=Dice(1))
    table.play(AddEntity(name="Old Meg"), dice=Dice(2))
    options = RollAttitude(who="oda").prompt(table.sight()).options
    assert [it.label for it in options] == ["Rider 1", "Old Meg"]
