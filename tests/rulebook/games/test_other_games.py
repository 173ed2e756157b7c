"""Cairn, Forged in the Dark, Fate, and a GM's own."""

import pytest

from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.rounds import Rest
from rulebook.core.commands.scenes import End
from rulebook.core.commands.tracks import SpendTrack
from rulebook.core.view.gm_cards import fighter_card
from rulebook.core.view.stat_blocks import stat_block
from rulebook.games import files
from rulebook.games.attacks import Attack
from rulebook.games.rolls import Check
from rulebook.games.saves import Save
from rulebook.games.strikes import strikes_of
from rulebook.games.system import system_for
from rulebook.games.tracks import uses_of
from rulebook.registry import SYSTEMS
from tests.rulebook.games.made import GHOUL, LANTERN, registered
from tests.rulebook.table import Table


@pytest.fixture
def cairn():
    table = Table("cairn")
    table.add("Troll", sheet={"hp": 4, "armor": 1, "str": 6, "attacks": "claws (d8+d8)"})
    return table


def test_in_cairn_an_attack_always_hits_and_two_dice_keep_the_higher(cairn):
    assert cairn.play(Attack(figure="troll", target="ilse"), dice=[3, 7]) == [
        "Troll hits Ilse for 7"
    ]


def test_in_cairn_armour_comes_off_and_the_rest_goes_on_to_strength(cairn):
    told = cairn.play(ChangeHp(figures=["troll"], amount=7))
    assert "Troll loses 2 STR, and must make a STR save" in told
    assert cairn["troll"].in_action
    saves = [cairn.play(Check(figure="troll", roll="STR save"), dice=[it]) for it in (4, 5)]
    assert saves == [["Troll rolls STR save: Saves"], ["Troll rolls STR save: Fails"]]
    cairn.play(ChangeHp(figures=["troll"], amount=5))
    assert cairn["troll"].lasting.fate == "dead"


@pytest.mark.parametrize(
    ("rating", "dice", "outcome"),
    [
        (3, [6, 1, 6], "Critical"),
        (3, [6, 5, 5], "Full success"),
        (2, [4, 1], "Success, at a cost"),
        (1, [3], "It goes badly"),
        (0, [6, 3], "It goes badly"),
        (0, [6, 6], "Full success"),
    ],
)
def test_a_forged_pool_is_read_by_its_highest_die(rating, dice, outcome):
    roll = Check(figure="ilse", roll="Action", numbers={"rating": rating})
    assert Table("forged").play(roll, "ilse", dice=dice) == [f"Ilse rolls Action: {outcome}"]


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [("+ + + 0", "Success with style"), ("+ 0 0 0", "Success"), ("+ - 0 0", "Tie")],
)
def test_a_fate_roll_counts_shifts_over_the_number_to_beat(dice, outcome):
    roll = Check(figure="ilse", roll="Action", numbers={"skill": 2}, against=2, dice=dice)
    assert Table("fate").play(roll, "ilse") == [f"Ilse rolls Action: {outcome}"]


def test_fates_stress_clears_with_the_scene_and_consequences_stay():
    table = Table("fate")
    table.add("Vex", in_party=True, sheet={"stress": 3, "consequences": 2})
    for track in ("stress", "consequences"):
        table.play(SpendTrack(figure="vex", track=track))
    table.next_scene()
    assert table["vex"].spent | table["vex"].lasting.spent == {"consequences": 1}


def test_a_gms_own_game_attacks_rolls_and_rests():
    with registered(system_for("lantern", files.read(LANTERN))):
        table = Table("lantern", characters=())
        table.add("Ilse", kind="character", pc={"max_hp": 8, "defence": 13})
        table.add("Ghoul", sheet=GHOUL)
        attack, morale = Attack(figure="ghoul", target="ilse"), Check(figure="ghoul", roll="Morale")
        assert table.play(attack, dice=[9, 2]) == ["Ghoul hits Ilse for 3"]
        assert table.log[-1].detail.startswith("claw: ")
        assert table.play(morale, dice=[14]) == ["Ghoul rolls Morale: Stands"]
        assert table.play(morale, dice=[13]) == ["Ghoul rolls Morale: Flees"]
        assert "Only the GM" in table.refusal(Check(figure="ilse", roll="Morale"), "ilse")
        table.play(SpendTrack(figure="ghoul", track="nerve"))
        table.play(Rest(figure="ghoul"))
        assert table["ghoul"].lasting.spent == {}


def test_a_bare_bonus_under_attacks_is_judged_and_offers_no_damage():
    with registered(system_for("lantern", files.read(LANTERN))):
        table = Table("lantern", characters=())
        table.add("Ilse", kind="character", pc={"max_hp": 8, "defence": 13})
        table.add("Bear", sheet={"attacks": "+1"})
        assert table.play(Attack(figure="bear", target="ilse"), dice=[12]) == ["Bear hits Ilse"]
        assert table.scene.hits == []


def test_an_attack_may_do_a_fixed_amount_of_damage():
    with registered(system_for("lantern", files.read(LANTERN))):
        table = Table("lantern")
        table.add("Asp", sheet={"attacks": "1 bite +2 (1 + poison) or 1 tail +0 (1d4)"})
        strikes = [(it.name, it.bonus, it.damage.text) for it in strikes_of(table["asp"])]
        assert strikes == [("bite", 2, "1"), ("tail", 0, "1d4")]


def test_a_roll_with_its_own_outcomes_has_no_number_to_beat(cairn):
    save = Check(figure="troll", roll="STR save", against=12)
    assert "against" not in [it.name for it in save.prompt(cairn.sight()).inputs]
    assert cairn.play(save, dice=[1]) == ["Troll rolls STR save: Saves"]


def test_in_cairn_armour_counts_against_a_blast(cairn):
    cairn.play(Save(figures=["troll"], roll="DEX save", damage="4"), dice=[20])
    assert cairn["troll"].hp == 1


def test_in_cairn_only_a_weapons_die_is_an_attack(cairn):
    maul = {"name": "Critical Damage", "text": "It bites deep (d6 STR damage)."}
    cairn.add("Thief", sheet={"attacks": "shortsword (d6) or short bow (d6)", "traits": [maul]})
    assert [it.name for it in strikes_of(cairn["thief"])] == ["shortsword", "short bow"]


def test_in_cairn_armour_comes_off_an_attack(cairn):
    told = cairn.play(Attack(target="troll", weapon="d6"), "ilse", dice=[3])
    assert told == ["Ilse hits Troll for 2"]


@pytest.mark.parametrize(
    ("score", "die", "outcome"), [(20, 20, "Fails"), (25, 19, "Saves"), (0, 1, "Saves")]
)
def test_rolling_under_a_20_always_fails_and_a_1_always_saves(cairn, score, die, outcome):
    save = Check(figure="ilse", roll="STR save", numbers={"str": score})
    assert cairn.play(save, "ilse", dice=[die]) == [f"Ilse rolls STR save: {outcome}"]


def test_in_cairn_an_attack_needs_its_weapon(cairn):
    assert "dice of your weapon" in cairn.refusal(Attack(target="troll"), "ilse")


def test_dice_may_come_before_the_weapons_name(cairn):
    cairn.add("Cat", sheet={"attacks": "d6 swipe, d8 bite (poison, d4 each round) or d4 tail"})
    strikes = [(it.name, it.damage.text) for it in strikes_of(cairn["cat"])]
    assert strikes == [("swipe", "d6"), ("bite", "d8"), ("tail", "d4")]


def test_a_paragraph_may_begin_by_saying_how_often_it_can_be_used(cairn):
    cairn.add("Seraph", sheet={"traits": [{"name": "Bless", "text": "3/day, give luck."}]})
    assert [(it.label, it.most) for it in uses_of(cairn["seraph"])] == [("Bless", 3)]


def test_a_hit_waits_on_its_targets_card(cairn):
    cairn.play(Attack(target="troll", weapon="d6"), "ilse", dice=[6])
    assert fighter_card(cairn.sight(), cairn["troll"]).corner[0].label == "Deal 5"


def test_a_fate_roll_with_nothing_to_beat_gives_its_total():
    roll = Check(figure="ilse", roll="Action", numbers={"skill": 2}, dice="+ 0 0 0")
    assert Table("fate").play(roll, "ilse") == ["Ilse rolls Action: 3"]


def test_fates_aspects_lead_the_stat_block():
    table = Table("fate")
    table.add("Vex", tags=["Sly", "In Debt"], sheet={"stress": 3})
    first = next(iter(stat_block(table.sight(), table["vex"]).entries))
    assert (first.name, first.runs) == ("Aspects", ("Sly · In Debt",))


def test_a_forged_npc_has_no_button_for_the_players_rolls():
    table = Table("forged")
    table.add("Vex", sheet={"rating": 2})
    [button] = stat_block(table.sight(), table["vex"]).buttons
    assert "Fortune" in button.spoken


def test_neither_a_fence_a_caption_nor_a_numbered_variant_is_read_as_stats():
    text = """### Stoat
:::statblock
**Warband scale**
9hp, STR 12, DEX 15, WIL 10
Attacks: d8 bite
:::
1. **Giant** — As long as a snake. 12hp, STR 15, Armour 2"""
    [stoat] = SYSTEMS["cairn"].read(text)
    assert (stoat.name, stoat.sheet["attacks"], stoat.sheet["str"]) == ("Stoat", "d8 bite", 12)
    assert stoat.sheet["text"].splitlines() == [
        "Warband scale",
        "1. Giant — As long as a snake. 12hp, STR 15, Armour 2",
    ]


def test_in_cairn_typed_damage_meets_a_characters_armour(cairn):
    cairn.add("Maud", kind="character", pc={"max_hp": 4, "defence": 1})
    told = cairn.play(ChangeHp(figures=["maud"], amount=7))
    assert told == ["Maud is hit for 6", "Maud loses 2 STR, and must make a STR save"]


def test_a_characters_form_expects_damage_with_the_armour_already_off(cairn):
    cairn.add("Maud", kind="character", pc={"max_hp": 4, "defence": 1})
    prompt = ChangeHp(figures=["maud"]).prompt(cairn.sight())
    assert [it.answer() for it in prompt.inputs] == ["Amount: 1", "Ignores armour"]


def test_a_roll_under_save_says_what_it_needed(cairn):
    cairn.play(Check(figure="troll", roll="STR save"), dice=[9])
    assert cairn.outcome.events[0].detail() == "Rolled 9 on a d20, needing 6 or less"


def test_a_hit_that_is_still_waiting_when_the_scene_ends_is_told_as_not_dealt(cairn):
    cairn.play(Attack(figure="troll", target="ilse"), dice=[3, 7])
    assert cairn.play(End())[0] == "Ilse takes no damage"


def test_a_number_of_rounds_is_no_attack(cairn):
    cairn.add("Moth", sheet={"attacks": "d6 wing, 1d4 rounds of sleep"})
    assert [it.name for it in strikes_of(cairn["moth"])] == ["wing"]
