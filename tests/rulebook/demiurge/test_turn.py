import pytest

from rulebook.core.commands.health import SetFate
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import MarkActed, NextRound
from rulebook.demiurge.commands.cast import DropSubject
from rulebook.demiurge.commands.entities import EditEntity
from rulebook.demiurge.commands.fights import RerollPause
from rulebook.demiurge.commands.turn import WorldsTurn
from tests.rulebook.demiurge.world import WorldTable


@pytest.mark.parametrize(
    ("stance", "dice", "sentence"),
    [
        ("friend", [1], "comes closer, and is now close"),
        ("friend", [3, 4], "starts talking, to learn what the party needs"),
        ("friend", [4, 4, 5], "gets ready to lift a bane"),
        ("friend", [5, 4], "lifts a bane, perhaps “Mud”"),
        ("friend", [6], "draws off, and is now far"),
        ("foe", [1], "draws off, and is now far"),
        ("foe", [3, 4], "taunts the party or demands a ransom"),
        ("foe", [4, 6], "gets ready to close in"),
        ("foe", [5, 4], "wrecks a boon, perhaps “Rope”"),
        ("foe", [5, 3], "tries to wreck a boon, but fails"),
    ],
)
def test_each_action_reads_as_a_sentence(stance, dice, sentence):
    table = WorldTable(boons=["Rope"], banes=["Mud"]).entity("Oda", stance)
    assert table.turn(*dice) == [f"Oda {sentence}."]


@pytest.mark.parametrize(("stance", "kind"), [("friend", "boon"), ("foe", "bane")])
def test_a_new_boon_or_bane_is_told_with_the_name_that_its_card_suggests(stance, kind):
    table = WorldTable().entity("Oda", stance)
    (said,) = table.turn(2, 4)
    assert said == f"Oda brings a {kind} into play, perhaps “{table.offers()[0].actions[0].label}”."


@pytest.mark.parametrize(
    ("dice", "sentence", "temper"),
    [
        ([1], "improves to fair", "fair"),
        ([2, 3], "improves to fair, but it will not last", "fair"),
        ([3], "stays as it is", "neutral"),
        ([4, 3, 3], "brings an encounter: Stranger, gruff and open to talk", "neutral"),
        ([5, 4], "worsens to foul, and it cuts off the way back", "foul"),
        ([6], "worsens to foul", "foul"),
    ],
)
def test_an_aspect_moves_one_step_as_it_improves_or_worsens(dice, sentence, temper):
    table = WorldTable().aspect("Fog")
    assert table.turn(*dice) == [f"Fog {sentence}."]
    assert table.world.aspects[0].temper == temper


def test_the_environment_goes_before_the_npcs():
    table = WorldTable().entity("Reeve").aspect("Fog", "foul")
    assert table.turn(6, 6, 1) == ["Fog worsens further.", "Reeve draws off, and is now far."]


def test_one_who_retreats_from_far_leaves_the_active_list():
    table = WorldTable().aspect("Fog").entity("Reeve", distance="far")
    assert table.turn(3, 1)[1] == "Reeve retreats, and is gone."
    assert table.turn(3) == ["Fog stays as it is."]


def test_a_failed_attempt_changes_nothing():
    table = WorldTable().entity("Reeve")
    table.turn(2, 3)
    assert table.offers() == ()


def test_a_plan_that_has_lost_its_token_gives_way_to_a_fresh_roll():
    table = WorldTable(boons=["Rope"]).entity("Reeve").entity("Rat")
    table.turn(4, 5, 5, 6)
    table.decide(1, "Rope")
    assert table.turn(1, 1)[0] == "Reeve draws off, and is now far."


def test_an_entity_whose_figure_has_fallen_does_not_roll():
    table = WorldTable().aspect("Fog")
    table.add("Reeve")
    table.entity("reeve").play(SetFate(figures=["reeve"], fate="dead"))
    assert table.turn(3) == ["Fog stays as it is."]


def test_outside_a_fight_the_worlds_turn_opens_a_round_for_the_party():
    table = WorldTable().aspect("Fog")
    table.turn(3)
    table.play(MarkActed(figure="ilse"), "ilse")
    assert (table.scene.round, table.lines("pcs-turn")) == (1, ["Still to go: Corvin. Gone: Ilse."])
    table.turn(3)
    assert (table.scene.round, table.lines("pcs-turn")) == (2, ["Still to go: Ilse and Corvin."])


def test_two_taps_at_once_roll_one_turn():
    table = WorldTable().aspect("Fog")
    table.play(WorldsTurn(after=0), "ilse", dice=[3])
    assert table.refusal(WorldsTurn(after=0), "corvin") == "The world has only just taken its turn."


def test_real_dice_can_take_the_whole_turn():
    table = WorldTable().aspect("Fog").entity("Reeve")
    assert table.refusal(WorldsTurn(dice="3")).startswith("This roll needs another d6.")
    assert table.play(WorldsTurn(dice="3 6"))[-1] == "Reeve comes closer, and is now close."


def test_too_few_or_too_many_get_a_hint_and_not_a_refusal():
    table = WorldTable().aspect("Fog").aspect("Tide")
    hinted = [bool(table.entity(f"Rat {number}").lines("world")) for number in range(5)]
    assert hinted == [True, False, False, False, True]


def test_a_removed_aspect_rolls_no_more():
    table = WorldTable().aspect("Fog")
    table.turn(3)
    table.play(DropSubject(subject=table.world.aspects[0].key))
    assert table.refusal(WorldsTurn()) == "Add an aspect or an entity first, under “The world”."


def test_the_world_lasts_across_scenes_and_a_fight_does_not():
    table = WorldTable(boons=["Rope"]).entity("Reeve", distance="close")
    table.turn(4, 6)
    table.play(SetFight(), dice=[1])
    table.next_scene()
    assert (table.play(NextRound()), table.tokens) == (["Round 2"], ["Rope"])
    assert table.turn(2, 6, 6) == ["Reeve, as planned, attacks at range."]


def test_the_round_in_which_a_fight_is_marked_counts_as_its_first():
    table = WorldTable("gm")
    table.play(NextRound())
    assert table.play(SetFight(), dice=[2])[1] == "The fight will pause after round 3"
    assert table.play(RerollPause(dice="1")) == ["The fight will pause after round 2"]


def test_a_fight_that_is_over_never_pauses():
    table = WorldTable().aspect("Fog")
    table.play(SetFight(), dice=[1])
    table.play(SetFight(on=False))
    assert table.play(NextRound()) == ["Round 2"]


def test_switched_off_it_draws_nothing_and_refuses_everything():
    table = WorldTable("off")
    assert table.panel("worlds-turn") is None
    assert "switched off" in table.refusal(WorldsTurn())
    assert table.play(SetFight()) == ["A fight breaks out"]


def test_a_slain_entity_stays_dead_once_its_figure_is_gone():
    table = WorldTable()
    table.add("Wolf", kind="extra")
    table.entity("Wolf").play(SetFate(figures=["wolf"], fate="dead"))
    table.next_scene()
    assert table.turn() == []
    assert table.panel("world").cards[0].facts[-1].text == "dead, so does not roll"


def test_a_foe_who_was_ready_to_close_in_still_is_as_a_friend():
    table = WorldTable().entity("Wolf")
    table.turn(4, 6)
    table.play(EditEntity.of(table.world.entities[0]).model_copy(update={"stance": "friend"}))
    assert table.turn() == ["Wolf, as planned, comes closer, and is now close."]
