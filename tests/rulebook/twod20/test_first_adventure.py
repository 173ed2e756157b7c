from rulebook.core.commands.pools import ChangePool
from rulebook.core.commands.scenes import Begin
from rulebook.core.engine.move import GM
from tests.rulebook.monkey import command
from tests.rulebook.twod20.crew import Deck


def test_a_campaigns_first_scene_begins_an_adventure_in_time_to_pay_for_escalation():
    deck = Deck()
    options = {"escalations": [{"name": "Riot gear"}]}
    deck.person("Guard", sheet=options, escalations=["Riot gear"], appeared=False)
    assert "A new adventure begins" in deck.play(Begin())
    assert (deck.threat, deck["guard"].escalations) == (3, ["Riot gear"])


def test_threat_that_has_all_been_spent_stays_spent():
    deck = Deck()
    deck.play(Begin())
    deck.play(ChangePool(pool="threat", how="spend", amount=4))
    deck.next_scene()
    deck.play(Begin())
    assert (deck.threat, deck.board(GM).panels) == (0, ())


def test_before_any_scene_the_gm_is_offered_the_first_adventure():
    deck = Deck()
    [begin] = deck.board(GM).panels[0].actions
    assert (begin.aside, deck.board().panels) == ("4 Threat", ())
    deck.play(command(deck.ruleset, begin.value))
    assert (deck.threat, deck.board(GM).panels) == (4, ())
