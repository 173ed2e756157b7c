import pytest

from rulebook.core.commands.rounds import NextRound, Rest
from rulebook.core.commands.scenes import Begin
from rulebook.core.engine.move import GM, PLAYERS
from rulebook.twod20.corrections import SetNumbers
from rulebook.twod20.hits import Hit, Repair
from rulebook.twod20.sheet import SYSTEMS
from rulebook.twod20.ship_turns import TakeTurn
from rulebook.twod20.tasks import Task
from tests.rulebook.monkey import Monkey
from tests.rulebook.table import Table
from tests.rulebook.twod20.crew import Deck

MISS = [19, 19, 19]


def hits_to_defeat(scale, systems):
    deck = Deck()
    ship = deck.ship(scale=scale)
    for count, system in enumerate(systems, 1):
        deck.play(Hit(figure=ship, system=system))
        if not deck[ship].in_action:
            return count
    return None


@pytest.mark.parametrize(("scale", "in_all", "on_one"), [(4, 5, 3), (3, 4, 2), (5, 6, 3)])
def test_a_ship_is_defeated_by_more_breaches_than_its_scale_or_half_that_on_one_system(
    scale, in_all, on_one
):
    assert hits_to_defeat(scale, SYSTEMS) == in_all
    assert hits_to_defeat(scale, ["engines"] * 6) == on_one


def test_a_talented_ship_rolls_ten_and_three_without_being_asked():
    deck = Deck()
    task = Task(figure=deck.ship(), difficulty=2)
    asked = {it.name for it in deck.prompt(task).inputs}
    assert not asked & {"attribute", "attribute_score", "skill", "skill_score", "specialized"}
    assert task.chances(deck.sight())[0] == "53%"
    deck.play(task, dice=[3, 14])
    assert deck.log[0].detail == (
        "2 successes at Difficulty 2. Talented crew 10 + 3 = 13, specialized: rolled 3, 14"
    )


def test_the_ship_assists_with_a_specialized_die_against_system_and_department():
    deck = Deck()
    deck.play(Task(figure=deck.ship(), system="weapons"), dice=[13, 14, 2])
    assert deck.log[0].detail.endswith("Weapons 8 + Security 2 = 10: rolled 2")
    assert deck.threat == 2


def test_a_system_assists_once_a_round_and_the_refusal_offers_the_exception():
    deck = Deck(threat=1)
    weapons = Task(figure=deck.ship(), system="weapons")
    deck.play(weapons, dice=MISS)
    assert deck.refusal(weapons) == (
        "Weapons has already assisted this round. 1 Threat lifts that limit for one turn."
    )
    assert "Use Weapons again, for 1 Threat" in [it.label for it in deck.prompt(weapons).inputs]
    deck.play(Task(figure="raider", system="engines"), dice=MISS)
    assert [it.label for it in deck.card("raider").actions] == ["Engines", "Weapons"]
    deck.play(NextRound())
    assert (deck.objection(weapons), deck.card("raider").actions) == ("", ())


def test_one_threat_lifts_the_limit_for_one_whole_turn_and_no_more():
    deck = Deck(threat=2)
    ship = deck.ship()
    deck.play(Task(figure=ship, system="weapons", lift_limit=True), dice=MISS)
    assert deck.threat == 2
    deck.play(Task(figure=ship, system="weapons", lift_limit=True), dice=MISS)
    deck.play(Task(figure=ship, system="weapons", takes_turn=False), dice=MISS)
    assert (deck.threat, deck[ship].turns_left) == (1, 2)
    assert "already assisted" in deck.refusal(Task(figure=ship, system="weapons"))


def test_a_ship_takes_as_many_turns_as_its_scale_and_a_task_is_one():
    deck = Deck()
    ship = deck.ship(scale=2)
    deck.play(Task(figure=ship), dice=[19, 19])
    assert (deck.pips(ship, GM), deck.pips(ship, PLAYERS)) == ([("Turns left", 1, 2)], [])
    deck.play(TakeTurn(figure=ship))
    assert deck[ship].acted
    assert deck.refusal(Task(figure=ship)) == "Raider has no turn left this round: it is Scale 2."
    deck.play(NextRound())
    assert deck[ship].turns_left == 2


def test_damage_less_resistance_comes_off_shields_and_a_hit_at_zero_is_a_breach():
    deck = Deck()
    ship = deck.ship(sheet={"shields": 6, "resistance": 2})
    deck.play(Hit(figure=ship, damage=1))
    deck.play(Hit(figure=ship, damage=6))
    assert (deck[ship].shields, deck[ship].lasting.breaches) == (1, {})
    deck.play(Hit(figure=ship, damage=3, system="sensors"))
    deck.play(Hit(figure=ship, damage=1, system="sensors"))
    assert (deck[ship].shields, deck[ship].lasting.breaches) == (0, {"sensors": 2})


def test_a_rolled_breach_is_a_d6_down_the_six_systems():
    deck = Deck()
    assert deck.play(Hit(figure=deck.ship()), dice=[3]) == ["Raider is hit: a breach in Engines"]
    assert deck.play(Hit(figure="raider", dice="6")) == ["Raider is hit: a breach in Weapons"]


def test_shields_refill_each_scene_and_breaches_stay_until_repaired():
    deck = Deck()
    ship = deck.ship(sheet={"shields": 6})
    deck.play(Hit(figure=ship, damage=9, system="engines"))
    deck.play(Begin())
    deck.play(Rest(figure=ship))
    assert (deck[ship].shields, deck[ship].lasting.breaches) == (6, {"engines": 1})
    deck.play(Repair(figure=ship, system="engines", shields=3))
    assert (deck[ship].shields, deck[ship].lasting.breaches) == (6, {})


def test_breaches_are_offered_for_repair_in_the_sheets_order():
    deck = Deck()
    ship = deck.ship()
    deck[ship].lasting.breaches = {"weapons": 1, "engines": 1}
    [mend] = (it for it in Repair(figure=ship).prompt(deck.sight()).inputs if it.name == "system")
    assert [value for value, _ in mend.choices] == ["", "engines", "weapons"]


def test_shaken_is_only_a_condition():
    deck = Deck()
    deck.play(Hit(figure=deck.ship(sheet={"shields": 12}), damage=11))
    assert deck["raider"].lasting.conditions == []
    assert "Shaken" in deck.ruleset.system.conditions


def test_the_card_says_how_near_defeat_a_ship_is_but_not_to_its_enemies():
    deck = Deck()
    deck.play(SetNumbers(figure=deck.ship(), breaches={"engines": 2, "weapons": 1}))
    banner = deck.card("raider", GM).banner
    assert (banner.lead, banner.subject) == ("3 breaches:", "Engines 2, Weapons 1")
    assert banner.detail == "Defeated by 1 more in Engines, or 2 more anywhere"
    seen = deck.card("raider")
    assert (seen.banner, [it.text for it in seen.facts]) == (None, ["Shields down, breached"])


def test_mending_the_breach_that_defeated_a_ship_brings_it_back():
    deck = Deck()
    deck.play(Hit(figure=deck.ship(scale=1), system="engines"))
    assert deck.play(Repair(figure="raider", system="engines"))[-1] == "Raider is back in action"


def test_the_players_ship_shares_only_shields_breaches_and_defeat():
    deck = Deck()
    ours = deck.ship("Ours", 2, {"crew": "players", "shields": 2}, in_party=True)
    assert [it.label for it in deck.card(ours, GM).actions] == ["Hit"]
    assert "players run Ours themselves" in deck.refusal(Task(figure=ours))
    for _ in range(2):
        deck.play(Hit(figure=ours, damage=2, system="structure"), "ilse")
    assert deck[ours].health == "Defeated"
    assert (
        deck.refusal(Hit(figure=deck.ship()), "ilse") == "You can only do that for your own ship."
    )


def test_prep_shows_each_sides_total_scale():
    deck = Deck()
    deck.scene.in_prep = True
    deck.ship("Ours", 3, {"crew": "players"}, in_party=True)
    deck.ship("Raider", 4)
    deck.ship("Skiff", 2, hidden=True)
    assert deck.board(GM).panels[0].lines[0].text == "Total Scale: 3 with the party, 6 against it"


def test_random_play_in_the_demos_ship_battle_is_stored_whole():
    table = Table.demo("2d20", 1)
    monkey = Monkey(table, seed=1)
    assert sum(bool(monkey.step()) for _ in range(60)) > 25
    assert type(table.scene).model_validate_json(table.scene.model_dump_json()) == table.scene


def test_tapping_a_lit_system_offers_the_exception_and_the_button_names_its_cost():
    deck = Deck(threat=1)
    deck.play(Task(figure=deck.ship(), system="weapons"), dice=[19, 19, 19])
    [lit] = [it for it in deck.card("raider", GM).actions if it.style == "lit"]
    again = Task(figure="raider", system="weapons", lift_limit=True)
    assert (lit.does, lit.value) == ("ask", again.encoded())
    assert deck.prompt(again).submits[0].label == "Roll 2d20 · 88% · 1 Threat"
    assert [it.does for it in deck.card("raider").actions] == ["nothing"]
