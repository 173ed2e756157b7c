"""Someone who is removed from a scene and added again is no fresher, and costs nothing more."""

import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.groups import AddGroup
from rulebook.core.commands.rounds import MarkActed, NextRound
from rulebook.core.commands.scenes import Begin
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.commands.tags import UseTag
from rulebook.core.dice import Dice
from rulebook.core.engine.library import Listing
from rulebook.registry import SYSTEMS
from rulebook.twod20.injuries import Injure
from rulebook.twod20.reinforcements import Reinforce
from tests.rulebook.table import Table
from tests.rulebook.twod20.crew import Deck


def remove(table, key):
    """The roster keeps what lasts, as the app's does."""
    figure = table[key]
    listing = Listing(figure.ref, figure.kind, figure.name)
    table.ruleset.library.stock[listing] = figure.model_dump(include={"profile", "pc", "lasting"})
    table.play(Remove(figures=[key]))


def add(table, command=None):
    table.play(command or Add(text="Vex"), dice=Dice(len(table.log)))
    return table.scene.figures[-1]


def out_and_in(table, command=None):
    remove(table, table.scene.find_ref("ref-vex").key)
    return add(table, command)


@pytest.fixture
def deck():
    """A scene under way, with 5 Threat."""
    deck = Deck(threat=5)
    deck.person("Lookout")
    deck.play(NextRound())
    return deck


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("command", [Add(text="Vex"), AddGroup(members=["ref-vex"])])
def test_they_keep_their_place_and_get_no_second_turn(system, command):
    table = Table(system)
    table.play(MarkActed(figure=table.add("Vex", initiative=7)))
    vex = out_and_in(table, command)
    assert (vex.initiative, vex.acted) == (7, True)


@pytest.mark.parametrize(
    ("system", "field", "spent", "fresh"),
    [
        ("plain", "acted", True, False),
        ("qstar", "actions_taken", 2, 0),
        ("2d20", "turns_taken", 3, 0),
        ("osrplus", "has_engaged", True, False),
        ("osrplus", "has_contested", True, False),
    ],
)
def test_what_a_round_gives_comes_back_only_with_a_new_round(system, field, spent, fresh):
    table = Table(system)
    table.add("Vex", **{field: spent})
    vex = out_and_in(table)
    assert getattr(vex, field) == spent
    remove(table, vex.key)
    table.play(NextRound())
    assert getattr(add(table), field) == fresh


def test_a_companions_use_stays_spent():
    table = Table()
    table.play(UseTag(figure=table.add("Vex", in_party=True, tags=["Sly"]), tag="Sly"), "ilse")
    assert out_and_in(table).call.text == "Sly"


def test_nothing_that_players_see_ties_them_to_who_left():
    table = Table()
    table.add("Vex", numbers_open=True, number=2)
    vex = out_and_in(table)
    assert (vex.key == "vex", vex.is_open, vex.number) == (False, False, 0)


def test_a_notable_has_the_personal_threat_they_left_with_and_avoids_no_second_injury(deck):
    deck.play(Injure(figure=deck.person("Vex", "notable"), severity=2, avoid=True))
    vex = out_and_in(deck)
    assert (vex.personal_threat, deck.threat) == (1, 5)
    assert deck.refusal(Injure(figure=vex.key, avoid=True)) == (
        "A Notable NPC avoids one Injury a scene, and has done so."
    )


def test_the_defeated_stay_down(deck):
    deck.play(Injure(figure=deck.person("Vex", "notable")))
    assert out_and_in(deck).health == "Defeated"


def test_a_ships_shields_stay_down(deck):
    deck.ship("Vex", sheet={"shields": 9}, shields_lost=7)
    assert out_and_in(deck).shields == 2


@pytest.mark.parametrize("command", [Add(text="Vex"), AddGroup(members=["ref-vex"])])
def test_an_entrance_is_paid_for_once(deck, command):
    sheet = {"escalations": [{"name": "Armour", "protection": 2}]}
    deck.person("Vex", "major", sheet, hidden=True, escalations=["Armour"], reinforcement_price=4)
    deck.play(Reveal(figures=["vex"]))
    deck.scene.lasting.threat = 1
    assert (out_and_in(deck, command).protection, deck.threat) == (2, 1)
    for _ in range(2):
        vex = out_and_in(deck, Add(text="Vex", hidden=True))
    deck.play(Reveal(figures=[vex.key]))
    assert deck.threat == 1


def test_one_who_was_never_seen_has_still_to_be_paid_for(deck):
    remove(deck, deck.person("Vex", hidden=True, reinforcement_price=6))
    assert deck.refusal(Add(text="Vex")).endswith("that takes 6, and there is 5.")
    deck.scene.lasting.threat = 7
    add(deck)
    assert deck.threat == 1


def test_reinforcements_names_no_price_for_them(deck):
    remove(deck, deck.person("Vex"))
    assert deck.refusal(Reinforce(text="Vex")) == (
        "Vex has been in this scene, and is no reinforcement. Add them by name."
    )


def test_a_scene_that_begins_on_the_same_table_starts_them_afresh(deck):
    remove(deck, deck.person("Vex", "notable", personal_spent=3))
    deck.play(Begin())
    assert add(deck).personal_threat == 3
