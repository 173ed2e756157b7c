import pytest

from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.rounds import Rest
from rulebook.core.commands.secrecy import ShowNumbers
from rulebook.qstar.armour import SetArmour
from rulebook.qstar.attacks import Attack, Strike
from rulebook.qstar.harm import SetNumbers


def hurt(table, amount, **how):
    table.play(ChangeHp(figures=["raider"], amount=amount, **how))
    return table["raider"].health_left, table["raider"].lasting.fate


def bring_to(table, health):
    table.play(SetNumbers(figure="raider", left={"health": health}))


@pytest.mark.parametrize(("dice", "left"), [("3", 30), ("4", 26), ("7", 26), ("8 4", 24)])
def test_a_shot_needs_4_and_each_full_4_beyond_adds_1(table, dice, left):
    table.play(Attack(figure="raider", target="ilse", dice=dice))
    assert (table["ilse"].hp, table["raider"].actions_left) == (left, 1)


@pytest.mark.parametrize(("dice", "outcome"), [("4", "misses"), ("5", "hits")])
def test_a_melee_attack_is_against_parry(table, dice, outcome):
    knife = Attack(figure="raider", weapon=1, target="ilse", dice=dice)
    assert table.play(knife)[0] == f"Raider {outcome} Ilse"


def test_an_attack_with_force_is_a_melee_attack_too(table):
    table.add("Mule", level=1, sheet={"attacks": [{"name": "Kick", "skill": "force"}]})
    lines = Attack(figure="mule", target="ilse").prompt(table.sight()).lines
    assert lines[0] == "18.8% to hit, needing 6"


def test_the_odds_allow_for_the_characters_armour(table):
    table.play(SetArmour(figure="ilse", reduction=1), "ilse")
    assert Attack(figure="raider").prompt(table.sight()).lines == (
        "62.5% to hit, needing 4",
        "Damage 4 or more, less 1 for armour: under 1% to incapacitate",
    )


def test_a_character_with_no_parry_is_asked_for_one(table):
    knife = Attack(figure="raider", weapon=1, target="corvin")
    assert "Type their Parry" in table.refusal(knife)
    knife.needs = 3
    assert table.play(knife, dice=[2]) == ["Raider hits Corvin", "Corvin takes 2 damage"]


def test_a_player_attacks_and_the_weapon_is_remembered(table):
    table.play(Strike(target="raider", sides=10, damage=7), "ilse", dice=[9])
    assert table["raider"].health_left == 14
    table.play(Strike(target="raider"), "ilse", dice=[10, 2])
    assert table["raider"].health_left == 7


def test_players_get_odds_and_parry_only_once_the_numbers_are_open(table):
    strike = Strike(target="raider", melee=True)
    table.play(strike, "ilse", dice=[2])
    assert table.players_log[-1].detail == "Melee d6: 2"
    assert strike.prompt(table.sight("ilse")).lines == ()
    table.play(ShowNumbers(figure="raider", open=True))
    assert strike.prompt(table.sight("ilse")).lines[0] == "50% to hit, needing 4"


def test_a_player_cannot_attack_as_someone_else(table):
    assert "your own" in table.refusal(Strike(target="raider", by="corvin"), "ilse")


def test_armour_that_stops_everything_leaves_1_non_lethal(table):
    assert hurt(table, 2) == (19, "active")
    assert str(table.log[-1]) == "Raider takes 1 non-lethal damage"
    assert hurt(table, 2, direct=True) == (17, "active")


def test_non_lethal_damage_knocks_out_at_0_and_goes_no_lower(table):
    bring_to(table, 1)
    assert (hurt(table, 1), hurt(table, 1)) == ((0, "out"), (0, "out"))


@pytest.mark.parametrize(("amount", "after"), [(14, (8, "active")), (15, (7, "out"))])
def test_more_than_12_after_armour_incapacitates(table, amount, after):
    assert hurt(table, amount) == after


def test_an_npc_is_dying_at_0_and_dead_at_minus_10(table):
    bring_to(table, 3)
    assert [hurt(table, it, direct=True) for it in (3, 9, 1)] == [
        (0, "dying"),
        (-9, "dying"),
        (-10, "dead"),
    ]
    assert hurt(table, 30, heals=True)[1] == "dead"


def test_healing_counts_up_from_below_0(table):
    bring_to(table, -4)
    assert [hurt(table, it, heals=True) for it in (4, 1, 99)] == [
        (0, "dying"),
        (1, "active"),
        (20, "active"),
    ]


def test_an_npc_put_back_in_play_has_1_health(table):
    bring_to(table, -12)
    table.play(SetFate(figures=["raider"], fate="active"))
    assert table["raider"].health_left == 1


def test_a_rest_wakes_the_incapacitated_and_heals_nothing(table):
    hurt(table, 15)
    table.play(Rest(figure="raider"))
    assert (table["raider"].health_left, table["raider"].in_action) == (7, True)


def test_an_npc_with_no_sheet_has_a_d4_in_everything(table):
    table.add("Stranger")
    prompt = Attack(figure="stranger").prompt(table.sight())
    assert prompt.inputs[1].choices == (("0", "Unarmed d4, damage 1"),)
    assert (table["stranger"].hp, table["stranger"].parry) == (15, 3)


def test_health_cannot_be_set_above_the_sheets(table):
    assert "20 Health at most" in table.refusal(SetNumbers(figure="raider", left={"health": 21}))
