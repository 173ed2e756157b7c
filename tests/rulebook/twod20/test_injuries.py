import pytest

from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.rounds import Rest
from rulebook.core.commands.scenes import Begin, End
from rulebook.core.engine.move import GM
from rulebook.twod20.injuries import Injure
from tests.rulebook.monkey import command
from tests.rulebook.twod20.crew import Deck


def choices(deck, command):
    return [submit.label for submit in deck.prompt(command).submits]


def test_a_minor_is_defeated_with_no_offer_to_avoid_it():
    deck = Deck(threat=9)
    injury = deck.card(deck.person("Guard"), GM).actions[-1]
    assert (injury.label, injury.does) == ("Injury", "give")
    assert deck.refusal(Injure(figure="guard", avoid=True)) == "A Minor NPC cannot avoid an Injury."
    deck.play(command(deck.ruleset, injury.value))
    assert (deck["guard"].health, deck.log[0].detail) == ("Defeated", "")


def test_a_notable_avoids_once_from_both_pools_and_the_next_injury_defeats_it():
    deck = Deck(threat=4)
    krail = deck.person("Krail", "notable")
    injury = Injure(figure=krail, severity=4)
    assert choices(deck, injury) == ["Avoid it", "Defeated"]
    assert deck.prompt(injury).lines[1] == "Avoiding it costs 3 Personal Threat + 1 Threat."
    deck.play(Injure(figure=krail, severity=4, avoid=True))
    assert (deck[krail].personal_threat, deck.threat, deck[krail].in_action) == (0, 3, True)
    assert "one Injury a scene" in deck.refusal(Injure(figure=krail, avoid=True))
    deck.play(Injure(figure=krail))
    assert (deck[krail].health, deck.threat) == ("Defeated", 3)


def test_a_major_avoids_while_threat_lasts():
    deck = Deck()
    avoid = Injure(
        figure=deck.person("Marrow", "major", {"personal_threat": 8}), severity=3, avoid=True
    )
    deck.play(avoid)
    deck.play(avoid)
    assert deck["marrow"].personal_threat == 2
    assert deck.refusal(avoid) == (
        "Threat is 1 short: that takes 1, and there is none, once 2 Personal Threat is spent."
    )


def test_next_scene_personal_threat_is_full_and_a_notable_may_avoid_again():
    deck = Deck()
    krail, marrow = (
        deck.person("Krail", "notable"),
        deck.person("Marrow", "major", {"values": ["A", "B"]}),
    )
    for key in (krail, marrow):
        deck.play(Injure(figure=key, severity=3, avoid=True))
    deck.play(Injure(figure=krail))
    deck.play(End())
    deck.play(Begin())
    assert (deck[krail].personal_threat, deck[marrow].personal_threat) == (3, 8)
    assert deck.objection(Injure(figure=krail, avoid=True)) == ""


@pytest.mark.parametrize(
    ("severity", "pierces", "left"), [(5, False, 6), (1, False, 8), (5, True, 4)]
)
def test_severity_is_less_protection_and_at_least_one(severity, pierces, left):
    deck = Deck(threat=9)
    key = deck.person("Marrow", "major", {"protection": 2})
    deck.play(
        Injure(figure=key, severity=severity, ignores_protection=pierces, avoid=True, pay="pool")
    )
    assert deck.threat == left


def test_an_ally_avoids_by_adding_threat():
    deck = Deck()
    deck.play(Injure(figure=deck.person("Pip", "notable", side="ally"), severity=4, avoid=True))
    assert (deck["pip"].personal_threat, deck.threat) == (0, 1)


def test_an_overruled_spend_takes_what_the_pool_has():
    deck = Deck(threat=1)
    deck.play(Injure(figure=deck.person("Krail", "notable"), severity=9, avoid=True), overrule=True)
    assert (deck["krail"].in_action, deck.threat) == (True, 0)


def test_hurting_several_defeats_minors_and_never_skips_the_question_for_others():
    deck = Deck()
    guards = [deck.person("Ana"), deck.person("Bo")]
    assert "Krail may avoid" in deck.refusal(
        ChangeHp(figures=[*guards, deck.person("Krail", "notable")])
    )
    deck.play(ChangeHp(figures=guards))
    assert [deck[key].health for key in guards] == ["Defeated", "Defeated"]


def test_the_defeated_get_up_after_a_rest_and_the_dead_do_not():
    deck = Deck()
    deck.play(Injure(figure=deck.person("Pip", in_party=True)))
    deck.play(SetFate(figures=[deck.person("Bo", in_party=True)], fate="dead"))
    deck.play(Rest())
    assert (deck["pip"].lasting.fate, deck["bo"].lasting.fate) == ("active", "dead")


def test_defeat_lasts_for_its_scene_but_a_fate_that_the_gm_set_stays():
    deck = Deck()
    for name in ("Ana", "Bo", "Cy"):
        deck.play(Injure(figure=deck.person(name)))
    for key, fate in (("bo", "dead"), ("cy", "active"), ("cy", "out")):
        deck.play(SetFate(figures=[key], fate=fate))
    deck.play(Begin())
    assert [deck[key].lasting.fate for key in ("ana", "bo", "cy")] == ["active", "dead", "out"]


def test_the_gms_card_gives_a_persons_tier_once():
    deck = Deck()
    krail = deck.person("Krail", "notable", {"role": "Soldier"})
    assert [fact.text for fact in deck.card(krail, GM).facts] == ["Notable Soldier"]
