import pytest

from rulebook.bx.band_treasure import SetTreasure
from rulebook.bx.bands import LootBand
from rulebook.bx.finds import hand_over
from rulebook.bx.loot import RollTreasure
from rulebook.bx.rivals import roll_band
from rulebook.bx.treasure import Treasure
from rulebook.core.commands.adding import Add
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.scenes import Begin, End
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, Move
from rulebook.core.view.desk import desk
from tests.rulebook.bx.dungeon import Dungeon
from tests.rulebook.monkey import command


def drops(table):
    return sum(str(line).startswith("Treasure") for line in table.players_log)


def test_two_slain_and_one_fled_drop_no_treasure(table):
    first, second, third = table.band()
    table.slay(first, second)
    table.play(SetFate(figures=[third], fate="fled"))
    table.play(End())
    assert drops(table) == 0


def test_all_three_slain_drop_the_treasure_once(table):
    members = table.band()
    table.slay(*members)
    table.play(SetFate(figures=members[:1], fate="active"))
    table.slay(*members)
    table.play(NextRound())
    assert drops(table) == 1


def test_the_treasure_drops_with_the_last_member_even_scenes_later(table):
    *others, last = table.band()
    table.slay(*others)
    later = Dungeon()
    later.scene.inherit(table.scene)
    later.scene.admit(table[last])
    later.slay(last)
    assert drops(later) == 1


def test_one_member_slain_apart_from_the_rest_drops_nothing(table):
    first, *others = table.band()
    table.play(Remove(figures=others))
    table.slay(first)
    assert drops(table) == 0


def test_the_gm_can_drop_a_captured_bands_treasure_once(table):
    members = table.band()
    loot = LootBand(band=table[members[0]].sheet.band.key)
    table.play(loot)
    table.slay(*members)
    assert "already lost their treasure" in table.refusal(loot)
    assert drops(table) == 1


def test_players_are_not_told_what_magic_items_are(table):
    move = Move(table.ruleset, table.scene, GM, Dice())
    found = Treasure(coins={"pp": 2, "sp": 1500}, gems=[10, 50, 10], magic_items=["Cursed Scroll"])
    hand_over(move, found, "The Moths")
    riches = "2 pp, 1,500 sp; 3 gems (50 + 2 × 10 gp)"
    assert str(move.events[0].line()) == f"Treasure of The Moths: {riches}; Cursed Scroll"
    assert str(move.players_events[0].line()) == f"Treasure: {riches}; 1 curious item"
    assert move.events[0].detail() == "Worth 230 gp"


def test_carried_treasure_is_rolled_for_each_and_is_secret_until_found(table):
    for key in "ab":
        table.monster("goblin", key=key)
    told = table.play(RollTreasure(figure="a"), dice=[1, 2, 3, 4])
    assert told == ["Treasure of Goblin (type R (C), carried by 2): 10 ep"]
    assert (drops(table), table.board().panels) == (0, ())
    table.press(table.panel_cards("spoils")[0], "The party finds it")
    assert table.players_got == [("Treasure: 10 ep", "Worth 5 gp")]
    assert table.panel_cards("spoils") == []


def test_a_lair_adds_the_gold_that_its_type_names(table):
    table.play(RollTreasure(figure=table.monster("ogre"), lair=True), dice=Dice(1))
    assert table.scene.unfound[0].treasure.coins["gp"] == 1000


def test_the_scenes_end_shares_xp_between_the_characters_who_live(table):
    table.add("Maud", kind="character", lasting={"fate": "dead"})
    table.slay(*table.band(seed=5, size=2))
    assert table.play(End())[0] == "55 XP for 2 foes defeated: 27 each"
    assert table.players_got[0][1] == "Shared by Ilse and Corvin"


def test_foes_who_are_captured_or_driven_off_count_for_xp_even_once_cleared_away(table):
    table.goblins()
    table.monster("orc", hidden=True)
    table.monster("mule", side="ally")
    table.slay("a", "orc", "mule")
    table.play(SetFate(figures=["b"], fate="fled"))
    table.play(SetFate(figures=["c"], fate="out"))
    table.play(Remove(figures=["a"]))
    assert table.play(End())[0] == "15 XP for 3 foes defeated: 7 each"


def test_a_reopened_scene_awards_nothing_twice(table):
    table.slay(table.monster("orc"))
    table.play(End())
    assert table.play(End()) == ["The scene ends"]


def test_treasure_takes_real_dice_and_shows_them(table):
    table.goblins("A")
    told = table.play(RollTreasure(figure="a", dice="6 3"))
    assert told == ["Treasure of A (type R (C), carried by 1): 9 ep"]
    assert (table.detail, table.players_got) == ("d6: 6 3", [])
    assert "needs another d100" in table.refusal(RollTreasure(figure="a", lair=True, dice="99"))


def searches(table):
    return [it for panel in table.board(GM).panels if panel.key == "spoils" for it in panel.actions]


def test_treasure_is_one_tap_once_the_last_of_a_kind_has_fallen(table):
    for key in "ab":
        table.monster("goblin", key=key)
    table.slay("a")
    assert searches(table) == []
    table.slay("b")
    carried, lair = searches(table)
    assert (carried.label, carried.aside, lair.aside) == ("Goblin treasure", "carried", "in lair")
    assert table.play(command(table.ruleset, carried.value), dice=[1, 2, 3, 4])[0].endswith(
        ": 10 ep"
    )
    assert searches(table) == [lair]


def test_a_monster_with_only_a_lair_is_offered_no_carried_treasure(table):
    table.slay(table.monster("troll"))
    assert [it.aside for it in searches(table)] == ["in lair"]


def test_a_band_drops_the_treasure_as_the_gm_changed_it(table):
    members = table.band()
    band = table[members[0]].sheet.band.key
    change = SetTreasure(
        band=band, coins={"gp": 30}, gems="1,000, 50", magic_items="A key\n\nA map"
    )
    table.play(change)
    assert table.players_got == []
    table.slay(*members)
    assert table.players_got[-1] == (
        "Treasure: 30 gp; 2 gems (1,000 + 50 gp); 2 curious items",
        "Worth 1,080 gp",
    )
    assert "already lost their treasure" in table.refusal(change)


@pytest.mark.parametrize("gems", ["ruby", "50,50", "100,500", "0", "-5"])
def test_a_gem_needs_a_plain_value(table, gems):
    band = table[table.band()[0]].sheet.band.key
    assert table.refusal(SetTreasure(band=band, gems=gems)).startswith(f"“{gems}” is not a value")


def test_carried_treasure_counts_the_dead_who_were_cleared_away_and_nobody_in_hiding(table):
    for key in "abcde":
        table.monster("goblin", key=key, hidden=key == "e")
    table.slay("a", "b", "c")
    table.play(SetFate(figures=["d"], fate="fled"))
    table.play(Remove(figures=["a", "b"]))
    told = table.play(RollTreasure(figure="c"), dice=[1] * 6)
    assert told == ["Treasure of Goblin (type R (C), carried by 3): 6 ep"]


def test_a_second_wave_is_searched_without_the_first(table):
    for key in "abc":
        table.monster("goblin", key=key)
    table.slay("a", "b", "c")
    table.play(RollTreasure(figure="a"), dice=[1] * 6)
    table.monster("goblin", key="d")
    table.slay("d")
    assert [it.aside for it in table.board(GM).panels[-1].actions] == ["carried", "in lair"]
    told = table.play(RollTreasure(figure="d"), dice=[1] * 2)
    assert told == ["Treasure of Goblin (type R (C), carried by 1): 2 ep"]


def test_prep_says_what_the_foes_are_worth(table):
    table.goblins()
    assert desk(table.sight()).strength == "4 foes, worth 20 XP"


def come_back(table, figure):
    """As a roster NPC does: under a new key, with only what lasts."""
    lasting = figure.lasting.model_dump() | {"fate": "active"}
    return table.add(f"{figure.name} again", profile=figure.profile, lasting=lasting)


@pytest.mark.parametrize("fate", ["fled", "out"])
def test_a_foe_pays_xp_once_however_often_they_are_beaten(table, fate):
    rival = table.band(seed=5, size=2)[0]
    table.play(SetFate(figures=[rival], fate=fate))
    assert table.play(End())[0] == "20 XP for 1 foe defeated: 10 each"
    beaten = table[rival]
    table.next_scene()
    table.slay(come_back(table, beaten))
    assert table.play(End()) == ["The scene ends"]


def test_a_foe_who_flees_and_is_added_again_counts_once_in_that_scene(table):
    rival = table.band(seed=5, size=2)[0]
    table.play(SetFate(figures=[rival], fate="fled"))
    beaten = table[rival]
    table.play(Remove(figures=[rival]))
    table.slay(come_back(table, beaten))
    assert table.play(End())[0] == "20 XP for 1 foe defeated: 10 each"


def test_a_foe_who_was_back_in_the_fight_before_it_paid_still_pays_later(table):
    rival = table.band(seed=5, size=2)[0]
    table.play(SetFate(figures=[rival], fate="out"))
    table.play(SetFate(figures=[rival], fate="active"))
    assert table.play(End()) == ["The scene ends"]
    table.slay(rival)
    assert table.play(End())[0] == "20 XP for 1 foe defeated: 10 each"


def test_one_who_has_been_searched_has_nothing_more_in_a_later_scene(table):
    table.play(RollTreasure(figure=table.monster("goblin")), dice=[1, 1])
    searched = table["goblin"]
    table.next_scene()
    table.slay(come_back(table, searched))
    assert [it.aside for it in searches(table)] == ["in lair"]


def test_treasure_that_is_not_yet_found_outlasts_its_scene(table):
    table.scene.title = "The Door"
    table.play(RollTreasure(figure=table.monster("goblin")), dice=[6, 4])
    table.play(End())
    table.next_scene()
    [card] = table.panel_cards("spoils")
    assert [it.text for it in card.facts] == ["Goblin (type R (C), carried by 1)", "The Door"]
    table.press(card, "The party finds it")
    assert table.players_got == [("Treasure: 10 ep", "Worth 5 gp")]


def test_treasure_rolled_in_prep_joins_what_the_campaign_has_yet_to_find(table):
    table.play(RollTreasure(figure=table.monster("goblin")), dice=[6, 4])
    later = Dungeon()
    later.scene.in_prep = True
    later.play(RollTreasure(figure=later.monster("goblin")), dice=[1, 1])
    later.scene.inherit(table.scene)
    later.play(Begin())
    later.next_scene()
    assert [it.footnote for it in later.panel_cards("spoils")] == ["10 ep", "2 ep"]


def test_a_band_that_dies_unseen_leaves_its_treasure_to_be_found(table):
    [member] = table.band(size=1)
    table[member].hidden = True
    table.slay(member)
    table.next_scene()
    assert drops(table) == 0
    table.press(table.panel_cards("spoils")[0], "The party finds it")
    assert drops(table) == 1


def test_a_copy_of_a_rival_is_not_of_the_band_and_drops_nothing(table):
    source = table.stock(roll_band("basic", 1, 1).members[0])
    table.play(Add(text="a copy", source=source), dice=Dice(1))
    table.slay(table.scene.figures[-1].key)
    assert (drops(table), table.panel_cards("spoils")) == (0, [])


def test_someone_on_neither_side_gives_xp_only_if_they_were_hurt(table):
    hurt, spared = (table.monster("orc", it, side="neutral") for it in ("hurt", "spared"))
    table.play(ChangeHp(figures=[hurt], amount=1))
    table.play(SetFate(figures=[hurt, spared], fate="fled"))
    assert "for 1 foe defeated" in table.play(End())[0]
