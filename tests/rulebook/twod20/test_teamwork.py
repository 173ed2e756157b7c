"""NPCs who assist a task in the same roll."""

from fractions import Fraction

import pytest

from rulebook.twod20.tasks import Task
from rulebook.twod20.teamwork import AssistTogether
from tests.rulebook.monkey import command
from tests.rulebook.twod20.crew import Deck

TOGETHER = Task(figure="vess", assistants=["ash", "birch"], difficulty=2)


@pytest.fixture
def deck():
    deck = Deck()
    deck.person("Vess")
    deck.person("Ash", sheet={"specializations": ["Locks"]})
    deck.person("Birch", sheet={"special_rules": [{"effect": "guidance"}]})
    return deck


def test_assistants_successes_and_complications_join_the_task(deck):
    assert deck.play(TOGETHER, dice=[5, 15, 1, 20]) == [
        "Vess, assisted by Ash and Birch, succeeds at a task, with 1 complication",
        "Threat 0 → 1: Vess has successes to spare",
    ]
    assert deck.log[-2].detail == (
        "3 successes at Difficulty 2. Brawn 9 + Fight 2 = 11: rolled 5, 15; "
        "Ash, Brawn 9 + Fight 2 = 11: rolled 1; Birch, Brawn 9 + Fight 2 = 11: rolled 20"
    )
    assert deck.players_log[-2].detail == ""


def test_their_successes_count_only_if_the_leader_scores_and_their_complications_always(deck):
    assert deck.play(TOGETHER.model_copy(update={"dice": "15 15 1 20"})) == [
        "Vess, assisted by Ash and Birch, fails a task, with 1 complication"
    ]


def test_assistants_roll_the_leaders_ratings_from_their_own_sheets(deck):
    deck["ash"].sheet.skills = {"Fight": 3, "Talk": 0}
    deck["birch"].sheet.skills = {"Know": 4}
    deck.play(TOGETHER.model_copy(update={"skill": "Talk"}), dice=[15, 15, 15, 15])
    assert "Ash, Brawn 9 + Talk 0 = 9" in deck.log[-1].detail
    assert "Birch, Brawn 9 + Know 4 = 13" in deck.log[-1].detail


def test_an_assistants_specialization_and_guidance_are_switches(deck):
    [edges] = [it for it in deck.prompt(TOGETHER).inputs if it.name == "edges"]
    assert [it for _, it in edges.choices] == ["Ash: specialized (Locks)", "Birch: Guidance"]
    task = TOGETHER.model_copy(update={"edges": [it for it, _ in edges.choices]})
    deck.play(task, dice=[5, 15, 2, 20, 3])
    assert deck.threat == 2


def test_the_odds_count_the_assistants(deck):
    """The leader's own two, or their one and one of an assistant's 11 faces in 20."""
    task = Task(figure="vess", assistants=["ash"], difficulty=2)
    chance = Fraction(139, 400) + Fraction(180, 400) * Fraction(11, 20)
    assert task.roll(deck.sight()).chance(2) == chance


def test_the_gm_selects_them_and_says_who_leads(deck):
    options = deck.prompt(AssistTogether(figures=["ash", "birch"])).options
    tasks = {it.label: command(deck.ruleset, it.value).assistants for it in options}
    assert tasks == {"Ash": ["birch"], "Birch": ["ash"], "Vess": ["ash", "birch"]}
    assert deck.refusal(AssistTogether(figures=["ilse"])) == "Select from 1 to 20 NPCs to assist."


def test_a_hidden_assistant_keeps_the_task_private(deck):
    deck["ash"].hidden = True
    assert deck.refusal(TOGETHER) == "Reveal Ash first, or keep the task from the players."
    lead = deck.prompt(AssistTogether(figures=["ash"])).options[0]
    deck.play(command(deck.ruleset, lead.value), dice=[15, 15, 15])
    assert deck.players_log == []


def test_a_player_is_assisted_only_by_allies_whom_players_roll_for(deck):
    deck["ash"].side = "ally"
    task = Task(figure="ilse", assistants=["ash"])
    assert deck.refusal(task, "ilse") == "The GM rolls and spends for Ash."
    deck["ash"].players_roll = True
    assert (
        deck.play(task, "ilse", dice=[5, 15, 5])[0] == "Ilse, assisted by Ash, succeeds at a task"
    )
    assert deck.momentum == 1


def test_nobody_assists_themselves_or_once_defeated(deck):
    assert deck.refusal(Task(figure="ash", assistants=["ash"])) == (
        "Ash cannot assist their own task."
    )
    deck["ash"].lasting.fate = "out"
    assert deck.refusal(TOGETHER) == "Ash cannot act: defeated."
