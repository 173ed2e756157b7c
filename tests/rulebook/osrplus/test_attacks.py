"""Attacks between characters and NPCs."""

import pytest

from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import MarkActed, NextRound
from rulebook.core.commands.tags import UseTag
from rulebook.core.engine.move import GM
from rulebook.core.view.menus import strip
from rulebook.osrplus.attacks import Attack
from rulebook.osrplus.damage import DealDamage
from rulebook.osrplus.defending import Defend
from rulebook.osrplus.strikes import Strike
from tests.rulebook.monkey import command, front_page
from tests.rulebook.osrplus.cast import HEART, engage, npc
from tests.rulebook.taps import within_reach

SPEAR = Attack(figure="guard", target="ilse")
DEFEND = Defend(figure="ilse", attacker="guard", defence=4)
SWORD = Strike(target="guard", attribute=3, damage="4")


@pytest.fixture(autouse=True)
def guard(table):
    attacks = [{"name": "Spear", "bonus": 5, "damage": "3"}]
    attacks += [{"name": "Sling", "bonus": 2, "damage": "d6 (Stun)"}]
    npc(table, "Guard", 1, defence=3, ap=2, attacks=attacks)


def asked(table, by="ilse"):
    return strip(table.sight(by)).action


def answer(table, by="ilse", dice=(), **answers):
    pressed = command(table.ruleset, asked(table, by).value)
    return table.play(pressed.model_copy(update=answers), by, dice=dice)


def test_case_13_a_guards_eight_meets_a_defence_of_eight_and_hits(table):
    assert table.play(SPEAR, dice=[3]) == ["Guard attacks Ilse with 8"]
    assert table.play(DEFEND, "ilse", dice=[4]) == ["Guard hits Ilse: 8 against 8"]
    assert table.log[-1].detail == "Spear: 3 + 5 = 8. Defence: 4 + 4 = 8"
    assert table.players_log[-1].detail == "Defence: 4 + 4 = 8"
    assert asked(table).label == "Take 3"
    assert (answer(table), table["ilse"].hp) == (["Ilse is hit for 3"], 5)


def test_case_13_with_a_tag_ten_holds(table):
    table.play(SPEAR, dice=[3])
    offer = DEFEND.prompt(table.sight("ilse")).options[0]
    assert (offer.label, offer.aside) == (f"Korg’s “{HEART}”", "67%")
    assert table.play(command(table.ruleset, offer.value), "ilse", dice=[4]) == [
        f"Guard misses Ilse: 8 against 10, with Korg’s “{HEART}”",
        "Ilse has called on Korg this round",
    ]
    assert (table.scene.attacks, table["korg"].call.by) == ([], "Ilse")


def test_only_the_target_is_asked_and_the_gm_may_roll_instead(table):
    table["ilse"].pc.defence = 6
    table.play(SPEAR, dice=[3])
    assert (asked(table).label, asked(table, "corvin").label) == ("Defend!", "I’ve acted")
    assert table.refusal(DEFEND, "corvin") == "You can only do that for your own character."
    roll = command(table.ruleset, table.card("ilse", GM).actions[0].value)
    assert table.play(roll, dice=[3]) == ["Guard misses Ilse: 8 against 9"]
    assert table.refusal(DEFEND, "ilse") == "No attack is waiting for Ilse’s defence."


def test_a_defence_is_two_taps_and_its_damage_one(table):
    table.play(SPEAR, dice=[5])
    assert (2, "defend") in {(taps, it.kind()) for taps, it in within_reach(table.sight("ilse"))}
    table.play(DEFEND, dice=[2])
    for by in ("ilse", GM):
        assert "deal_damage" in {it.kind() for _, it in within_reach(table.sight(by), 1)}


def test_a_player_attacks_and_the_app_rolls_the_defence(table):
    assert table.play(SWORD, "ilse", dice=[2, 4]) == ["Ilse hits Guard: 7 against 7"]
    assert table.players_log[-1].detail == "Attack: 2 + 5 = 7"
    assert asked(table).label == "Deal 4"
    assert answer(table) == ["Guard is hit for 4"]
    assert (table["guard"].ap, table["guard"].hp) == (0, 3)


def test_a_miss_offers_no_damage(table):
    assert table.play(SWORD, "ilse", dice=[2, 5]) == ["Ilse misses Guard: 7 against 8"]
    assert asked(table).label == "I’ve acted"


def test_a_characters_last_bonuses_last_into_the_next_scene(table):
    table.play(SWORD, "ilse", dice=[2, 5])
    table.play(SPEAR, dice=[2])
    table.play(DEFEND, "ilse", dice=[5])
    table.next_scene()
    npc(table, "Guard", 1)
    shown = {it.name: it.value for it in Strike(target="guard").prompt(table.sight("ilse")).inputs}
    assert (shown["attribute"], shown["skill"], shown["damage"]) == (3, True, "4")
    assert (table["ilse"].defence.bonus, table["corvin"].defence.bonus) == (4, 0)
    table["ilse"].pc.defence = 7
    assert table["ilse"].defence.bonus == 7


@pytest.mark.parametrize("end_of_turn", [NextRound(), MarkActed(figure="ilse")])
def test_one_defence_roll_stands_until_the_attackers_turn_ends(table, end_of_turn):
    table.play(SWORD, "ilse", dice=[2, 5])
    assert table.play(SWORD, "ilse", dice=[3]) == ["Ilse hits Guard: 8 against 8"]
    assert table.play(SWORD, "corvin", dice=[3, 2]) == ["Corvin hits Guard: 8 against 5"]
    table.play(end_of_turn)
    assert table.play(SWORD, "ilse", dice=[3, 3]) == ["Ilse hits Guard: 8 against 6"]


def test_one_defence_answers_each_of_an_enemys_attacks(table):
    table.play(SPEAR, dice=[2])
    table.play(SPEAR, dice=[5])
    assert table.play(DEFEND, "ilse", dice=[4]) == [
        "Guard misses Ilse: 7 against 8",
        "Guard hits Ilse: 10 against 8",
    ]
    assert table.play(SPEAR, dice=[3]) == ["Guard hits Ilse: 8 against 8"]


def test_a_critical_failure_misses_and_in_defence_lets_anything_through(table):
    assert table.play(SPEAR, dice=[1, 1, 1]) == ["Guard misses Ilse: a critical failure"]
    table.play(SPEAR, dice=[2])
    fumble = Defend(figure="ilse", attacker="guard", defence=9, dice="1 1 1")
    assert table.play(fumble, "ilse") == ["Guard hits Ilse: 7 against 10"]


def test_every_die_of_an_exchange_can_be_a_real_one(table):
    table.play(Attack(figure="guard", target="ilse", approach="attack Sling", dice="6 2"))
    table.play(Defend(figure="ilse", attacker="guard", dice="3"), "ilse")
    assert asked(table).label == "Damage…"
    deal = DealDamage(attack=table.scene.attacks[0].key, dice="5")
    assert table.play(deal) == ["Guard rolls 5 damage", "Ilse is hit for 5"]
    strike = Strike(target="guard", by="ilse", dice="4", their_dice="2")
    assert table.play(strike) == ["Ilse hits Guard: 6 against 5"]
    assert table.refusal(strike, "ilse") == "The enemy’s dice are the GM’s."


def test_damage_to_a_character_comes_off_the_ap_that_their_player_gave(table):
    table.play(SPEAR, dice=[5])
    table.play(DEFEND.model_copy(update={"ap": 2}), "ilse", dice=[2])
    answer(table)
    assert table.log[-1].detail == "AP 2 → 0, HP 8 → 7"


@pytest.mark.parametrize(
    ("answers", "left"),
    [({"amount": 1}, (1, 5)), ({"direct": True}, (2, 1)), ({"waived": True}, (2, 5))],
)
def test_the_damage_on_offer_can_be_changed_and_is_dealt_once(table, answers, left):
    table.play(SWORD, "ilse", dice=[5, 2])
    deal = DealDamage(attack=table.scene.attacks[0].key, **answers)
    assert table.refusal(deal, "corvin") == "You can only do that for your own character."
    table.play(deal, "ilse")
    assert (table["guard"].ap, table["guard"].hp) == left
    assert table.refusal(deal) == "That hit has already been settled."


def test_damage_that_cannot_be_read_is_refused_and_none_is_asked_for(table):
    refusal = table.refusal(Strike(target="guard", damage="lots"), "ilse")
    assert refusal.startswith("Damage is a number or dice, like 3 or d6.")
    table.play(Strike(target="guard"), "ilse", dice=[5, 2])
    deal = DealDamage(attack=table.scene.attacks[0].key)
    assert table.refusal(deal, "ilse") == "Type how much damage it does."


def test_a_hidden_attacker_is_the_gms_to_settle(table):
    table["guard"].hidden = True
    before = front_page(table.sight("ilse"))
    table.play(SPEAR, dice=[5])
    assert table.refusal(DEFEND, "ilse") == "No attack is waiting for Ilse’s defence."
    table.play(Defend(figure="ilse", attacker="guard"), dice=[2])
    assert (table.players_log, front_page(table.sight("ilse"))) == ([], before)
    table.play(DealDamage(attack=table.scene.attacks[0].key))
    assert list(map(str, table.players_log)) == ["Ilse is hit for 3"]


@pytest.mark.parametrize("gone", [Remove(figures=["guard"]), SetFate(figures=["ilse"], fate="out")])
def test_an_attack_waits_past_its_round_and_lapses_when_either_is_gone(table, gone):
    table.play(SPEAR, dice=[5])
    table.play(NextRound())
    assert asked(table).label == "Defend!"
    table.play(gone)
    assert table.scene.attacks == []


def test_an_enemy_attacks_only_characters_and_only_while_free(table):
    at_korg = Attack(figure="guard", target="korg")
    assert table.refusal(at_korg) == "NPCs fight each other by moving clocks."
    engage(table, "korg", "guard")
    assert table.refusal(SPEAR) == "Guard is engaged with Korg."


def test_a_tag_just_called_on_goes_into_one_attack(table):
    table.play(UseTag(figure="korg", tag=HEART), "ilse")
    assert table.play(SWORD, "ilse", dice=[2, 5]) == [
        f"Ilse hits Guard: 9 against 8, with Korg’s “{HEART}”"
    ]
    assert table.play(SWORD, "ilse", dice=[2]) == ["Ilse misses Guard: 7 against 8"]


def test_players_get_the_odds_only_once_the_numbers_are_open(table):
    assert SWORD.prompt(table.sight("ilse")).lines == ("d6 +5 against their defence",)
    table["guard"].numbers_open = True
    assert SWORD.prompt(table.sight("ilse")).lines == ("d6 +5: 77% to hit",)


def test_a_late_defence_stands_only_against_the_attacks_of_its_own_round(table):
    table.play(SPEAR, dice=[2])
    table.play(NextRound())
    table.play(DEFEND, "ilse", dice=[5])
    assert table.play(SPEAR, dice=[3]) == ["Guard attacks Ilse with 8"]
    table.play(NextRound())
    table.play(SPEAR, dice=[4])
    assert table.play(DEFEND, "ilse", dice=[5]) == ["Guard misses Ilse: 8 against 9"]
    assert table.play(DEFEND, "ilse", dice=[2]) == ["Guard hits Ilse: 9 against 6"]


def test_a_defence_is_asked_for_before_damage_that_is_unsettled(table):
    table.play(SWORD, "ilse", dice=[5, 2])
    table.play(SPEAR, dice=[2])
    assert asked(table).label == "Defend!"
    answer(table, dice=[5], defence=4)
    assert asked(table).label == "Deal 4"


@pytest.mark.parametrize("end", [SetFate(figures=["guard"], fate="dead"), SetFight(on=False)])
def test_an_attack_that_has_yet_to_hit_lapses_with_its_attacker_or_its_fight(table, end):
    table.play(SPEAR, dice=[5])
    table.play(end)
    assert table.scene.attacks == []


def test_outside_a_fight_each_attack_meets_a_new_defence(table):
    table.scene.is_fight = False
    table.play(SWORD, "ilse", dice=[2, 5])
    assert table.play(SWORD, "ilse", dice=[3, 2]) == ["Ilse hits Guard: 8 against 5"]
