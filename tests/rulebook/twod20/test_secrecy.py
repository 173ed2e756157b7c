import pytest

from rulebook.core.commands.pools import ChangePool
from rulebook.core.engine.move import GM, PLAYERS
from rulebook.twod20.abilities import Spend, UseValue
from rulebook.twod20.corrections import SetNumbers
from rulebook.twod20.injuries import Injure
from rulebook.twod20.tasks import Task
from tests.rulebook.monkey import pages
from tests.rulebook.twod20.crew import Deck


@pytest.mark.parametrize("numbers_open", [False, True])
def test_an_adversarys_personal_threat_is_secret_even_with_its_numbers_open(numbers_open):
    deck = Deck()
    marrow = deck.person("Marrow", "major", {"values": ["Mine"]}, numbers_open=numbers_open)
    before = pages(deck.sight("ilse"))
    deck.play(Injure(figure=marrow, severity=4, avoid=True))
    deck.play(UseValue(figure=marrow, value="Mine"))
    deck.play(SetNumbers(figure=marrow, left={"personal": 2}))
    assert [str(line) for line in deck.players_log] == ["Marrow avoids an Injury"]
    assert pages(deck.sight("ilse")) == before
    assert deck.pips(marrow, GM) == [("Personal Threat", 2, 7)]
    assert deck.pips(marrow, PLAYERS) == []


def test_a_companions_personal_threat_is_on_the_players_cards():
    deck = Deck()
    deck.play(Spend(figure=deck.person("Pip", "notable", in_party=True)))
    assert deck.pips("pip", PLAYERS) == [("Personal Threat", 2, 3)]


def test_a_hidden_npc_changes_the_pool_by_one_bare_number():
    deck = Deck(threat=5)
    deck.play(Task(figure=deck.person("Lurker", hidden=True), bought=2), dice=[5, 5, 19, 19])
    assert deck.told_players() == ["Threat 5 → 3"]


def test_a_hidden_task_that_pays_for_itself_tells_players_nothing():
    deck = Deck(threat=5)
    deck.play(Task(figure=deck.person("Lurker", hidden=True), bought=1), dice=[5, 5, 19])
    assert deck.told_players() == []


def test_a_secret_reason_stays_with_the_gm():
    deck = Deck(threat=5)
    lines = deck.play(ChangePool(pool="threat", how="spend", reason="The bomb", secret=True))
    assert (lines, deck.told_players()) == (
        ["Threat 5 → 4: the GM spends 1 (The bomb)"],
        ["Threat 5 → 4"],
    )


def test_a_private_task_shows_only_in_the_pool_and_lights_no_system():
    deck = Deck()
    deck.play(Task(figure=deck.ship(), system="sensors", private=True), dice=[5, 5, 19])
    assert deck.told_players() == ["Threat 0 → 1"]
    assert deck.card("raider").actions == ()


def test_players_get_an_adversarys_outcome_without_its_numbers_or_its_abilitys_name():
    deck = Deck(threat=1)
    deck.play(Task(figure=deck.person("Guard")), dice=[19, 19])
    deck.play(Spend(figure="guard", what="Covering fire"))
    assert [(str(line), line.detail) for line in deck.players_log] == [
        ("Guard fails a task", ""),
        ("Guard uses an ability", ""),
        ("Threat 1 → 0: Guard pays for it", ""),
    ]


def test_a_private_task_leaves_no_trace_on_a_ship_whose_numbers_are_open():
    deck = Deck()
    raider = deck.ship(numbers_open=True)
    before = pages(deck.sight("ilse"))
    deck.play(Task(figure=raider, system="sensors", private=True), dice=[19, 19, 19])
    assert pages(deck.sight("ilse")) == before
