import pytest

from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.rounds import Rest
from rulebook.core.engine.move import GM
from rulebook.core.view.menus import menu
from rulebook.osrplus.harm import SetNumbers, Stabilize
from tests.rulebook.osrplus.cast import LOSE, contest, npc


def hit(table, key, amount, **how):
    table.play(ChangeHp(figures=[key], amount=amount, **how))
    return table[key].hp, table[key].ap


def state(figure):
    return figure.lasting.fate, figure.hp, figure.clock, figure.lasting.wounds


@pytest.fixture
def felled(table):
    """Korg's clock stood at 1 when a level 10 moved it."""
    table.play(SetNumbers(figure="korg", left={"clock": 1, "hp": 3}))
    contest(table, "korg", npc(table, "Giant", 10), LOSE)
    return table


def test_case_12_soak_cancels_only_every_other_hit(table):
    npc(table, "Troll", 3, hp=9, soak=2)
    assert [hit(table, "troll", 2)[0] for _ in range(4)] == [9, 8, 8, 7]


def test_case_12_damage_comes_off_ap_and_then_hp(table):
    assert hit(table, npc(table, "Warden", 1, hp=5, ap=10), 12) == (3, 0)
    assert (table.log[-1].detail, table.players_log[-1].detail) == ("AP 10 → 0, HP 5 → 3", "")


def test_a_hit_that_beats_soak_does_not_count_towards_every_other_time(table):
    npc(table, "Troll", 3, hp=9, soak=2)
    assert [hit(table, "troll", amount)[0] for amount in (1, 5, 1)] == [9, 6, 5]


def test_soak_starts_afresh_in_each_scene(table):
    table["korg"].sheet.soak = 2
    hit(table, "korg", 2)
    table.next_scene()
    assert hit(table, "korg", 2) == (5, 0)


def test_damage_that_bypasses_armour_still_loses_the_soak(table):
    assert hit(table, npc(table, "Warden", 1, ap=10, soak=1), 3, direct=True) == (3, 10)


def test_any_damage_puts_a_non_adventurer_on_deaths_door(table):
    hit(table, table.add("Barmaid"), 1)
    assert state(table["barmaid"]) == ("dying", 0, 1, 0)


def test_zero_hp_puts_an_npc_out_with_a_whole_clock_and_no_wounds(table):
    hit(table, "korg", 40)
    assert state(table["korg"]) == ("dying", 0, 3, 0)


def test_case_8_segments_past_zero_are_wounds(felled):
    assert state(felled["korg"]) == ("dying", 3, 0, 2)
    assert str(felled.log[-1]) == "Korg falls, with 2 wounds"


def test_case_8_two_wounds_cut_the_chance_of_stabilizing_from_a_half_to_a_sixth(felled):
    tend = Stabilize(figure="korg", bonus=3)
    assert tend.prompt(felled.sight()).lines == ("17% to succeed, with 2 wounds",)
    felled.play(SetNumbers(figure="korg", wounds=0))
    assert tend.prompt(felled.sight()).lines == ("50% to succeed, with 0 wounds",)


def test_stabilizing_needs_seven_and_leaves_them_unconscious(felled):
    tend = Stabilize(figure="korg", bonus=4)
    assert felled.play(tend, "ilse", dice=[4]) == ["Ilse fails to stabilize Korg"]
    assert felled.play(tend, "ilse", dice=[5])[1] == "Korg is out of action, stable but unconscious"
    assert felled.refusal(tend) == "Korg is not on death’s door."


def test_a_stable_npc_at_zero_hp_who_is_hurt_again_is_back_on_deaths_door(table):
    hit(table, "korg", 5)
    table.play(Stabilize(figure="korg", bonus=5, dice="2"))
    hit(table, "korg", 1)
    assert table["korg"].lasting.fate == "dying"


def test_clocks_and_wounds_carry_to_the_next_scene(felled):
    felled.next_scene()
    assert state(felled["korg"]) == ("dying", 3, 0, 2)


@pytest.mark.parametrize(
    ("fate", "after"),
    [("out", ("active", 4, 3, 0)), ("dying", ("dying", 3, 0, 2)), ("dead", ("dead", 3, 0, 2))],
)
def test_a_rest_wakes_and_mends_anyone_not_on_deaths_door(felled, fate, after):
    felled.play(SetFate(figures=["korg"], fate=fate))
    felled.play(Rest())
    assert state(felled["korg"]) == after


def test_a_rest_gives_characters_one_hp_and_repairs_no_armour(table):
    table["korg"].sheet.ap = 4
    hit(table, "korg", 3)
    hit(table, "ilse", 3)
    table.play(Rest())
    assert (table["korg"].hp, table["korg"].ap, table["ilse"].hp) == (5, 1, 6)


def test_healing_raises_an_npc_who_fell_at_zero_hp(table):
    hit(table, "korg", 9)
    hit(table, "korg", 2, heals=True)
    assert state(table["korg"]) == ("active", 2, 3, 0)


def test_healing_does_not_refill_a_clock(felled):
    hit(felled, "korg", 9, heals=True)
    assert state(felled["korg"]) == ("dying", 5, 0, 2)


def test_an_npc_whom_the_gm_brings_back_has_a_segment_and_a_hit_point(felled):
    hit(felled, "korg", 9)
    felled.play(SetFate(figures=["korg"], fate="active"))
    assert state(felled["korg"]) == ("active", 1, 1, 2)


def test_setting_a_clock_by_hand_fells_and_raises_and_the_log_says_so(table):
    assert table.play(SetNumbers(figure="korg", left={"clock": 0})) == [
        "The GM sets Korg’s numbers by hand",
        "Korg falls",
    ]
    assert table.play(SetNumbers(figure="korg", left={"clock": 2}))[1] == "Korg is back in action"


def test_a_number_set_by_hand_stays_within_the_sheet(table):
    assert table.refusal(SetNumbers(figure="korg", left={"hp": 6})) == (
        "HP can be 5 at most. To go higher, change the sheet."
    )
    assert table.refusal(SetNumbers(figure="korg")) == "Fill in at least one number."


def test_a_character_on_deaths_door_cannot_stabilize_themselves(table):
    table.play(SetFate(figures=["ilse"], fate="dying"))
    tend = Stabilize(figure="ilse", bonus=5, dice="2")
    assert table.refusal(tend, "ilse") == "Ilse cannot act: on death’s door."
    assert table.play(tend, "corvin")[0] == "Corvin stabilizes Ilse"


@pytest.mark.parametrize("by", [GM, "ilse"])
def test_a_friend_is_stabilized_from_their_card_and_a_foe_from_their_menu(felled, by):
    hit(felled, "giant", 5)
    assert felled.card("korg", by).actions[0].label == "Stabilize"
    assert "Stabilize" not in repr(felled.card("giant", by))
    assert "Stabilize…" in repr(menu(felled.sight(by), "giant"))
