"""A tag's +2, a stance's effect, aid and MP."""

import pytest

from rulebook.core.commands.rounds import Rest
from rulebook.core.commands.tags import UseTag
from rulebook.core.commands.tracks import SpendTrack
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.core.view.menus import menu, strip
from rulebook.osrplus import generator, roles, stances
from rulebook.osrplus.checks import Check
from rulebook.osrplus.companions import Aid, UseStance
from rulebook.osrplus.scene import MP
from rulebook.osrplus.system import OSRPLUS
from tests.rulebook.monkey import command
from tests.rulebook.osrplus.cast import FRIEND, HEART, npc

WITH_KORG = Check(figure="ilse", story_tag=f"korg {HEART}")


def on_offer(table, by="ilse"):
    inputs = Check(figure=by).prompt(table.sight(by)).inputs
    return [label for it in inputs if it.name == "story_tag" for _, label in it.choices]


def test_choosing_a_companions_tag_calls_on_them(table):
    assert table.play(WITH_KORG, "ilse", dice=[3]) == [
        f"Ilse rolls 5 with Korg’s “{HEART}”",
        "Ilse has called on Korg this round",
    ]
    assert on_offer(table) == ["None", "A tag of Ilse’s own…"]


def test_a_tag_that_someone_else_called_on_gives_nothing(table):
    table.play(UseTag(figure="korg", tag=FRIEND), "corvin")
    assert table.refusal(WITH_KORG, "ilse") == (
        "That story tag is not on offer now. Choose another, or none."
    )


def test_a_tag_can_be_kept_for_a_later_roll_in_the_round(table):
    table.play(UseTag(figure="korg", tag=HEART), "ilse")
    assert table.play(Check(figure="ilse", story_tag="none"), "ilse", dice=[3]) == ["Ilse rolls 3"]
    assert on_offer(table)[1] == f"Korg’s “{HEART}”"


def test_a_characters_own_tag_must_be_named_and_is_then_remembered(table):
    assert table.refusal(Check(figure="ilse", story_tag="own"), "ilse") == (
        "Name the story tag, so that the log can show it."
    )
    table.play(Check(figure="ilse", story_tag="own", own_tag="Bold"), "ilse", dice=[3])
    assert ("“Bold”" in on_offer(table), "“Bold”" in on_offer(table, "corvin")) == (True, False)


def test_an_enemys_tag_is_named_to_the_gm_alone(table):
    npc(table, "Knight", 3, tags=["Proud"])
    assert table.play(Check(figure="knight", story_tag="own Proud"), dice=[3]) == [
        "Knight rolls 11 with “Proud”"
    ]
    assert str(table.players_log[-1]) == "Knight rolls 11"


def test_the_die_opens_with_the_last_checks_bonuses(table):
    table.play(Check(figure="ilse", bonus=3, skill=True), "ilse", dice=[3])
    again = command(table.ruleset, strip(table.sight("ilse")).roll.value)
    assert table.play(again, "ilse", dice=[2]) == ["Ilse rolls 7"]


@pytest.mark.parametrize(
    "written",
    [
        {"stance": "Barber Surgery: heals 2 HP."},
        {"lines": "(Razor)\n- Shaves. Barber Surgery: heals 2 HP.\n- Sings."},
    ],
)
def test_a_stance_says_what_it_does_before_and_as_it_is_used(table, written):
    table["korg"].profile.sheet = table["korg"].sheet.model_copy(update=written)
    assert table.card("korg").footnote == "Barber Surgery: heals 2 HP."
    assert UseStance(figure="korg").prompt(table.sight()).lines == ("Heals 2 HP.",)
    assert table.play(UseStance(figure="korg"), "ilse") == [
        "Ilse calls on Korg’s stance, Barber Surgery"
    ]
    assert table.players_log[-1].detail == "Heals 2 HP. It comes back after a rest"


def test_every_stance_of_ours_says_what_it_does():
    sheets = [it.sheet for it in (*OSRPLUS.starters(), *OSRPLUS.demo().roster) if it.sheet]
    sheets += [generator.generate(4, role, Dice(1)) for role in roles.ROLES]
    assert [it.stance for it in sheets if it.stance and not it.stance_effect] == []
    named = {it for role in roles.ROLES.values() if role.stances for it in role.stances.split(", ")}
    assert named == set(stances.EFFECTS)


def test_aid_says_that_it_adds_nothing_to_a_group_action(table):
    aid = Aid(figure="korg", errand="Holds the ladder")
    assert aid.prompt(table.sight("ilse")).lines == ("Aid adds nothing to a group action.",)
    table.play(aid, "ilse")
    assert table.players_log[-1].detail == "Aid adds nothing to a group action"


def test_mp_are_spent_from_the_stat_block_and_come_back_with_a_rest(table):
    npc(table, "Witch", 3, mp=5)
    buttons = menu(table.sight(), "witch").stat_block.buttons
    spend = next(it for it in buttons if it.spoken == "Spend 3 MP")
    assert table.play(command(table.ruleset, spend.value)) == ["MP 5 → 2: Witch spends 3"]
    assert "MP 2/5" in [it.text for it in table.card("witch", GM).facts]
    assert table.players_log == []
    assert table.refusal(SpendTrack(figure="witch", track="mp", amount=3)) == (
        "MP is 1 short: that takes 3, and there is 2."
    )
    table.play(Rest(figure="witch"))
    assert MP.left(table["witch"]) == 5
