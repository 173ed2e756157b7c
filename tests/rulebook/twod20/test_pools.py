from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.core.commands.identity import JoinParty
from rulebook.core.commands.pools import ChangePool, PoolChanged
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.scenes import Begin, End
from rulebook.core.commands.sides import SetSide
from rulebook.core.commands.tags import UseTag
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.core.refusals import Refusal
from rulebook.twod20.abilities import Spend, UseValue
from rulebook.twod20.adventures import NewAdventure
from rulebook.twod20.corrections import SetNumbers
from rulebook.twod20.injuries import Injure
from rulebook.twod20.reinforcements import Reinforce
from rulebook.twod20.tasks import Task
from tests.rulebook.twod20.crew import Deck


def test_players_add_and_spend_momentum_and_add_threat_with_their_name_on_it():
    deck = Deck(momentum=2)
    assert deck.play(ChangePool(pool="momentum", how="spend", amount=2, reason="Dice"), "ilse") == [
        "Momentum 2 → 0: Ilse spends 2 (Dice)"
    ]
    assert deck.play(ChangePool(pool="threat"), "corvin") == ["Threat 0 → 1: Corvin adds 1"]


@pytest.mark.parametrize("more", [{"how": "spend"}, {"how": "set"}, {"secret": True}])
def test_the_rest_is_the_gms(more):
    assert Deck(3).refusal(ChangePool(pool="threat", **more), "ilse") == "Only the GM can do that."


def test_a_spend_that_the_pool_cannot_cover_says_how_much_is_missing():
    spend = ChangePool(pool="momentum", how="spend", amount=5)
    assert Deck(momentum=2).refusal(spend, overrule=True) == (
        "Momentum is 3 short: that takes 5, and there is 2."
    )


@pytest.mark.parametrize(("before", "after"), [(3, 2), (0, 0)])
def test_a_scenes_end_takes_one_momentum_and_threat_carries_on(before, after):
    deck = Deck(threat=40, momentum=before)
    deck.play(End())
    assert (deck.momentum, deck.threat) == (after, 40)


def test_a_new_adventure_empties_momentum_and_sets_threat_to_two_for_each_pc():
    deck = Deck(threat=11, momentum=4)
    deck.person("Pip", in_party=True)
    deck.play(NewAdventure())
    assert (deck.momentum, deck.threat) == (0, 4)


@pytest.mark.parametrize(
    ("tier", "side", "after"),
    [("minor", "foe", (3, 0)), ("minor", "ally", (7, 0)), ("notable", "ally", (5, 1))],
)
def test_an_ability_takes_threat_or_adds_it_or_is_paid_personally(tier, side, after):
    deck = Deck(threat=5)
    deck.play(Spend(figure=deck.person("Vess", tier, side=side), amount=2))
    assert (deck.threat, deck["vess"].personal_threat) == after


def test_a_value_gives_back_three_personal_threat_and_never_more_than_full():
    deck = Deck()
    marrow = deck.person("Marrow", "major", {"values": ["Mine", "Ours"]}, personal_spent=4)
    deck.play(NextRound())
    deck.play(UseValue(figure=marrow, value="Mine"))
    assert deck[marrow].personal_threat == 7
    deck.play(UseValue(figure=marrow, value="Mine"))
    assert deck[marrow].personal_threat == 8
    assert deck.refusal(UseValue(figure=marrow, value="Ours")) == "Their Personal Threat is full."


def test_the_gm_sets_personal_threat_by_hand():
    deck = Deck()
    krail = deck.person("Krail", "notable", has_avoided=True)
    deck.play(SetNumbers(figure=krail, left={"personal": 1}, has_avoided=False))
    assert (deck[krail].personal_threat, deck[krail].has_avoided) == (1, False)
    assert (
        deck.refusal(SetNumbers(figure=krail, left={"personal": 4}))
        == "“Personal Threat” can be 3 at most."
    )


def test_changing_sides_in_a_scene_is_an_overrule():
    deck = Deck()
    turn = SetSide(figures=[deck.person("Guard")], side="ally")
    assert deck.refusal(turn) == "Guard is an adversary until this scene ends."
    assert deck.refusal(JoinParty(figure="guard")) == "Guard is an adversary until this scene ends."
    assert deck.play(turn, overrule=True) == ["The GM overrules", "Guard sides with the party"]
    assert deck.objection(SetSide(figures=[deck.person("Lurker", hidden=True)], side="ally")) == ""


@pytest.mark.parametrize(("rules", "grant"), [({}, "reroll one d20"), ({"tag_grant": "+1"}, "+1")])
def test_a_story_tag_gives_what_the_campaign_says(rules, grant):
    deck = Deck(**rules)
    tag = UseTag(figure=deck.person("Pip", in_party=True, tags=["Quick"]), tag="Quick")
    assert deck.play(tag, "ilse") == [f"Ilse calls on Pip’s Quick: {grant}"]


npcs = st.sampled_from(["guard", "marrow", "pip", "lurker"])
amounts = st.integers(1, 9)
pay = st.sampled_from(["", "personal", "pool", "momentum", "mixed", "2"])
commands = st.one_of(
    st.builds(
        ChangePool,
        pool=st.sampled_from(["threat", "momentum"]),
        how=st.sampled_from(["add", "spend", "set"]),
        amount=amounts,
    ),
    st.builds(Task, figure=npcs, pay=pay, bought=st.integers(0, 3), difficulty=st.integers(0, 2)),
    st.builds(Spend, figure=npcs, pay=pay, amount=amounts, is_momentum_spend=st.booleans()),
    st.builds(Injure, figure=npcs, pay=pay, severity=amounts, avoid=st.just(True)),
    st.builds(UseValue, figure=npcs, value=st.just("Mine")),
    st.sampled_from([End(), Begin(), NewAdventure(), Reinforce(text="2 guards")]),
)


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(commands, st.sampled_from([GM, GM, "ilse"]), st.booleans()),
        min_size=8,
        max_size=25,
    )
)
def test_no_pool_leaves_its_bounds_and_the_log_accounts_for_every_change(moves):
    deck, dice = Deck(players_roll_allies=True), Dice(1)
    deck.person("Guard")
    deck.person("Marrow", "major", {"values": ["Mine"]})
    deck.person("Pip", "notable", {"values": ["Mine"]}, in_party=True)
    deck.person("Lurker", "notable", hidden=True)
    logged = {"threat": 0, "momentum": 0}
    for command, by, overrule in moves:
        with suppress(Refusal):
            deck.play(command, by, dice=dice, overrule=overrule and by == GM)
            for event in deck.outcome.events:
                if isinstance(event, PoolChanged):
                    assert (event.before, bool(event.reason)) == (logged[event.pool], True)
                    logged[event.pool] = event.after
        assert logged == {"threat": deck.threat, "momentum": deck.momentum}
        assert deck.threat >= 0
        assert 0 <= deck.momentum <= 6
        assert 0 <= deck["marrow"].personal_threat <= 7
        assert 0 <= deck["pip"].personal_threat <= 3


def test_a_spend_that_waits_for_approval_is_put_plainly():
    spend = ChangePool(pool="momentum", how="spend", amount=2, reason="A question")
    assert spend.in_words(Deck(momentum=2).sight("ilse")) == "Spend 2 Momentum (A question)"
