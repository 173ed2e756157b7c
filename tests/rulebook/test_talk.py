"""Talk and fight: what is in front in each, and how one becomes the other."""

import pytest

from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.initiative import OrderSides, RollInitiative
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.scenes import Begin
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, PLAYERS, WATCHER
from rulebook.core.ui.parts import Action, Card, Fact, Meter, Pips, Ring
from rulebook.core.view.desk import desk
from rulebook.core.view.menus import strip
from rulebook.registry import SYSTEMS
from tests.rulebook.demiurge.world import WorldTable
from tests.rulebook.monkey import buttons, command, front_page, pages, parts
from tests.rulebook.table import Table

FIGHTS = [key for key in SYSTEMS if key != "plain"]


def parley(system):
    """The demo's opening fight, called off."""
    table = Table.demo(system)
    table.play(SetFight(on=False))
    return table


@pytest.mark.parametrize("system", FIGHTS)
def test_talk_shows_nobody_any_numbers_turns_or_attacks(system):
    table = parley(system)
    for actor in (GM, WATCHER, table.players[0]):
        board, own = table.board(actor), strip(table.sight(actor))
        shown = [board.characters, board.companions, board.in_order, board.panels, own]
        assert [it for kind in (Meter, Pips, Ring) for it in parts(shown, kind)] == []
        said = " ".join(fact.text for fact in parts(shown, Fact))
        assert [it for it in ("HP", "to act", "Unhurt", "initiative", "AC ") if it in said] == []
        labels = {it.label.rstrip("…") for it in parts(shown, Action)}
        assert labels & {"Engage", "Attack", "Injury", "Hit", "Morale", "I’ve acted", "✓"} == set()


@pytest.mark.parametrize("system", FIGHTS)
def test_tags_and_next_round_stay(system):
    table = parley(system)
    tag = next(it for it in buttons(table.board().companions) if it.style == "pill")
    table.play(command(table.ruleset, tag.value), table.players[0])
    assert "lit" in {it.style for it in parts(table.board(), Action)}
    assert "Next round" in [it.label for it in desk(table.sight()).advance]
    table.play(NextRound())
    assert "lit" not in {it.style for it in parts(table.board(), Action)}


@pytest.mark.parametrize("system", FIGHTS)
def test_what_talk_takes_off_a_card_is_in_its_menu(system):
    def kinds(table, actor):
        seen = pages(table.sight(actor))
        views = [*seen[2:], [it for it in parts(seen[0], Card) if table.scene.find(it.key)]]
        return {command(table.ruleset, it.value).kind() for it in buttons(views) if not it.refusal}

    fight, talk = Table.demo(system), parley(system)
    for actor in (GM, fight.players[0]):
        assert kinds(fight, actor) - kinds(talk, actor) <= {"mark_acted", "change_hp"}


def test_with_the_demiurge_characters_still_take_turns_in_talk():
    assert strip(WorldTable("off").sight("ilse")).action is None
    table = WorldTable("gm")
    assert strip(table.sight("ilse")).action.label == "I’ve acted"
    assert table.card("ilse", GM).corner[0].spoken == "Mark Ilse as acted"


@pytest.mark.parametrize("is_fight", [False, True])
def test_players_see_a_calling_but_never_that_of_an_aliass_wearer(is_fight):
    table = Table("plain")
    table.scene.is_fight = is_fight
    table.add("Sedge", calling="Guild mistress")
    table.add("Duke", calling="Regent", alias="A beggar")
    assert table.card("sedge").facts[0].text == "Guild mistress"
    assert "Regent" not in repr(pages(table.sight("ilse")))


def test_a_prisoner_is_out_of_a_fight_but_not_out_of_a_conversation():
    table = Table("plain")
    table.play(SetFate(figures=[table.add("Vex")], fate="captured"))
    assert table.card("vex").out
    table.play(SetFight(on=False))
    assert [table.card("vex", by).out for by in (GM, PLAYERS)] == [False, False]


@pytest.mark.parametrize("roll", [RollInitiative(), OrderSides()])
def test_rolling_initiative_starts_the_fight(roll):
    table = WorldTable("off")
    table.add("Vex")
    assert table.play(roll, dice=Dice(1))[0] == "A fight breaks out"
    assert table.board().is_fight


@pytest.mark.parametrize("roll", [RollInitiative(), OrderSides()])
def test_it_also_turns_the_hostile_into_foes(roll):
    table = WorldTable("off")
    table.add("Vex", side="neutral", attitude="hostile")
    table.add("Odo", side="neutral")
    table.play(roll, dice=Dice(1))
    assert (table["vex"].side, table["odo"].side) == ("foe", "neutral")


def prepared(*, is_fight, **vex):
    table = Table("plain", turn_order="numeric")
    table.scene.in_prep, table.scene.is_fight = True, is_fight
    table.add("Innkeeper", side="neutral")
    table.add("Vex", **vex)
    table.play(Begin())
    return table


def test_a_prepared_fight_is_open_from_the_start_unless_its_foes_are_hidden():
    assert prepared(is_fight=True).board().is_fight
    assert prepared(is_fight=True, side="neutral").board().is_fight


@pytest.mark.parametrize("step", [RollInitiative(), Remove(figures=["vex"]), SetFight(on=False)])
def test_to_players_an_ambush_is_talk(step):
    talk, ambush = (prepared(is_fight=it, hidden=True) for it in (False, True))
    ambush["innkeeper"].initiative = 3
    assert ambush.board(GM).is_fight
    ambush.play(step, dice=Dice(1))
    assert front_page(ambush.sight("ilse")) == front_page(talk.sight("ilse"))
    assert ambush.players_log == talk.players_log


@pytest.mark.parametrize("step", [Reveal(figures=["vex"]), SetFight()])
def test_an_ambush_is_sprung_by_a_foe_in_sight_or_by_the_gm(step):
    table = prepared(is_fight=True, hidden=True)
    assert desk(table.sight()).advance[-1].label == "Spring the ambush"
    table.play(step)
    assert (str(table.players_log[-1]), table.board().is_fight) == ("A fight breaks out", True)
