import pytest

from rulebook.core.refusals import Forbidden
from rulebook.twod20.abilities import HandOver
from rulebook.twod20.assists import Assist
from rulebook.twod20.tasks import Task
from tests.rulebook.twod20.crew import Deck


def with_rule(effect, threat=6, side="foe", momentum=0, **rule):
    deck = Deck(threat, momentum)
    deck.person("Vess", sheet={"special_rules": [{"effect": effect, **rule}]}, side=side)
    return deck


def test_an_adversarys_surplus_is_added_to_threat():
    deck = Deck(threat=1)
    lines = deck.play(Task(figure=deck.person("Guard"), difficulty=2), dice=[1, 1])
    assert lines == ["Guard succeeds at a task", "Threat 1 → 3: Guard has successes to spare"]
    assert deck.log[0].detail == "4 successes at Difficulty 2. Brawn 9 + Fight 2 = 11: rolled 1, 1"


def test_an_allys_surplus_is_added_to_momentum_which_stops_at_six():
    deck = Deck(momentum=5)
    deck.play(Task(figure=deck.person("Pip", side="ally"), difficulty=2), dice=[1, 1])
    assert (deck.momentum, deck.threat) == (6, 0)
    assert deck.log[-1].detail == "1 lost: the group holds 6 at most"


def test_someone_on_neither_side_is_an_adversary():
    deck = Deck()
    deck.play(Task(figure=deck.person("Clerk", side="neutral")), dice=[5, 5])
    assert (deck.momentum, deck.threat) == (0, 1)


@pytest.mark.parametrize(("bought", "left"), [(1, 5), (2, 3), (3, 0)])
def test_more_dice_cost_one_then_two_then_three(bought, left):
    deck = Deck(threat=6)
    deck.play(Task(figure=deck.person("Guard"), bought=bought), dice=[19] * (2 + bought))
    assert deck.threat == left


def test_dice_that_threat_cannot_cover_are_refused_with_what_is_missing():
    deck = Deck(threat=2)
    assert deck.refusal(Task(figure=deck.person("Guard"), bought=3)) == (
        "Threat is 4 short: that takes 6, and there is 2."
    )


@pytest.mark.parametrize(
    ("pay", "bought", "after"),
    [
        ("", 1, (1, 0, 3)),
        ("", 2, (2, 0, 0)),
        ("pool", 2, (2, 3, 3)),
        ("mixed", 2, (0, 1, 3)),
        ("1", 2, (2, 2, 2)),
    ],
)
def test_an_ally_spends_momentum_or_adds_threat_or_pays_personally(pay, bought, after):
    deck = Deck(momentum=2)
    pip = deck.person("Pip", "notable", side="ally")
    deck.play(Task(figure=pip, bought=bought, pay=pay), dice=[19] * (2 + bought))
    assert (deck.momentum, deck.threat, deck[pip].personal_threat) == after


@pytest.mark.parametrize("pay", ["personal", "2", "1", "pool"])
def test_the_ways_to_pay_keep_their_order_whichever_is_chosen(pay):
    deck = Deck()
    prompt = deck.prompt(Task(figure=deck.person("Vess", "notable"), bought=2, pay=pay))
    ways = next(it for it in prompt.inputs if it.name == "pay")
    assert (ways.value, list(dict(ways.choices))) == (pay, ["personal", "2", "1", "pool"])


def test_an_adversary_never_spends_the_groups_momentum():
    deck = Deck(threat=1, momentum=3)
    deck.play(Task(figure=deck.person("Guard"), bought=1, pay="momentum"), dice=[19] * 3)
    assert (deck.momentum, deck.threat) == (3, 0)


def test_the_odds_for_each_number_of_dice_are_shown_before_any_is_bought():
    deck = Deck()
    prompt = deck.prompt(Task(figure=deck.person("Guard"), difficulty=2))
    assert prompt.help == "2d20: 35% · 3d20: 61% · 4d20: 78% · 5d20: 88%"
    assert prompt.submits[0].label == "Roll 2d20 · 35%"


def test_proficiency_makes_the_first_die_free_and_the_second_still_costs_two():
    deck = with_rule("proficiency")
    deck.play(Task(figure="vess", bought=2, rules=["0"]), dice=[19] * 4)
    assert deck.threat == 4


@pytest.mark.parametrize(("difficulty", "surplus"), [(3, 1), (1, 2)])
def test_familiarity_lowers_the_difficulty_by_two_but_not_below_zero(difficulty, surplus):
    deck = with_rule("familiarity", threat=0)
    deck.play(Task(figure="vess", difficulty=difficulty, rules=["0"]), dice=[5, 5])
    assert deck.threat == surplus


def test_threatening_rerolls_only_when_dice_were_bought_with_threat():
    deck = with_rule("threatening", side="ally", momentum=1)
    deck.play(Task(figure="vess", rules=["0"]), dice=[19, 19])
    deck.play(Task(figure="vess", rules=["0"], bought=1, pay="momentum"), dice=[19, 19, 19])
    lines = deck.play(Task(figure="vess", rules=["0"], bought=1, pay="pool"), dice=[19, 19, 19, 4])
    assert lines == ["Threat 6 → 7: Vess buys dice", "Vess succeeds at a task"]


def test_guidance_rerolls_the_die_when_assisting():
    deck = with_rule("guidance")
    assert deck.play(Assist(figure="vess", rules=["0"]), dice=[20, 1]) == [
        "Vess assists: 2 successes"
    ]
    assert deck.play(Assist(figure="vess"), dice=[20]) == [
        "Vess assists: 0 successes, with 1 complication"
    ]


def test_substitution_uses_the_other_skill():
    deck = with_rule("substitution", skill="fight")
    deck.play(Task(figure="vess", attribute="Will", skill="Talk", rules=["0"]), dice=[9, 10])
    assert "Will 7 + Fight 2 = 9, Substitution" in deck.log[0].detail


def test_a_custom_rule_charges_its_cost():
    deck = with_rule("custom", name="Ambush", cost=2)
    deck.play(Task(figure="vess", rules=["0"]), dice=[19, 19])
    assert deck.threat == 4


def test_real_dice_are_typed_in_and_must_all_be_there():
    deck = Deck(threat=1)
    guard = deck.person("Guard")
    assert "needs another d20" in deck.refusal(Task(figure=guard, bought=1, dice="3 4"))
    assert deck.play(Task(figure=guard, dice="20, 12")) == [
        "Guard fails a task, with 1 complication"
    ]


def test_the_next_task_starts_from_the_last_attribute_and_skill():
    deck = Deck()
    deck.play(Task(figure=deck.person("Guard"), attribute="Will", skill="Talk"), dice=[19, 19])
    assert [it.value for it in deck.prompt(Task(figure="guard")).inputs[:2]] == ["Will", "Talk"]


def test_an_npc_with_no_sheet_rolls_eight_and_one_unless_told_otherwise():
    deck = Deck()
    stranger = deck.add("Stranger")
    assert deck.play(Task(figure=stranger), dice=[10, 10]) == ["Stranger fails a task"]
    assert "succeeds" in deck.play(Task(figure=stranger, skill_score=2), dice=[10, 11])[0]


def test_players_roll_for_an_ally_only_when_the_gm_allows_it():
    deck = Deck()
    pip = deck.person("Pip", side="ally")
    assert deck.refusal(Task(figure=pip), "ilse") == "The GM rolls and spends for Pip."
    deck.play(HandOver(figure=pip))
    deck.play(Task(figure=pip), "ilse", dice=[5, 6])
    assert deck.momentum == 1
    assert "Brawn 9 + Fight 2" in deck.players_log[-2].detail


def test_the_house_rule_hands_over_allies_and_nobody_else():
    deck = Deck(players_roll_allies=True)
    assert deck.objection(Task(figure=deck.person("Pip", in_party=True)), "ilse") == ""
    assert deck.objection(Task(figure=deck.person("Guard")), "ilse")
    assert deck.objection(Task(figure=deck.person("Spy", side="ally", alias="Cook")), "ilse")
    deck.play(HandOver(figure="pip", to_players=False))
    assert deck.objection(Task(figure="pip"), "ilse")


def test_a_companions_task_leaves_their_story_tags_ready():
    deck = Deck()
    deck.play(Task(figure=deck.person("Pip", in_party=True, tags=["Quick"])), dice=[19, 19])
    assert deck["pip"].call is None


def test_an_ally_may_pay_personally_for_what_momentum_does_not_cover():
    deck = Deck(momentum=2)
    pip = deck.person("Pip", "notable", side="ally")
    deck.play(Task(figure=pip, bought=2, pay="both"), dice=[19] * 4)
    assert (deck.momentum, deck[pip].personal_threat, deck.threat) == (0, 2, 0)


def test_a_player_rolls_their_own_task_buying_dice_with_momentum_and_adding_the_surplus():
    deck = Deck(momentum=1)
    ratings = {"attribute_score": 10, "skill_score": 3, "specialized": True}
    task = Task(figure="ilse", difficulty=2, bought=1, **ratings)
    deck.play(task, "ilse", dice=[3, 13, 20])
    assert deck.told_players() == [
        "Momentum 1 → 0: Ilse buys dice",
        "Ilse succeeds at a task, with 1 complication",
        "Momentum 0 → 1: Ilse has successes to spare",
    ]


def test_with_no_momentum_a_character_buys_dice_by_adding_threat():
    deck = Deck()
    deck.play(Task(figure="ilse", bought=2), "ilse", dice=[19, 19, 19, 19])
    assert (deck.momentum, deck.threat) == (0, 3)


def test_a_player_cannot_roll_for_another_character():
    with pytest.raises(Forbidden, match="your own character"):
        Deck(players_roll_allies=True).play(Task(figure="corvin"), "ilse")
