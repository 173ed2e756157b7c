import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.groups import AddGroup
from rulebook.core.commands.rounds import MarkActed, NextRound
from rulebook.core.commands.scenes import Begin
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.dice import Dice
from rulebook.twod20.entrances import Escalate
from rulebook.twod20.injuries import Injure
from rulebook.twod20.reinforcements import Reinforce
from rulebook.twod20.sheet import Profile
from rulebook.twod20.tasks import Task
from tests.rulebook.twod20.crew import Deck


def under_way(threat):
    deck = Deck(threat)
    deck.person("Lookout")
    deck.play(NextRound())
    return deck


def add(deck, text, *, overrule=False, **how):
    deck.play(Add(text=text, **how), dice=Dice(len(deck.log)), overrule=overrule)
    return deck.scene.figures[-1].key


@pytest.mark.parametrize(
    ("first_move", "dice"),
    [
        (NextRound(), []),
        (MarkActed(figure="ilse"), []),
        (Task(figure="lookout"), [19, 19]),
        (Injure(figure="lookout"), []),
    ],
)
def test_once_a_scene_is_under_way_adding_by_name_is_paid_for(first_move, dice):
    deck = Deck(threat=5)
    deck.person("Lookout")
    add(deck, "2 sentries")
    assert deck.threat == 5
    deck.play(first_move, dice=dice)
    add(deck, "2 guards")
    assert deck.threat == 3


def test_the_first_opposition_is_free_however_long_the_party_has_been_alone():
    deck = Deck(threat=5)
    deck.play(NextRound())
    add(deck, "2 guards")
    add(deck, "sergeant")
    assert deck.threat == 5


@pytest.mark.parametrize("fresh_start", [Begin(), Remove(figures=["lookout"])])
def test_a_new_scene_or_a_cleared_table_is_set_up_free(fresh_start):
    deck = under_way(5)
    deck.play(fresh_start)
    add(deck, "2 guards")
    assert deck.threat == 5


def test_allies_bystanders_and_the_party_arrive_free():
    deck = under_way(0)
    deck.stock(Profile(name="Odile", tier="major", in_party=True), "npc")
    add(deck, "marine", side="ally")
    add(deck, "barman", side="neutral")
    add(deck, "Odile")
    assert (deck.threat, len(deck.scene.figures)) == (0, 6)


def test_someone_hidden_from_the_start_is_part_of_the_scene():
    deck = Deck(threat=5)
    sniper = add(deck, "sniper", hidden=True)
    deck.person("Lookout")
    deck.play(NextRound())
    deck.play(Reveal(figures=[sniper]))
    assert deck.threat == 5


def test_someone_added_hidden_is_paid_for_when_revealed():
    deck = under_way(1)
    deck.stock(Profile(name="Sniper", tier="notable"))
    sniper = add(deck, "sniper", hidden=True)
    assert (deck.threat, deck.told_players()) == (1, [])
    assert "Threat is 1 short" in deck.refusal(Reveal(figures=[sniper]))


@pytest.mark.parametrize("text", ["4 guards", "guard x4", "d4 guards"])
def test_more_than_threat_covers_is_refused_until_overruled(text):
    deck = under_way(1)
    assert deck.refusal(Add(text=text)) == (
        "Reinforcements are paid for. Threat is 3 short: that takes 4, and there is 1."
    )
    add(deck, text, overrule=True)
    assert deck.threat == 0


def test_a_major_added_by_name_needs_a_price_or_an_overrule():
    deck = under_way(9)
    deck.stock(Profile(name="Marrow", tier="major"), "npc")
    assert "you name a Major’s price" in deck.refusal(Add(text="Marrow", hidden=True))
    add(deck, "Marrow", overrule=True)
    assert deck.threat == 9


def test_a_group_pays_for_each_member():
    deck = under_way(5)
    krail = deck.stock(Profile(name="Krail", tier="notable"), "npc")
    frigate = deck.stock(Profile(name="Frigate", sheet={"scale": 4}), "npc")
    deckhand = deck.stock(Profile(name="Deckhand"), "npc")
    assert "Threat is 2 short" in deck.refusal(AddGroup(members=[krail, frigate, deckhand]))
    deck.play(AddGroup(members=[krail, deckhand]), dice=Dice(1))
    assert deck.threat == 2


@pytest.mark.parametrize(("price", "left"), [(None, 4), (0, 5), (3, 2)])
def test_a_named_price_replaces_the_usual_one(price, left):
    deck = under_way(5)
    deck.play(Reinforce(text="guard", price=price), dice=Dice(1))
    assert deck.threat == left


def test_a_scene_that_takes_up_the_table_in_a_later_round_can_still_escalate():
    deck = under_way(1)
    guard = deck.person("Guard", sheet={"escalations": [{"name": "Drilled"}]})
    deck.play(Begin())
    assert deck.objection(Escalate(figure=guard, option="Drilled")) == ""
