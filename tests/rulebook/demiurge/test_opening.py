"""Going GM-less: the GM is shown what would open, and decides."""

from rulebook.core.commands.secrecy import Reveal
from rulebook.core.engine.move import PLAYERS
from rulebook.demiurge.commands.opening import OpenWorld
from rulebook.demiurge.commands.turn import ShowResults
from tests.rulebook.demiurge.world import WorldTable
from tests.rulebook.monkey import command


def step_down(table):
    table.scene.house_rules.addons["demiurge"] = {"mode": "gmless"}
    return table


def press(table, label):
    button = next(it for it in table.offers()[-1].actions if it.label == label)
    return table.play(command(table.ruleset, button.value))


def test_the_gm_is_shown_what_will_open_and_earlier_rolls_stay_secret():
    table = WorldTable("gm").aspect("Fog").entity("Reeve", interest="engaged")
    table.turn(3, 4, 4, 2, 2)
    assert [it.text for it in step_down(table).offers()[0].facts] == [
        "Fog (Neutral)",
        "Reeve (Foe, near, engaged, ready to bring a bane into play)",
    ]
    assert table.offers(PLAYERS) == ()
    press(table, "Open it")
    assert [it.name for it in table.panel("world", PLAYERS).cards] == ["Fog", "Reeve"]
    assert "gets ready" not in repr([table.board(), table.players_log])
    table.turn(3, 1, 1, by="ilse")
    assert str(table.players_log[-2]) == "Fog stays as it is."


def test_a_gm_who_keeps_it_private_is_not_asked_again_but_can_open_it_later():
    table = step_down(WorldTable("gm").entity("Reeve"))
    press(table, "Keep it private")
    assert (table.offers(), table.players_log) == ((), [])
    table.play(OpenWorld(subjects=[table.world.entities[0].key]))
    assert [it.name for it in table.panel("world", PLAYERS).cards] == ["Reeve"]


def test_one_whose_result_was_once_shown_does_not_open_unasked():
    table = WorldTable("gm").entity("Reeve", chance=5)
    table.turn(6)
    table.play(ShowResults())
    assert "5 in 6" not in repr(step_down(table).panel("world", PLAYERS))
    press(table, "Open it")
    assert "5 in 6" in repr(table.panel("world", PLAYERS))


def test_someone_hidden_is_not_opened_and_is_asked_about_once_revealed():
    table = WorldTable("gm").aspect("Fog")
    table.add("Lurker", hidden=True)
    step_down(table.entity("Lurker"))
    table.play(OpenWorld(subjects=[it.key for it in table.world.subjects]))
    assert "Lurker" not in repr([table.board(), table.players_log])
    table.play(Reveal(figures=["lurker"]))
    assert [it.text for it in table.offers()[0].facts] == ["Lurker (Foe, near)"]


def test_players_cannot_open_it():
    table = step_down(WorldTable("gm").entity("Reeve"))
    assert table.refusal(OpenWorld(), "ilse") == "Only the GM can do that."
