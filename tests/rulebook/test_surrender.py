"""Those who surrender or are captured are out of the fight, and still there."""

import pytest

from rulebook.bx.morale import CheckMorale
from rulebook.core.commands.adding import Add
from rulebook.core.commands.groups import AddGroup
from rulebook.core.commands.health import ChangeHp, SetFate
from rulebook.core.commands.rounds import Rest
from rulebook.core.commands.scenes import Begin, End
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.registry import SYSTEMS
from tests.rulebook.bx.dungeon import Dungeon
from tests.rulebook.demiurge.world import WorldTable
from tests.rulebook.osrplus.cast import engage, foes, table_with_korg
from tests.rulebook.table import Table
from tests.rulebook.test_coming_back import remove

every_system = pytest.mark.parametrize("system", SYSTEMS)
with_hit_points = pytest.mark.parametrize(
    "system", ["2d20", "5e", "bx", "cairn", "osrplus", "plain", "qstar"]
)
both_fates = pytest.mark.parametrize("fate", ["surrendered", "captured"])


def subdued(system, fate):
    table = Table(system)
    sheet = {"hp": 4} if system in {"plain", "osrplus", "bx", "5e", "cairn"} else None
    table.play(SetFate(figures=[table.add("Vex", sheet=sheet)], fate=fate))
    return table


@pytest.mark.parametrize(
    ("fate", "told"), [("surrendered", "Vex surrenders"), ("captured", "Vex is captured")]
)
def test_players_see_it_and_they_take_no_more_turns(fate, told):
    table = subdued("plain", fate)
    assert [str(line) for line in table.players_log] == [told]
    assert (table.card("vex").facts[0].text, table["vex"].takes_turns) == (fate.title(), False)


@with_hit_points
@both_fates
def test_the_subdued_can_still_be_struck_down(system, fate):
    table = subdued(system, fate)
    table.play(ChangeHp(figures=["vex"], amount=99))
    assert table["vex"].lasting.fate in {"out", "dying", "dead"}


@with_hit_points
@both_fates
def test_neither_healing_nor_a_rest_frees_anyone(system, fate):
    table = subdued(system, fate)
    table.play(ChangeHp(figures=["vex"], heals=True))
    table.play(Rest(figure="vex"))
    assert table["vex"].lasting.fate == fate


@every_system
@pytest.mark.parametrize(("fate", "then"), [("surrendered", "active"), ("captured", "captured")])
def test_a_surrender_lasts_until_their_next_scene_and_captivity_until_it_is_ended(
    system, fate, then
):
    table = subdued(system, fate)
    table.play(SetFate(figures=["ilse"], fate=fate))
    remove(table, "vex")
    table.play(Add(text="Vex"), dice=Dice(1))
    assert table.scene.figures[-1].lasting.fate == fate
    table.next_scene()
    table.play(Begin())
    table.play(Add(text="Vex"), dice=Dice(1))
    assert [table.scene.find_ref(it).lasting.fate for it in ("ref-ilse", "ref-vex")] == [then, then]
    assert [str(it.line()) for it in table.outcome.players_events] == ["Vex appears"]


def test_a_group_comes_without_its_captured():
    table = subdued("plain", "captured")
    remove(table, "vex")
    assert "captured" in table.refusal(AddGroup(members=["ref-vex"]))


@both_fates
def test_the_subdued_count_as_down_for_morale_and_give_xp(fate):
    table = Dungeon()
    table.play(SetFate(figures=table.goblins()[:2], fate=fate))
    assert table.panel_cards("rolls")[0].facts[0].text == "Half down among the opposition"
    assert "10 XP for 2 foes defeated: 5 each" in table.play(End())


def test_one_whose_morale_breaks_can_surrender_in_one_tap():
    table = Dungeon()
    table.play(CheckMorale(figures=table.goblins("A"), dice="6 6"))
    assert table.press(table.card("a", GM).banner, "Surrenders") == ["A surrenders"]
    assert not table["a"].fleeing


@pytest.mark.parametrize(("fate", "loot"), [("surrendered", []), ("captured", ["Knife"])])
def test_a_captive_is_searched_and_one_who_surrenders_keeps_their_things(fate, loot):
    table = Table("qstar")
    table.add("Vex", level=1, sheet={"attacks": [{"name": "Knife", "damage": 2}]})
    table.play(SetFate(figures=["vex"], fate=fate))
    assert [pile.name for pile in table.scene.lasting.loot] == loot


@both_fates
def test_it_ends_an_engagement_and_companions_share_the_partys_fate(fate):
    table = table_with_korg()
    engage(table, "korg", *foes(table, 1))
    table.play(SetFate(figures=["foe-a"], fate=fate))
    assert table.scene.engagements == []
    table.play(SetFate(figures=["ilse", "corvin"], fate=fate))
    assert table["korg"].lasting.fate == fate


def test_a_captured_entity_does_not_roll_in_a_later_scene():
    table = WorldTable()
    table.add("Wolf", kind="extra")
    table.entity("Wolf").play(SetFate(figures=["wolf"], fate="captured"))
    table.next_scene()
    assert table.turn() == []
    assert table.panel("world").cards[0].facts[-1].text == "captured, so does not roll"
