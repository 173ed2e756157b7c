import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.scenes import Begin
from rulebook.core.commands.secrecy import Hide, Reveal
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.twod20.entrances import Escalate, SetPrice
from rulebook.twod20.reinforcements import Reinforce
from rulebook.twod20.sheet import Profile
from rulebook.twod20.tasks import Task
from tests.rulebook.twod20.crew import Deck

RIOT = {"name": "Riot gear", "protection": 2, "trait": "Faceless", "attack": {"name": "Gas"}}
OPTIONS = {"escalations": [RIOT, {"name": "Drilled", "rule": {"effect": "proficiency"}}]}


def with_guards(threat, how_many=3, *, in_prep=False):
    deck = Deck(threat)
    deck.scene.in_prep = in_prep
    deck.stock(Profile(name="Guard", sheet=OPTIONS))
    deck.play(Add(text=f"{how_many} guards"), dice=Dice(1))
    return deck, *(figure.key for figure in deck.scene.figures[2:])


def test_escalating_one_of_three_guards_costs_one_threat_and_changes_only_that_guard():
    deck, *guards = with_guards(threat=4)
    deck.play(Escalate(figure=guards[1], option="Riot gear"))
    assert deck.threat == 3
    assert [(deck[it].protection, len(deck[it].attacks)) for it in guards] == [
        (0, 0),
        (2, 1),
        (0, 0),
    ]
    assert "Riot gear · Faceless" in [fact.text for fact in deck.card(guards[1], GM).facts]


def test_escalation_is_refused_at_no_threat():
    deck, guard = with_guards(0, 1)
    assert deck.refusal(Escalate(figure=guard, option="Riot gear")) == (
        "Threat is 1 short: that takes 1, and there is none."
    )


def test_each_option_is_taken_once_and_its_rule_takes_effect():
    deck, guard = with_guards(2, 1)
    deck.play(Escalate(figure=guard, option="Riot gear"))
    deck.play(Escalate(figure=guard, option="Drilled"))
    assert deck.refusal(Escalate(figure=guard, option="Drilled")) == "Guard already has that."
    assert deck.objection(Task(figure=guard, bought=1, rules=["0"])) == ""


def test_an_entrance_lasts_until_the_end_of_its_round():
    deck, guard = with_guards(2, 1)
    deck.play(NextRound())
    assert "that round is over" in deck.refusal(Escalate(figure=guard, option="Drilled"))


def test_what_is_picked_in_prep_is_paid_for_once_when_the_npc_appears():
    deck, guard = with_guards(5, 1, in_prep=True)
    for step in (
        Escalate(figure=guard, option="Drilled"),
        SetPrice(figure=guard, price=1),
        Begin(),
    ):
        deck.play(step)
    assert deck.threat == 5
    for step in (Reveal, Hide, Reveal):
        deck.play(step(figures=[guard]))
    assert deck.threat == 3


def test_revealing_more_than_threat_covers_is_refused():
    deck, *guards = with_guards(1, in_prep=True)
    for guard in guards:
        deck.play(Escalate(figure=guard, option="Drilled"))
    deck.play(Begin())
    assert (
        deck.refusal(Reveal(figures=guards)) == "Threat is 2 short: that takes 3, and there is 1."
    )


def test_a_scene_opens_with_only_the_escalation_that_threat_covers():
    deck, *guards = with_guards(1, 2, in_prep=True)
    for guard in guards:
        deck.play(Escalate(figure=guard, option="Riot gear"))
        deck.play(SetPrice(figure=guard, price=1))
    deck.play(Reveal(figures=guards))
    assert "Guard B enters without Escalation" in deck.play(Begin())
    assert (deck.threat, [deck[it].protection for it in guards]) == (0, [2, 0])


def test_an_escalated_ally_adds_threat():
    deck = Deck()
    deck.play(Escalate(figure=deck.person("Pip", sheet=OPTIONS, side="ally"), option="Drilled"))
    assert deck.threat == 1


@pytest.mark.parametrize(
    ("fields", "left"), [({}, 10), ({"tier": "notable"}, 8), ({"sheet": {"scale": 5}}, 2)]
)
def test_a_reinforcement_costs_one_or_two_or_its_scale(fields, left):
    deck = Deck(threat=12)
    deck.stock(Profile(name="Raider", **fields))
    deck.play(Reinforce(text="2 raiders"), dice=Dice(1))
    assert (deck.threat, len(deck.board().opposition)) == (left, 2)


def test_the_gm_names_the_price_of_a_major():
    deck = Deck(threat=5)
    deck.stock(Profile(name="Marrow", tier="major"), "npc")
    assert "A Major has no usual price" in deck.refusal(Reinforce(text="Marrow"))
    assert "1 short" in deck.refusal(Reinforce(text="Marrow", price=6))
    deck.play(Reinforce(text="Marrow", price=4), dice=Dice(1))
    assert deck.threat == 1


def test_a_hidden_reinforcement_costs_nothing_until_it_is_revealed():
    deck = Deck(threat=1)
    deck.play(Reinforce(text="guard", hidden=True), dice=Dice(1))
    assert (deck.threat, deck.told_players()) == (1, [])
    deck.play(Reveal(figures=[deck.scene.figures[-1].key]))
    assert deck.told_players() == ["Guard appears", "Threat 1 → 0: Guard is a reinforcement"]


def test_an_npc_added_while_setting_up_is_free_unless_the_gm_prices_it():
    deck, guard = with_guards(3, 1)
    assert deck.threat == 3
    deck.play(SetPrice(figure=guard, price=1))
    assert deck.threat == 2
    assert deck.refusal(SetPrice(figure=guard, price=1)) == "Guard has been paid for."
