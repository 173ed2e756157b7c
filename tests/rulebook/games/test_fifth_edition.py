import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.initiative import RollInitiative
from rulebook.core.commands.rounds import NextRound, Rest
from rulebook.core.commands.tracks import SpendTrack
from rulebook.core.dice import Dice
from rulebook.core.view.stat_blocks import stat_block
from rulebook.games.attacks import Attack, SetEdge
from rulebook.games.hits import DealHit
from rulebook.games.saves import Save
from rulebook.games.strikes import strikes_of
from rulebook.games.tracks import uses_of
from rulebook.registry import SYSTEMS
from tests.rulebook.table import Table


def monster(name):
    return next(it for it in SYSTEMS["5e"].starters() if it.name == name)


def facing(*names, **house_rules):
    table = Table("5e", characters=(), **house_rules)
    table.add("Ilse", kind="character", pc={"max_hp": 40, "defence": 15})
    for name in names:
        table.add(name, profile=monster(name))
    return table


def test_the_srds_monsters_are_there_with_their_numbers():
    goblin, dragon = monster("Goblin"), monster("Adult Red Dragon")
    assert len(SYSTEMS["5e"].starters()) == 334
    assert [goblin.sheet[it] for it in ("ac", "hp", "cr")] == [15, 7, "1/4"]
    assert (goblin.numbers["dex_mod"], goblin.level, goblin.tier) == (2, 0, "minor")
    assert (dragon.numbers["dex_save"], dragon.level, dragon.tier) == (6, 17, "major")


def test_initiative_is_a_d20_and_dexterity():
    table = facing("Goblin")
    table.play(RollInitiative(), dice=[11])
    assert table["goblin"].initiative == 13


@pytest.mark.parametrize(
    ("edge", "dice", "damage"),
    [
        ("", [11, 3], [5]),
        ("", [10], []),
        ("", [20, 3, 4], [9]),
        ("advantage", [2, 11, 6], [8]),
        ("disadvantage", [2, 20], []),
    ],
)
def test_an_attack_is_judged_and_its_damage_offered(edge, dice, damage):
    table = facing("Goblin")
    table.play(Attack(figure="goblin", target="ilse", edge=edge), dice=dice)
    assert ([it.damage for it in table.scene.hits], table["ilse"].hp) == (damage, 40)


def test_a_natural_1_misses_whatever_the_bonus():
    table = facing("Tarrasque")
    assert table.play(Attack(figure="tarrasque", target="ilse"), dice=[1]) == [
        "Tarrasque misses Ilse"
    ]


@pytest.mark.parametrize(("share", "left"), [("all", 35), ("half", 38), ("none", 40)])
def test_offered_damage_is_dealt_once(share, left):
    table = facing("Goblin")
    table.play(Attack(figure="goblin", target="ilse"), dice=[11, 3])
    deal = DealHit(hit=table.scene.hits[0].key, share=share)
    table.play(deal)
    assert (table["ilse"].hp, table.refusal(deal)) == (left, "That hit is settled.")


def test_a_player_attacks_with_their_own_numbers_and_learns_no_armour_class():
    table = facing("Ogre")
    table.play(Attack(target="ogre", to_hit="+5", weapon="1d8+3"), "ilse", dice=[6, 4])
    assert "Against 11" not in repr(table.players_log)
    table.play(Attack(target="ogre"), "ilse", dice=[19, 1])
    assert [it.damage for it in table.scene.hits] == [7, 4]


@pytest.mark.parametrize(("halves", "left"), [(True, [50, 7, 36]), (False, [50, 11, 40])])
def test_a_selection_saves_against_one_roll_of_damage(halves, left):
    table = facing("Ogre", "Wolf")
    save = {"roll": "DEX save", "against": 14, "damage": "2d6", "halves": halves}
    table.play(
        Save(figures=["ogre", "wolf", "ilse"], made_it=["ilse"], **save), dice=[14, 12, 4, 5]
    )
    assert [table[it].hp for it in ("ogre", "wolf", "ilse")] == left


def test_legendary_actions_come_back_and_a_breath_recharges_on_a_five():
    table, key = facing("Adult Red Dragon", turn_order="acted"), "adult-red-dragon"
    table.play(NextRound())
    uses = {it.label: it.track for it in uses_of(table[key])}
    breath, resistance = uses["Fire Breath"], uses["Legendary Resistance"]
    for track in ("legendary", breath.key, resistance.key):
        table.play(SpendTrack(figure=key, track=track))
    assert (table[key].spent | table[key].lasting.spent)["legendary"] == 1
    assert "Adult Red Dragon’s Fire Breath does not recharge" in table.play(NextRound(), dice=[4])
    assert "legendary" not in table[key].spent | table[key].lasting.spent
    table.play(NextRound(), dice=[5])
    assert (breath.left(table[key]), resistance.left(table[key])) == (1, 2)
    table.play(Rest(figure=key))
    assert resistance.left(table[key]) == 3


def test_spell_slots_and_spells_each_day_are_uses():
    table = facing("Mage", "Djinni")
    assert {it.label: it.most for it in uses_of(table["mage"])}["3rd level"] == 3
    assert {it.label: it.most for it in uses_of(table["djinni"])}["plane shift"] == 1


@pytest.mark.parametrize(("rule", "alike"), [("average", True), ("rolled", False)])
def test_copies_have_average_or_rolled_hit_points(rule, alike):
    table = facing(hit_points=rule)
    table.stock(monster("Ogre"))
    table.play(Add(text="4 ogres"), dice=Dice(1))
    points = {it.hp for it in table.scene.figures[1:]}
    assert (points == {59}) == alike
    assert points <= set(range(28, 92))


@pytest.mark.parametrize(
    ("to_hit", "edge", "dice", "damage"),
    [
        ("+5+1d4", "", [8, 2, 3], [3]),
        ("d20+5+1d4", "", [8, 1], []),
        ("d20+5+1d4", "advantage", [2, 20, 1, 3, 3], [6]),
        ("2d20kh1+5", "", [20, 2, 3, 3], [6]),
        ("5", "", [10, 1], [1]),
    ],
)
def test_a_bonus_may_have_dice_and_the_d20_is_still_natural(to_hit, edge, dice, damage):
    table = facing("Goblin")
    table.play(Attack(target="goblin", to_hit=to_hit, weapon="d6", edge=edge), "ilse", dice=dice)
    assert [it.damage for it in table.scene.hits] == damage


@pytest.mark.parametrize(
    ("hit", "damage"),
    [
        (" Hit: 5 (1d6 + 2) slashing damage plus 3 fire damage.", "1d6+2+3"),
        (" Hit: 5 (1d6 + 2) slashing damage and 7 (2d6) fire damage.", "1d6+2+2d6"),
        (" Hit: 5 (1d6 + 2) slashing damage, plus 3 fire damage if it is lit.", "1d6+2"),
        ("\nHit: 5 (1d6 + 2) slashing damage.", "1d6+2"),
    ],
)
def test_all_of_an_attacks_damage_is_rolled(hit, damage):
    table = facing()
    table.add("Imp", sheet={"actions": [{"name": "Brand", "text": f"+4 to hit.{hit}"}]})
    assert strikes_of(table["imp"])[0].damage.text.replace(" ", "") == damage


def test_a_shield_counts_and_a_misprint_does_not():
    assert monster("Lizardfolk").sheet["ac"] == 15
    assert {it.bonus for it in strikes_of(facing("Kraken")["kraken"])} == {17}


def test_in_a_fight_attacks_come_before_traits():
    table = facing("Mastiff")
    sections = stat_block(table.sight(), table["mastiff"]).sections
    assert [it.title for it in sections] == ["Actions", "", "Traits"]


def test_a_player_cannot_attack_the_party():
    table = facing()
    table.add("Pip", in_party=True)
    assert (
        table.refusal(Attack(target="pip"), "ilse") == "Players attack someone outside the party."
    )


def test_advantage_lasts_until_the_round_ends():
    table = facing("Goblin")
    table.play(SetEdge(figure="goblin", edge="advantage"))
    assert table["goblin"].edge == "advantage"
    table.play(NextRound())
    assert table["goblin"].edge == ""


def test_hit_points_that_the_gm_has_changed_are_not_rolled():
    table, ogre = facing(hit_points="rolled"), monster("Ogre").model_copy(deep=True)
    ogre.sheet.hp = 100
    table.stock(ogre)
    table.play(Add(text="2 ogres"), dice=Dice(1))
    assert [it.hp for it in table.scene.figures[1:]] == [100, 100]


def test_a_legendary_action_costs_what_it_says():
    table = facing("Adult Red Dragon")
    buttons = stat_block(table.sight(), table["adult-red-dragon"]).buttons
    costs = [it.label for it in buttons if it.group == "Uses" and it.label.startswith("Spend")]
    assert costs == ["Spend 1", "Spend 1", "Spend 2"]


def test_players_learn_nothing_of_a_blast_that_catches_only_the_hidden():
    table = facing()
    table.add("Ogre", profile=monster("Ogre"), hidden=True)
    table.play(Save(figures=["ogre"], roll="DEX save", against=14, damage="2d6"), dice=Dice(1))
    assert (table.players_log, table["ogre"].hp < 59) == ([], True)


def test_damage_on_offer_lapses_when_its_target_is_down():
    table = facing("Goblin")
    table.play(Attack(target="goblin", to_hit="+5", weapon="d6"), "ilse", dice=[15, 1])
    table.play(ChangeHp(figures=["goblin"], amount=7))
    assert table.scene.hits == []
