"""Who runs the world's turn, and what players learn of it."""

from rulebook.core.commands.adding import Add
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.secrecy import Hide, Reveal, SetAlias
from rulebook.core.engine.move import PLAYERS, WATCHER
from rulebook.demiurge.commands.fights import RerollPause
from rulebook.demiurge.commands.questions import AskOracle
from rulebook.demiurge.commands.strangers import BringStrangers
from rulebook.demiurge.commands.turn import ShowAnswer, ShowResults, WorldsTurn
from rulebook.registry import SYSTEMS
from tests.rulebook.demiurge.world import WorldTable


def test_with_a_gm_entities_results_and_the_fights_d6_show_players_nothing():
    table = WorldTable("gm")
    table.play(SetFight(), dice=[4])
    before = table.board()
    table.aspect("Fog").entity("Reeve").turn(6, 6)
    table.play(RerollPause(), dice=[2])
    table.play(AskOracle(), dice=[4, 4])
    assert (table.board(), [*map(str, table.players_log)]) == (before, ["A fight breaks out"])


def test_the_gm_shows_one_result_without_its_dice():
    table = WorldTable("gm").aspect("Fog").entity("Reeve")
    table.turn(6, 6)
    table.play(ShowResults(result=table.world.results[1].key))
    assert table.lines("worlds-turn", PLAYERS) == ["Reeve comes closer, and is now close."]
    assert [(str(it), it.detail) for it in table.players_log] == [
        ("Reeve comes closer, and is now close.", "")
    ]


def test_a_shown_entity_stays_as_it_was_last_shown():
    table = WorldTable("gm").entity("Reeve")
    table.turn(6)
    table.play(ShowResults())
    table.turn(1)
    assert [it.facts[0].text for it in table.panel("world", PLAYERS).cards] == ["Foe · close"]


def test_the_gm_shows_an_answer():
    table = WorldTable("gm")
    table.play(AskOracle(question="Is it locked?"), dice=[4, 1])
    table.play(ShowAnswer())
    assert table.lines("pcs-turn", PLAYERS) == ["Is it locked? Yes, but…"]


def test_tokens_are_on_every_screen():
    tokens = WorldTable("gm", boons=["Rope"], banes=["Mud"]).panel("tokens", WATCHER).actions
    assert [(it.label, it.aside) for it in tokens] == [("Rope", "boon"), ("Mud", "bane")]


def test_a_disguise_made_on_the_roster_holds_for_an_entity_outside_the_scene():
    table = WorldTable("gm")
    table.stock(SYSTEMS["plain"].profile_type(name="Duke"), "npc")
    table.entity("Duke").turn(6)
    next(iter(table.ruleset.library.stock.values()))["profile"]["alias"] = "A rider"
    table.play(ShowResults())
    assert table.lines("worlds-turn", PLAYERS) == ["A rider comes closer, and is now close."]


def test_an_entity_disguised_out_of_sight_cannot_be_traced_by_its_card():
    table = WorldTable()
    table.add("Duke")
    table.entity("Duke").turn(6)
    table.play(Hide(figures=["duke"]))
    table.play(SetAlias(figure="duke", alias="A rider"))
    table.play(Reveal(figures=[table.scene.find_ref("ref-duke").key]))
    table.turn(1)
    assert "A rider" not in repr(table.board().panels)
    assert table.lines("worlds-turn") == ["Duke draws off, and is now near. (private)"]


def test_going_gmless_keeps_the_gms_entities_private():
    table = WorldTable("gm").entity("Reeve")
    table.scene.house_rules.addons["demiurge"] = {"mode": "gmless"}
    table.aspect("Fog").turn(3, 6, by="ilse")
    assert "Reeve" not in repr([table.board(), table.players_log])


def test_with_a_gm_players_cannot_run_it():
    table = WorldTable("gm").aspect("Fog")
    assert table.refusal(WorldsTurn(), "ilse") == "Only the GM can do that."
    assert table.refusal(NextRound(), "ilse") == "Only the GM can do that."
    assert table.refusal(SetFight(), "ilse") == "Only the GM can do that."


def test_with_no_gm_players_run_a_whole_fight():
    table = WorldTable().aspect("Fog")
    table.stock(SYSTEMS["plain"].profile_type(name="Eel", sheet={"hp": 4}))
    table.play(BringStrangers(text="an eel"), "ilse")
    table.play(SetFight(), "corvin", dice=[1])
    hit = ChangeHp(figures=[table.scene.figures[-1].key], amount=4)
    assert table.play(hit, "ilse")[-1] == "Eel is out of action"
    assert table.play(NextRound(), "corvin", dice=[3, 2])[-1] == "Fog stays as it is."


def test_with_no_gm_nobody_sees_the_fights_d6():
    tables = WorldTable(), WorldTable()
    for table, face in zip(tables, (2, 5), strict=True):
        assert table.play(SetFight(), dice=[face]) == ["A fight breaks out"]
    assert tables[0].panel("pcs-turn") == tables[1].panel("pcs-turn")


def test_with_no_gm_secrets_and_other_characters_stay_out_of_reach():
    table = WorldTable()
    table.add("Lurker", hidden=True, sheet={"hp": 4})
    assert table.refusal(ChangeHp(figures=["lurker"]), "ilse") == "They are not in this scene."
    assert table.refusal(Reveal(figures=["lurker"]), "ilse") == "Only the GM can do that."
    assert table.refusal(Add(text="Duke"), "ilse") == "Only the GM can do that."
    assert "your own character" in table.refusal(ChangeHp(figures=["corvin"]), "ilse")
    assert table.refusal(SetFight(), WATCHER) == "This screen only watches."


def test_with_no_gm_players_run_an_npc_in_plain_sight_but_not_one_under_an_alias():
    table = WorldTable()
    table.add("Guard", sheet={"hp": 4})
    table.add("Duke", alias="A beggar", sheet={"hp": 4})
    assert table.play(ChangeHp(figures=["guard"]), "ilse") == ["Guard is hit for 1"]
    assert table.refusal(ChangeHp(figures=["duke"]), "ilse") == (
        "You can only do that for your own character."
    )
