"""Decisions in place, and taking one result back."""

from rulebook.core.commands.tags import UseTag
from rulebook.demiurge.commands.redoing import RedoResult
from rulebook.demiurge.commands.strangers import BringStrangers
from rulebook.demiurge.commands.tokens import AddToken
from rulebook.demiurge.tables import TOKEN_NAMES
from rulebook.registry import SYSTEMS
from tests.rulebook.demiurge.world import WorldTable
from tests.rulebook.monkey import command


def test_a_new_boon_comes_with_a_name_to_accept():
    table = WorldTable().entity("Oda", "friend")
    table.turn(2, 6)
    suggestion = table.offers()[0].actions[0]
    table.play(command(table.ruleset, suggestion.value))
    assert table.tokens == [suggestion.label]
    assert suggestion.label in TOKEN_NAMES["boon"]
    assert table.offers() == ()


def test_an_open_question_never_blocks_and_lapses_at_the_next_turn():
    table = WorldTable().entity("Oda", "friend")
    table.turn(2, 6)
    table.turn(1)
    assert (table.tokens, table.offers()) == ([], ())


def test_a_boon_that_is_running_out_is_the_one_suggested_to_go():
    table = WorldTable(boons=["Rope", "Lamp"]).aspect("Fog", "foul")
    table.turn(2, 2, 2)
    table.decide(0, "Lamp")
    table.turn(2, 6)
    assert [it.label for it in table.offers()[0].actions] == ["Lamp", "Rope"]


def test_an_encounter_comes_from_the_bestiary_with_its_reaction():
    table = WorldTable().aspect("Fog")
    table.stock(SYSTEMS["plain"].profile_type(name="Eel", sheet={"hp": 4}))
    assert table.turn(4, 6, 5) == ["Fog brings an encounter: Eel, furious and itching to attack."]
    table.decide(0, "2 eels")
    assert [(it.name, it.hp) for it in table.scene.figures[2:]] == [("Eel 1", 4), ("Eel 2", 4)]
    assert [it.stance for it in table.world.entities] == ["foe"]


def test_a_friend_who_joins_is_a_story_tag_and_rolls_no_more():
    table = WorldTable().entity("Oda", "friend", distance="close")
    assert table.turn(1, 5, 6) == ["Oda helps by joining the party for a long while."]
    table.decide(0)
    assert table.play(UseTag(figure=table.scene.companions[0].key, tag="Lends a Hand"), "ilse") == [
        "Ilse calls on Oda’s Lends a Hand: an advantage"
    ]
    assert table.panel("world").cards == ()


def test_a_roster_friend_from_outside_the_scene_joins_as_themselves():
    table = WorldTable()
    key = table.stock(SYSTEMS["plain"].profile_type(name="Oda", tags=["Poles a Boat"]), "npc")
    table.entity("oda", "friend", distance="close").turn(1, 6, 6)
    table.decide(0)
    assert [(it.ref, it.profile.tags) for it in table.scene.companions] == [(key, ["Poles a Boat"])]


def test_a_reroll_starts_from_where_the_entity_stood_and_leaves_the_others():
    table = WorldTable().aspect("Fog").entity("Reeve")
    table.turn(6, 6)
    table.redo(1, 1)
    assert table.lines("worlds-turn") == [
        "Fog worsens to foul.",
        "Reeve draws off, and is now far.",
    ]


def test_a_rerolled_aspect_rolls_as_it_stood():
    table = WorldTable().aspect("Fog")
    table.turn(6)
    assert table.redo(0, 1) == "Fog improves to fair."


def test_a_reroll_brings_back_one_who_retreated():
    table = WorldTable().entity("Reeve", distance="far")
    table.turn(1)
    table.redo(0, 6)
    assert [it.name for it in table.panel("world").cards] == ["Reeve"]


def test_a_reroll_forgets_a_plan_just_made_and_keeps_one_just_used():
    table = WorldTable().entity("Reeve")
    table.turn(4, 2)
    table.redo(0, 4, 3)
    table.turn(1, 1)
    assert table.redo(0, 1, 6) == "Reeve, as planned, taunts the party or demands a ransom."


def test_a_reroll_takes_back_its_own_tokens_and_no_others():
    table = WorldTable(boons=["Rope", "Lamp"]).aspect("Fog").entity("Reeve").entity("Rat")
    table.turn(2, 2, 5, 6, 2, 6)
    for at, answer in enumerate(["Lamp", "Rope", "Snare"]):
        table.decide(at, answer)
    table.play(AddToken(name="Map"))
    assert table.tokens == ["Lamp (running out)", "Snare", "Map"]
    for at in range(3):
        table.redo(at, 1)
    assert table.tokens == ["Lamp", "Map", "Rope"]


def test_a_boon_that_was_never_brought_is_not_restored_by_rerolling_its_wrecker():
    table = WorldTable(boons=["Rope"]).entity("Oda", "friend").entity("Reeve")
    table.turn(2, 6, 5, 6)
    table.decide(0, "Map")
    table.decide(1, "Map")
    table.redo(0, 1)
    table.redo(1, 1)
    assert table.tokens == ["Rope"]


def test_a_reroll_sends_its_encounter_away():
    table = WorldTable().aspect("Fog")
    table.turn(4, 1, 1)
    table.decide(0, "3 monks")
    table.redo(0, 3)
    assert [it.name for it in table.scene.figures] == ["Ilse", "Corvin"]
    assert [it.name for it in table.panel("world").cards] == ["Fog"]


def test_a_reroll_takes_a_friend_back_out_of_the_party():
    table = WorldTable()
    table.add("Oda", side="ally")
    table.entity("Oda", "friend", distance="close").turn(1, 5, 6)
    table.decide(0)
    assert table.redo(0, 6) == "Oda draws off, and is now near."
    assert (table["oda"].in_party, len(table.panel("world").cards)) == (False, 1)


def test_any_part_of_a_result_can_be_set_by_hand():
    table = WorldTable().entity("Reeve", distance="close")
    table.turn(1)
    assert table.redo(0, face=6, detail=2, outcome="works") == "Reeve attacks at range."
    assert table.log[-1].detail == "action: 6, by hand · method: 2, by hand · works, by hand"


def test_the_chance_can_be_changed_for_one_attempt():
    table = WorldTable().entity("Reeve")
    table.turn(2, 2)
    assert table.redo(0, 2, face=2, chance=5).startswith("Reeve brings a bane into play, perhaps")
    assert table.world.entities[0].chance == 3


def test_two_rerolls_at_once_count_once():
    table = WorldTable().aspect("Fog")
    table.turn(3)
    reroll = RedoResult(result=table.world.results[0].key)
    table.play(reroll, "ilse", dice=[1])
    assert table.refusal(reroll, "corvin").startswith("That result has been rerolled")


def test_strangers_are_the_bestiarys_only_one_of_their_sort():
    table = WorldTable()
    for name in ("Station Guard", "Guard Captain", "Cave Rat", "Duct Rat"):
        table.stock(SYSTEMS["plain"].profile_type(name=name))
    for text in ("2 guards", "a rat"):
        table.play(BringStrangers(text=text), "ilse")
    assert [it.profile.name for it in table.scene.figures[2:]] == [*["Station Guard"] * 2, "Rat"]


def test_a_stranger_is_never_a_mighty_one_of_their_sort():
    table = WorldTable()
    table.stock(SYSTEMS["plain"].profile_type(name="Dragon Turtle", level=17))
    assert table.play(BringStrangers(text="a turtle"), "ilse") == ["Turtle appears"]
