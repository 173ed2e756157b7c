import pytest

from rulebook.bx.attacks import Attack
from rulebook.bx.damage import Damage
from rulebook.bx.group_attack import AttackTogether
from rulebook.core.commands.health import SetFate
from rulebook.core.dice import Thrown
from rulebook.core.engine.move import GM
from tests.rulebook.bx.dungeon import Dungeon
from tests.rulebook.monkey import command


def test_a_goblin_needs_15_against_ac_4_and_deals_its_damage(table):
    swing = Attack(figure=table.monster("goblin"), target="ilse")
    assert table.play(swing, dice=[14]) == ["Goblin misses Ilse"]
    assert table.play(swing, dice=[15, 5]) == ["Goblin hits Ilse: 5 damage", "Ilse is hit for 5"]
    assert table.detail == "weapon 15, a hit (1d6: 5). AC 4 [15] needs 15"
    assert table.players_got[0] == ("Goblin hits Ilse: 5 damage", "")
    assert table["ilse"].hp == 3


def test_a_20_always_hits_and_a_1_always_misses(table):
    goblin = table.monster("goblin")
    hopeless, certain = (Attack(figure=goblin, ac=0, modifier=it) for it in (-20, 20))
    assert table.play(hopeless, dice=[20, 1]) == ["Goblin hits: 1 damage"]
    assert table.play(certain, dice=[1]) == ["Goblin misses"]


def test_a_whole_routine_is_rolled_at_once_with_real_dice(table):
    swing = Attack(figure=table.monster("ghoul"), target="ilse", dice="18 3 14", damage_dice="2 1")
    assert table.play(swing)[0] == "Ghoul hits Ilse with 2 of 3 attacks: 3 damage"
    assert "claw 18, a hit (1d3: 2 + paralysis); claw 3, a miss" in table.detail


def test_real_damage_dice_may_be_thrown_with_the_d20_or_left_to_the_app(table):
    goblin = table.monster("goblin")
    assert table.play(Attack(target=goblin, dice="3", damage_dice="6"), "ilse") == [
        "Ilse misses Goblin"
    ]
    assert table.play(Attack(target=goblin, dice="13"), "ilse", dice=[2])[0].endswith("2 damage")


def test_a_refusal_is_the_same_for_a_hit_and_a_miss(table):
    goblin = table.monster("goblin")
    probes = [Attack(target=goblin, dice=face, damage_dice="99") for face in ("2", "19")]
    assert len({table.refusal(probe, "ilse") for probe in probes}) == 1


def test_one_attack_of_a_routine_can_go_at_another_target(table):
    swing = Attack(figure=table.monster("ghoul"), ac=9, choice=2)
    table.play(swing, dice=[9, 3])
    assert table.detail == "bite 9, a hit (1d3: 3 + paralysis). AC 9 [10] needs 9"


def test_a_character_with_no_armour_class_needs_one_typed(table):
    swing = Attack(figure=table.monster("goblin"), target="corvin")
    assert table.refusal(swing).startswith("Type the armour class")


def test_the_gm_gets_one_tap_and_the_odds_for_each_known_enemy(table):
    prompt = Attack(figure=table.monster("goblin")).prompt(table.sight(GM))
    assert [(it.label, it.aside) for it in prompt.options] == [("Ilse", "30%")]


def test_a_player_attacks_with_their_own_numbers_and_never_learns_the_armour_class(table):
    swing = Attack(target=table.monster("goblin"), thac0=17, weapon="1d8+1")
    assert swing.prompt(table.sight("ilse")).lines == ()
    table.play(swing, "ilse", dice=[11, 2])
    assert table.players_got == [
        ("Ilse hits Goblin: 3 damage", "attack 11, a hit (1d8+1: 2 + 1 = 3)"),
        ("Goblin is hit for 3", ""),
        ("Goblin is dead", ""),
    ]
    again = Attack(target=table.monster("orc")).prompt(table.sight("ilse"))
    assert [it.value for it in again.inputs[:2]] == [17, "1d8+1"]


def test_a_player_cannot_type_an_easier_armour_class_or_attack_for_a_monster(table):
    goblin = table.monster("goblin")
    assert table.play(Attack(target=goblin, ac=9), "ilse", dice=[12]) == ["Ilse misses Goblin"]
    assert "your own character" in table.refusal(Attack(figure=goblin, target="corvin"), "ilse")


def test_a_slime_with_no_armour_class_is_always_hit(table):
    told = table.play(Attack(target=table.monster("green_slime")), "ilse", dice=[1, 4])
    assert told[0] == "Ilse hits Green Slime"
    assert table.detail.startswith("attack 1, a hit (1d6: 4)")


def test_a_private_attack_tells_players_nothing_and_deals_nothing(table):
    table.play(Attack(figure=table.monster("goblin"), target="ilse", private=True), dice=[20, 6])
    assert (table.players_got, table["ilse"].hp) == ([], 8)


def test_an_npc_with_no_sheet_fights_as_a_normal_human(table):
    table.play(Attack(figure=table.add("Barmaid"), target="ilse"), dice=[15])
    assert table.detail == "weapon 15, a miss. AC 4 [15] needs 16"


def test_a_shrieker_has_no_attack_unless_the_gm_overrules(table):
    swing = Attack(figure=table.monster("shrieker"), ac=9)
    assert table.refusal(swing).startswith("Shrieker has no attack to roll.")
    assert table.play(swing, dice=[20, 6], overrule=True)[1] == "Shrieker hits: 6 damage"


def test_an_npc_at_0_hit_points_is_dead_and_has_1_if_the_gm_brings_them_back(table):
    assert table.slay(table.monster("orc"))[1] == "Orc is dead"
    assert table.objection(Attack(figure="orc", ac=9)) == "Orc is out of the fight."
    table.play(SetFate(figures=["orc"], fate="active"))
    assert table["orc"].hp == 1


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d6×10", [3], 30),
        ("1d4-2", [1], 1),
        ("2-8", [4, 3], 7),
        ("3-6", [4], 6),
        ("1", [], 1),
        ("2 or 4", [], 2),
        ("3 points", [], 3),
        ("1d8 or by weapon", [5], 5),
        ("1d6+1×10", [3], 40),
        ("1d4/1d4/1d8", [3], 3),
        ("1-66", [7], 7),
        ("2d6kh1 + 1", [2, 5], 6),
    ],
)
def test_damage_is_read_as_books_write_it_and_is_at_least_1(text, faces, total):
    assert Damage.read(text).roll(Thrown(faces)).total == total


@pytest.mark.parametrize(
    "text",
    ["", "by weapon", "9-2", "999d6", "1d1", "2 dice", "2 d6", "2 x 1d6", "2×1d6", "1 to 6", "+1"],
)
def test_other_damage_is_no_roll(text):
    assert Damage.read(text) is None


def test_breath_and_a_gaze_make_no_attack_roll():
    table = Dungeon()
    table.play(Attack(figure=table.monster("basilisk"), target="ilse"), dice=[2])
    assert table.detail.startswith("bite 2, a miss. ")
    prompt = Attack(figure=table.monster("red_dragon")).prompt(table.sight())
    assert "breath" not in str(prompt.inputs)
    assert "no attack to roll" in table.refusal(Attack(figure=table.monster("dryad"), ac=9))


def test_one_who_is_already_out_of_action_dies_at_0_hit_points(table):
    first, second = table.goblins("AB")
    table.play(SetFate(figures=[first, second], fate="out"))
    assert table.slay(first)[-1] == "A is dead"
    assert table.play(Attack(target=second), "ilse", dice=[20, 6])[-1] == "B is dead"


def attack_button(table, key):
    return table.card(key, GM).corner[0]


def test_a_monster_goes_on_attacking_in_one_tap_until_its_target_is_down(table):
    goblin = table.monster("goblin")
    assert attack_button(table, goblin).does == "ask"
    table.play(Attack(figure=goblin, target="ilse"), dice=[2])
    again = attack_button(table, goblin)
    assert (again.does, table.card(goblin, GM).facts[-1].text) == ("give", "attacking Ilse")
    assert table.play(command(table.ruleset, again.value), dice=[3]) == ["Goblin misses Ilse"]
    table.play(SetFate(figures=["ilse"], fate="out"))
    assert attack_button(table, goblin).does == "ask"


def test_an_attack_with_real_dice_leaves_the_form_on_the_card(table):
    table.play(Attack(figure=table.monster("goblin"), target="ilse", dice="2"))
    assert attack_button(table, "goblin").does == "ask"


def test_a_monster_does_not_go_on_attacking_a_character_at_0_hit_points(table):
    table["ilse"].lasting.damage = 7
    table.play(Attack(figure=table.monster("goblin"), target="ilse"), dice=[20, 1])
    assert attack_button(table, "goblin").label == "Attack"


@pytest.mark.parametrize(
    ("real", "rolled_here"),
    [
        ({}, [14, 13, 20, 19, 6, 2]),
        ({"dice": "14 13 20 19"}, [6, 2]),
        ({"dice": "14 13 20 19", "damage_dice": "6 2"}, []),
        ({"dice": "14 13 20 19", "damage_dice": "6 2 5"}, []),
    ],
)
def test_several_attack_in_turn_without_the_dead_until_the_target_drops(table, real, rolled_here):
    goblins = table.goblins("ABCDE")
    table.slay("a")
    together = AttackTogether(figures=goblins, target="ilse", modifier=1, **real)
    assert table.play(together, dice=rolled_here) == [
        *("B hits Ilse: 6 damage", "Ilse is hit for 6"),
        "C misses Ilse",
        *("D hits Ilse: 2 damage", "Ilse is hit for 2"),
    ]


@pytest.mark.parametrize(
    ("real", "why"),
    [
        ({"dice": "20"}, "This roll needs another d20. Roll it and type it after the rest."),
        ({"dice": "20 2", "damage_dice": "1 1"}, "You typed 2 dice, and this roll takes 1."),
        ({"damage_dice": "1"}, "Type what the d20s showed too, or leave both to be rolled here."),
    ],
)
def test_a_slip_in_a_groups_real_dice_is_explained(table, real, why):
    assert table.refusal(AttackTogether(figures=table.goblins("AB"), target="ilse", **real)) == why


def test_those_who_attack_together_are_on_one_side_and_in_sight(table):
    mixed = [table.monster("goblin"), table.monster("orc", side="ally")]
    assert table.refusal(AttackTogether(figures=mixed)) == "They are not all on one side."
    lurking = AttackTogether(figures=[table.monster("ogre", hidden=True)], target="ilse")
    assert table.refusal(lurking) == "None of them is in sight and able to attack."
