"""The contract and the planted secrets, with the Demiurge switched on."""

import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.mode import SetFight
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.demiurge.commands.aspects import SetAspect
from rulebook.demiurge.commands.entities import AddEntity
from rulebook.demiurge.commands.turn import ShowResults, WorldsTurn
from rulebook.demiurge.state import World
from rulebook.registry import SYSTEMS
from tests.rulebook import test_contract as contract
from tests.rulebook import test_secrets as secrets
from tests.rulebook.monkey import Monkey
from tests.rulebook.table import Table


def switch(table, mode):
    table.scene.house_rules.addons["demiurge"] = {"mode": mode}


def under_way(table, mode):
    switch(table, mode)
    table.scene.is_fight = False
    table.stock(table.ruleset.system.starters()[0])
    dice = Dice("world")
    for step in (
        *(SetAspect(name="Rain"), Add(text="Guide"), AddEntity(name="Guide", stance="friend")),
        *(AddEntity(name="Wolves"), WorldsTurn(), SetFight()),
    ):
        table.play(step, dice=dice)
    return table


@pytest.mark.parametrize(("key", "mode"), [*((it, "gmless") for it in SYSTEMS), ("plain", "gm")])
def test_the_contract_holds(key, mode, monkeypatch):
    """With no GM, players have buttons too, so that is the mode to try over every system."""
    table, system = under_way(Table.demo(key), mode), SYSTEMS[key]
    monkeypatch.setattr(Table, "demo", lambda _: table)
    contract.test_a_watcher_has_no_button_to_press(system)
    contract.test_a_button_is_enabled_exactly_when_its_command_is_accepted(system, 0)
    contract.test_random_play_is_stored_whole_and_a_refusal_costs_nothing(system, 0)


@pytest.mark.parametrize("key", SYSTEMS)
@pytest.mark.parametrize("mode", ["gm", "gmless"])
def test_no_planted_secret_reaches_a_player(key, mode):
    table = secrets.planted(key, 1)
    switch(table, "gm")
    table.play(AddEntity(name="zzplot"), dice=Dice(1))
    under_way(table, mode)
    for figure in ("lurker", "duke"):
        table.play(AddEntity(figure=figure))
    monkey = Monkey(table, 1)
    kept = {"zzlurker", "zzduke", "zzguide", "zzdoom", "zztrap", "zzprivate", "zzplot"}
    table.play(WorldsTurn(), dice=monkey.dice)
    secrets.assert_kept(kept, secrets.everything_players_get(table), "a turn")
    for _ in range(30):
        by = monkey.anyone() if mode == "gmless" else GM
        request = monkey.step(by, table.board(by).panels)
        kept -= {*secrets.revealed(table.scene), *shown_entities(table)}
        told = [it for actor, it in monkey.shown if actor != GM]
        secrets.assert_kept(kept, [told, table.players_log, table.board()], request)
    if not table.objection(ShowResults()):
        table.play(ShowResults())
    secrets.assert_kept(kept - {"zzplot"}, secrets.everything_players_get(table), "showing all")


def shown_entities(table):
    return [it.name for it in World.of(table.scene).entities if it.shown]
