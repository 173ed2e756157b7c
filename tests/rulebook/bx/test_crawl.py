"""Turns of ten minutes: lights, rest and the wandering check."""

import pytest

from rulebook.bx.attacks import Attack
from rulebook.bx.crawl.lights import KindleLight
from rulebook.bx.crawl.turns import LeaveDungeon, TenMinutes
from rulebook.core.commands.conditions import AddCondition
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import NextRound, Rest
from rulebook.core.commands.scenes import End
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, PLAYERS, WATCHER
from rulebook.core.random_tables.model import RandomTable
from tests.rulebook.bx.dungeon import Delve

THREE_GOBLINS = "1  6 1 2"
"""The check, the d20 and the number appearing."""


@pytest.fixture
def table():
    return Delve()


def shown(table, by=PLAYERS):
    cards = (card for it in table.board(by).panels if it.key == "crawl" for card in it.cards)
    return {card.name: [fact.text for fact in card.facts] for card in cards}


def wander(table, dice):
    table.play(TenMinutes())
    return table.play(TenMinutes(dice=dice), dice=Dice(1))


def test_a_torch_lit_at_turn_0_goes_out_after_turn_6(table):
    table.play(KindleLight(), "ilse")
    table.explore(5)
    assert shown(table)["Torch"] == shown(table, WATCHER)["Torch"] == ["1 turn left"]
    assert "A torch burns out, and the party is in the dark" in table.explore(1)
    assert "Torch" not in shown(table)


def test_a_lantern_burns_24_turns_and_keeps_its_oil_while_it_is_out(table):
    table.play(KindleLight(light="lantern"))
    table.explore(1)
    table.press(table.panel_cards("crawl")[-1], "Put out")
    table.explore(3)
    assert shown(table)["Lantern"] == ["Out", "23 turns left"]
    table.press(table.panel_cards("crawl")[-1], "Relight")
    table.explore(1)
    assert shown(table)["Lantern"] == ["22 turns left"]


def test_a_party_carries_twelve_lights_at_most(table):
    for _ in range(12):
        table.play(KindleLight())
    assert "12 lights at most" in table.refusal(KindleLight(), "ilse")


def checked_turns(table):
    return [turn for turn in range(1, 7) if "Wandering check: nothing" in table.explore(1)]


def test_wandering_monsters_are_checked_at_turns_2_4_and_6(table):
    assert checked_turns(table) == [2, 4, 6]


def test_the_interval_and_the_chance_are_house_rules():
    assert checked_turns(Delve(wandering_every=3)) == [3, 6]
    assert checked_turns(Delve(wandering_every=0)) == []
    assert "Wandering check: something comes" in wander(
        Delve(wandering_chance=2), "2 6 1 2 3 4 5 5"
    )


def test_seven_rounds_of_fighting_burn_one_turn(table):
    table.play(KindleLight())
    table.play(SetFight())
    for _ in range(7):
        table.play(NextRound())
    assert shown(table)["Torch"] == ["6 turns left"]
    assert table.play(SetFight(on=False))[-1] == "Turn 1: the fight takes ten minutes"
    assert shown(table)["Torch"] == ["5 turns left"]


def test_a_fight_that_stops_for_a_parley_is_still_one_turn(table):
    table.play(KindleLight())
    for command in (SetFight(), SetFight(on=False), SetFight(), SetFight(on=False), End()):
        table.play(command)
    assert shown(table)["Torch"] == ["5 turns left"]


def test_a_scene_that_ends_in_a_fight_takes_its_turn_and_the_delve_goes_on(table):
    for command in (KindleLight(), SetFight(), End()):
        table.play(command)
    table.next_scene()
    assert shown(table) == {"Turn 1 · 0:10": ["4 turns until a rest"], "Torch": ["5 turns left"]}


def test_ten_minutes_end_a_fight_that_is_won_and_are_its_turn(table):
    table.goblins("A")
    table.play(SetFight())
    assert "still on" in table.refusal(TenMinutes())
    table.slay("a")
    assert table.play(TenMinutes()) == ["The fight is over", "Turn 1: the fight takes ten minutes"]


def test_a_fight_outside_a_delve_takes_no_turn(table):
    table.play(SetFight())
    assert table.play(SetFight(on=False)) == ["The fight is over"]
    assert table.board().panels == ()


def test_a_check_that_falls_in_a_fight_waits_for_the_next_turn(table):
    for command in (TenMinutes(), SetFight(), SetFight(on=False)):
        table.play(command)
    assert table.play(TenMinutes(), dice=[4])[-1] == "Wandering check: nothing"


def test_six_turns_with_no_rest_cost_1_to_attack_and_damage_until_one_is_taken(table):
    table.monster("ogre")
    table.explore(5)
    assert shown(table)["Turn 5 · 0:50"][0] == "Time to rest"
    assert table.play(Attack(target="ogre"), "ilse", dice=[14, 3])[0] == "Ilse hits Ogre: 3 damage"
    table.explore(1)
    assert table.play(Attack(target="ogre"), "ilse", dice=[14]) == ["Ilse misses Ogre"]
    assert table.play(Attack(target="ogre"), "ilse", dice=[15, 3])[0] == "Ilse hits Ogre: 2 damage"
    assert table.play(Attack(target="ogre"), "ilse", dice=[15, 1])[0] == "Ilse hits Ogre: 1 damage"
    table.play(TenMinutes(resting=True))
    assert table.play(Attack(target="ogre"), "ilse", dice=[14, 3])[0] == "Ilse hits Ogre: 3 damage"


def test_monsters_are_never_weary_and_a_full_rest_counts(table):
    table.goblins("A")
    table.explore(6)
    assert table.play(Attack(figure="a", target="ilse"), dice=[15, 2])[0] == "A hits Ilse: 2 damage"
    table.play(Rest())
    assert shown(table)["Turn 7 · 1:10"][0] == "5 turns until a rest"


def test_ten_minutes_are_sixty_rounds_of_a_condition(table):
    table.play(AddCondition(figures=["ilse"], name="Held", rounds=70))
    table.explore(1)
    assert list(map(str, table["ilse"].lasting.conditions)) == ["Held, 10 rounds"]


def test_monsters_arrive_hidden_with_their_distance_and_surprise(table):
    lines = wander(table, f"{THREE_GOBLINS}  3 4  3 2")
    assert lines[-1] == "They are 70 feet away. They are surprised"
    assert shown(table, GM)["Goblin A, B and C"] == ["70 feet away", "They are surprised"]
    assert [it.hidden for it in table.scene.figures[2:]] == [True] * 3


def test_a_party_with_a_light_surprises_nobody(table):
    table.play(KindleLight())
    assert wander(table, f"{THREE_GOBLINS}  1 1  2")[-1].endswith("The party is surprised")
    assert table.outcome.events[-1].detail().endswith("the party’s d6 = 2, they see its light")


def test_players_cannot_tell_whether_anything_came():
    quiet, visited = Delve(), Delve()
    wander(quiet, "6")
    wander(visited, f"{THREE_GOBLINS}  3 4  1 1")
    assert visited.players_got == quiet.players_got == [("Turn 2: ten minutes pass", "")]
    assert visited.board() == quiet.board()


def test_the_gm_rolls_the_wanderers_reaction_or_lets_them_pass_by(table):
    table.monster("ogre")
    wander(table, f"{THREE_GOBLINS}  3 4  3 3")
    table.press(table.panel_cards("crawl")[0], "Reaction", dice=[6, 6])
    assert [it.reaction for it in table.scene.figures[2:]] == ["", *["friendly"] * 3]
    table.press(table.panel_cards("crawl")[0], "They pass by")
    assert (table.players_got, list(shown(table, GM))) == ([], ["Turn 2 · 0:20"])


def test_real_dice_are_asked_for_one_at_a_time_and_only_for_a_check(table):
    assert "no wandering check this turn" in table.refusal(TenMinutes(dice="3"))
    table.play(TenMinutes(level=3))
    assert "needs another d20" in table.refusal(TenMinutes(dice="1"))
    assert "takes 1" in table.refusal(TenMinutes(dice="2 6"))
    assert "on dungeon level 3" in table.play(TenMinutes(dice="1 2 1 1 1 1 1"), dice=Dice(1))[2]


def test_leaving_the_dungeon_begins_the_next_delve_afresh(table):
    table.play(KindleLight(light="lantern"))
    table.explore(7)
    assert table.play(LeaveDungeon()) == ["The party leaves the dungeon after 7 turns"]
    assert table.board().panels == ()
    assert table.play(TenMinutes()) == ["Turn 1: ten minutes pass"]


def fight(table, foe):
    table.goblins(foe)
    table.play(SetFight())
    table.slay(foe.lower())
    return table.play(SetFight(on=False))


def test_a_fight_against_wholly_new_foes_takes_its_own_turn(table):
    table.play(KindleLight())
    fight(table, "A")
    assert fight(table, "B")[-1] == "Turn 2: the fight takes ten minutes"


def test_foes_who_join_those_of_a_parley_are_in_the_same_fight(table):
    table.goblins("A")
    for command in (KindleLight(), SetFight(), SetFight(on=False)):
        table.play(command)
    assert fight(table, "B") == ["The fight is over"]


def test_a_fights_turn_wears_conditions_off(table):
    table.play(KindleLight())
    table.play(AddCondition(figures=["ilse"], name="Held", rounds=9))
    fight(table, "A")
    assert table["ilse"].lasting.conditions == []


def test_every_check_that_falls_in_fights_is_rolled_until_something_comes(table):
    table.play(KindleLight(light="lantern"))
    for foe in "ABCDEF":
        fight(table, foe)
    assert TenMinutes().prompt(table.sight()).lines[0].endswith("with 3 checks: 42%")
    lines = table.play(TenMinutes(dice=f"5 {THREE_GOBLINS} 3 4 5"), dice=Dice(1))
    assert lines[1:3] == ["Wandering check: nothing", "Wandering check: something comes"]
    assert table.play(TenMinutes(dice="5 5"))[1:] == ["Wandering check: nothing"] * 2


def test_only_the_whole_partys_rest_ends_weariness_and_it_takes_a_turn(table):
    table.explore(6)
    assert table.play(Rest(figure="ilse")) == ["Ilse rests"]
    assert table.scene.lasting.crawl.is_weary
    assert table.play(Rest())[-1] == "Turn 7: the party rests for ten minutes"
    assert not table.scene.lasting.crawl.is_weary


def own_wanderers(table, row, **more):
    own = RandomTable.of("Halls", [row], key="halls", purpose="wandering", **more)
    table.ruleset.library.rows[own.key] = own


def test_a_row_that_names_nobody_still_has_its_card(table):
    own_wanderers(table, "A cold draught")
    wander(table, "1  3 4  5 5")
    said = ["A cold draught", "70 feet away", "Nobody is surprised"]
    assert shown(table, GM)["Something comes"] == said
    assert "draught" not in repr(table.board())


def test_a_wandering_deck_that_has_run_out_is_shuffled(table):
    own_wanderers(table, "Bats", is_deck=True, drawn=[0])
    assert wander(table, "1  3 4  5 5")[0] == "Turn 2: ten minutes pass"
    assert shown(table, GM)["Something comes"][0] == "Bats"


def test_a_torch_gives_the_party_away_in_the_turn_that_it_burns_out(table):
    table.play(KindleLight())
    table.explore(4)
    wander(table, f"{THREE_GOBLINS}  1 1  2")
    assert table.outcome.events[-1].detail().endswith("they see its light")
