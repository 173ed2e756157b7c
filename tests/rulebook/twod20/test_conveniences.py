"""What the table remembers, proposes and gives back."""

import pytest

from rulebook.core.commands.rounds import NextRound
from rulebook.core.engine.move import GM
from rulebook.core.view.desk import desk
from rulebook.twod20.entrances import Escalate
from rulebook.twod20.tasks import Task
from tests.rulebook.twod20.crew import Deck

BUY = Escalate(figure="guard", option="Shield")
DROP = Escalate(figure="guard", option="Shield", take=False)


def shown(prompt):
    return {it.label: it.value for it in prompt.inputs}


def roll_as_ilse(deck, attribute, score, skill, rank):
    scores = {"attribute_scores": {attribute: score}, "skill_scores": {skill: rank}}
    task = Task(figure="ilse", attribute=attribute, skill=skill, **scores)
    deck.play(task, "ilse", dice=[19, 19])


def test_a_players_scores_are_remembered_by_name_from_scene_to_scene():
    deck = Deck()
    roll_as_ilse(deck, "Brawn", 11, "Fight", 3)
    roll_as_ilse(deck, "Will", 7, "Talk", 2)
    deck.next_scene()
    form = shown(Task(figure="ilse").prompt(deck.sight("ilse")))
    assert (form["Will score"], form["Talk score"]) == (7, 2)
    deck.play(Task(figure="ilse", attribute="Brawn"), "ilse", dice=[19, 19])
    assert "Brawn 11 + Talk 2 = 13" in deck.log[-1].detail
    assert shown(deck.prompt(Task(figure="corvin")))["Agility score"] == 8


def test_a_character_rolls_only_the_campaigns_ratings():
    assert Deck().refusal(Task(figure="ilse", skill="Conn"), "ilse") == (
        "“Conn” is not one of this campaign’s attributes or skills."
    )


def test_changing_a_ships_system_proposes_its_usual_department():
    deck = Deck()
    deck.ship(sheet={"departments": {"Conn": 1, "Security": 2, "Science": 4}})
    task = Task(figure="raider", system="weapons", departments={"weapons": "Science"})
    assert shown(deck.prompt(task))["Department"] == "Science"
    assert shown(deck.prompt(task.model_copy(update={"system": "engines"})))["Department"] == "Conn"


def with_guard(threat, **state):
    deck = Deck(threat=threat)
    deck.person("Guard", sheet={"escalations": [{"name": "Shield", "protection": 1}]}, **state)
    return deck


@pytest.mark.parametrize(("side", "bought"), [("foe", 2), ("ally", 4)])
def test_an_escalation_bought_and_dropped_in_one_round_is_refunded(side, bought):
    deck = with_guard(3, side=side)
    deck.play(BUY)
    assert deck.prompt(Escalate(figure="guard")).options[0].aside == "refunded"
    assert deck.play(DROP)[-1] == f"Threat {bought} → 3: Guard is no longer escalated"


def test_nothing_comes_back_in_a_later_round_or_if_nothing_was_paid():
    late, overruled = with_guard(3), with_guard(0)
    late.play(BUY)
    late.play(NextRound())
    overruled.play(BUY, overrule=True)
    for deck in (late, overruled):
        deck.play(DROP)
    assert (late.threat, overruled.threat) == (2, 0)


def test_in_talk_values_are_on_the_gms_card_and_never_the_players():
    deck = Deck()
    deck.scene.is_fight = False
    deck.person("Vess", "notable", {"values": ["No debts"]}, numbers_open=True)
    assert [it.text for it in deck.card("vess", GM).brief] == ["“No debts”"]
    assert "No debts" not in repr(deck.board())


@pytest.mark.parametrize(
    ("is_fight", "under_way", "tool"),
    [
        (False, False, "New adventure"),
        (True, False, "Reinforcements"),
        (False, True, "Reinforcements"),
    ],
)
def test_the_gm_is_offered_the_tool_that_suits_the_scene(is_fight, under_way, tool):
    deck = Deck()
    deck.scene.is_fight, deck.scene.under_way = is_fight, under_way
    assert [it.label for it in desk(deck.sight()).tools] == [tool]


def test_a_ships_task_offers_no_people_as_assistants():
    deck = Deck()
    deck.person("Guard")
    assert "assistants" not in [it.name for it in deck.prompt(Task(figure=deck.ship())).inputs]
