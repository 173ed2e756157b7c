from rulebook.bx import library
from rulebook.bx.bands import KeepBand
from rulebook.bx.extras import SetNumbers
from rulebook.bx.wandering import Wander
from rulebook.core.commands.adding import Add
from rulebook.core.dice import Dice
from rulebook.core.random_tables.model import RandomTable
from tests.rulebook.bx.dungeon import Dungeon


def arrivals(table):
    return table.scene.figures[2:]


def test_a_wandering_encounter_arrives_hidden_with_its_number_appearing(table):
    table.play(Wander(level=1, dice="6 1 2"), dice=Dice(1))
    assert table.detail == "Level 1 table, d20 = 6: Goblin. Number appearing: 2d4 = 3"
    assert [it.name for it in arrivals(table) if it.hidden] == ["Goblin A", "Goblin B", "Goblin C"]
    assert table.players_got == []


def test_an_entry_for_adventurers_rolls_a_band_that_can_be_kept(table):
    table.play(Wander(level=3, dice="2 1"), dice=Dice(1))
    [band] = {it.sheet.band.key for it in arrivals(table)}
    table.play(KeepBand(band=band), dice=Dice(2))
    assert [it.kind for it in arrivals(table)] == ["npc"] * 5


def test_every_table_has_someone_at_every_roll():
    for level in (1, 2, 3, 4, 6, 99):
        for seed in range(60):
            _, count, met = library.wanderers(level, Dice(seed))
            assert met in ("basic", "expert") or len(met) == count > 0


def test_each_copy_rolls_its_hit_points_and_has_at_least_1(table):
    table.stock(library.bestiary()["goblin"])
    table.play(Add(text="3 goblins"), dice=[8, 1, 4])
    assert [it.hp for it in arrivals(table)] == [7, 1, 3]


def test_hit_points_are_averaged_if_the_campaign_prefers():
    table = Dungeon(hit_points="average")
    table.stock(library.bestiary()["orc"])
    table.play(Add(text="2 orcs"))
    assert [it.hp for it in arrivals(table)] == [4, 4]


def test_a_hydra_and_a_roster_npc_keep_their_hit_points(table):
    table.stock(library.bestiary()["hydra_5"])
    table.stock(library.bestiary()["ogre"], "npc")
    table.play(Add(text="Hydra (5)"))
    table.play(Add(text="Ogre"))
    assert [it.hp for it in arrivals(table)] == [40, 19]


def test_one_who_fled_comes_back_with_their_wounds(table):
    table.stock(library.bestiary()["ogre"], "npc")
    next(iter(table.ruleset.library.stock.values()))["lasting"] = {"fate": "fled", "damage": 9}
    table.play(Add(text="Ogre"))
    assert [(it.in_action, it.hp) for it in arrivals(table)] == [(True, 10)]


def test_the_gm_makes_one_goblin_a_king(table):
    table.goblins("AB")
    table.play(SetNumbers(figure="a", hp=15, ac=4, morale=9))
    assert table.detail == "15 HP, AC 4 [15], morale 9"
    assert (table["a"].hp, table["b"].hp) == (15, 3)


def test_a_copys_hit_points_take_real_dice():
    table = Dungeon()
    table.monster("bugbear")
    table.play(SetNumbers(figure="bugbear", dice="8 1 5"))
    assert table["bugbear"].hp == 15
    assert "not both" in table.refusal(SetNumbers(figure="bugbear", hp=9, dice="8 1 5"))


def test_the_gms_own_table_stands_in_for_ours(table):
    rows = ["A cold draught", "2d4 wolves"]
    own = RandomTable.of("Barrow", rows, key="barrow", purpose="wandering")
    table.ruleset.library.rows[own.key] = own
    table.stock(table.ruleset.system.profile_type(name="Wolf"))
    table.play(Wander(level=1, dice="1"), dice=Dice(1))
    assert (table.detail, arrivals(table)) == ("Barrow: A cold draught. d2: 1", [])
    table.play(Wander(level=1, dice="2 1 2"), dice=Dice(1))
    assert [it.name for it in arrivals(table) if it.hidden] == ["Wolf A", "Wolf B", "Wolf C"]
    assert table.players_got == []
