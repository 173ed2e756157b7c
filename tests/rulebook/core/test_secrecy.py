from dataclasses import dataclass

import pytest
from pydantic import create_model

from rulebook.core.commands.clocks import AddClock
from rulebook.core.commands.conditions import AddCondition
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.identity import JoinParty, Rename
from rulebook.core.commands.rounds import NextRound, NextTurn
from rulebook.core.commands.scenes import Begin
from rulebook.core.commands.secrecy import Hide, Reveal, SetAlias, ShowNumbers, Unmask
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, Move
from rulebook.core.model import Model
from rulebook.core.state.events import Event, GmOnly, Numbers, Public, Who
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Engage
from rulebook.osrplus.harm import SetNumbers
from tests.rulebook.table import Table


def heard(table):
    return [str(line) for line in table.players_log]


@pytest.mark.parametrize("initiative", [9, 5])
def test_a_hidden_assassins_turn_and_clock_show_players_nothing(initiative):
    table = Table(characters=(), turn_order="numeric")
    table.add("Ilse", kind="character", initiative=7, acted=initiative < 7)
    table.add("Guard", initiative=1)
    before = table.board()
    table.add("Assassin", level=3, hidden=True, initiative=initiative)
    for move in (SetNumbers(figure="assassin", left={"clock": 2}), NextTurn(up="assassin")):
        assert table.board() == before
        table.play(move)
    assert (table.board(), table.players_log) == (before, [])
    assert [line.secret for line in table.log] == [True, True]


def test_a_hidden_figure_is_refused_in_the_same_words_as_one_that_is_not_there(table):
    table.add("Assassin", hidden=True)
    refusals = {table.refusal(ChangeHp(figures=[key]), "ilse") for key in ("assassin", "nonsense")}
    assert refusals == {"They are not in this scene."}


def test_revealing_a_figure_does_not_reveal_what_it_did_before(table):
    table.play(AddCondition(figures=[table.add("Assassin", hidden=True)], name="Aiming", rounds=1))
    table.play(NextRound())
    table.play(Reveal(figures=["assassin"]))
    assert heard(table) == ["Round 2", "Assassin appears"]


def test_a_hidden_attackers_win_shows_only_on_its_victim(table):
    table.add("Assassin", level=3, hidden=True)
    table.play(MoveClock(figure="assassin", target="pip"), dice=[5, 2])
    assert heard(table) == ["Pip’s clock: 2 → 1"]


def test_players_know_only_the_alias_until_the_gm_unmasks(table):
    table.add("Duke", alias="Hooded man", level=8, portrait="face", sheet={"hp": 7})
    table.play(ChangeHp(figures=["duke"]))
    assert table.outcome.players_events[0].stored() == {
        "kind": "damaged",
        "who": {"name": "Hooded man"},
        "amount": 1,
    }
    assert table.refusal(Engage(figure="pip", targets=["duke"]), "ilse").startswith(
        "Pip cannot engage Hooded man"
    )
    picker = Engage(figure="pip").prompt(table.sight("ilse")).inputs[0]
    assert (picker.choices[1][1], table.card("duke").portrait) == ("Hooded man (level 8)", "")
    table.play(Unmask(figure="duke"))
    assert heard(table) == ["Hooded man is hit for 1", "Hooded man is Duke"]
    assert (table.card("duke").name, table.card("duke").portrait) == ("Duke", "face")


def test_an_alias_keeps_a_new_name_secret_and_the_numbers_closed(table):
    table.play(SetAlias(figure="ogre", alias="Big shape"))
    table.play(Rename(figure="ogre", name="Grull"))
    assert table.refusal(ShowNumbers(figure="ogre")) == (
        "Their numbers would give the alias away. Unmask them first."
    )
    table.play(SetAlias(figure="ogre", alias=""))
    assert heard(table) == ["Big shape is Grull"]


def test_an_alias_can_hide_someone_among_numbered_extras(table):
    table.add("Guard", kind="extra")
    table.play(SetAlias(figure="ogre", alias="Guard"))
    assert [card.name for card in table.board().opposition] == ["Guard 1", "Guard 2"]


def test_open_numbers_give_players_the_arithmetic(table):
    for move in (
        ChangeHp(figures=["ogre"]),
        ShowNumbers(figure="ogre"),
        ChangeHp(figures=["ogre"]),
    ):
        table.play(move)
    assert [line.detail for line in table.players_log] == ["", "", "HP 8 → 7"]


def test_players_have_met_those_they_saw_but_not_under_an_alias_given_out_of_sight(table):
    table.add("Assassin", hidden=True)
    table.play(NextRound())
    table.play(Hide(figures=["ogre"]))
    assert (table["ogre"].lasting.met, table["assassin"].lasting.met) == (True, False)
    table.play(SetAlias(figure="ogre", alias="Big shape"))
    known = table.scene.find_ref("ref-ogre").lasting
    assert (known.last_seen.name, known.aliases_seen) == ("Ogre", [])


def test_a_hidden_figure_cannot_join_the_party(table):
    assert table.refusal(JoinParty(figure=table.add("Assassin", hidden=True))) == (
        "Players know who is in their party. Reveal them first."
    )


def test_a_character_cannot_be_hidden(table):
    assert table.refusal(Hide(figures=["ogre", "ilse"])) == (
        "A player’s character cannot be hidden from the players."
    )


def test_players_are_told_nothing_of_prep(table):
    table.scene.in_prep, table.scene.title = True, "The Bridge"
    for move in (Rename(figure="ogre", name="Troll"), AddClock(name="Dawn"), Begin()):
        table.play(move)
    assert heard(table) == ["The Bridge begins"]


class Blow(Model):
    who: Who
    working: Numbers


class Volley(Event):
    blows: dict[Public[str], tuple[Blow, ...]]


def test_names_and_numbers_are_guarded_however_deep_in_an_event(table):
    def volley(figure):
        return Volley(blows={"left": (Blow(who=figure.who, working=figure.numbers("2 + 3")),)})

    table.add("Duke", alias="Hooded man")
    table.add("Assassin", hidden=True)
    (blow,) = volley(table["duke"]).for_players().blows["left"]
    assert blow == Blow(who=Who(name="Hooded man"), working=Numbers())
    assert volley(table["assassin"]).for_players() is None


class Wound(Model):
    who: Who
    hp: int


@dataclass
class Opaque:
    who: Who


@pytest.mark.parametrize(
    ("hint", "named"),
    [
        (int, "Hit.it"),
        (Who | str, "Hit.it"),
        (dict[str, Numbers], "Hit.it"),
        (list[Wound] | None, "Wound.hp"),
        (Public[Wound], "Wound.hp"),
        (Public[Opaque], "Hit.it"),
    ],
)
def test_an_event_cannot_be_defined_with_a_field_that_nobody_has_judged(hint, named):
    with pytest.raises(TypeError, match=f"whether players may know {named}. Make it a `Who`"):
        create_model("Hit", __base__=Event, it=hint)


def test_an_event_for_the_gm_holds_anything_and_never_reaches_players(table):
    class Plotted(GmOnly):
        hp: int

    move = Move(table.ruleset, table.scene, GM, Dice(1))
    move.tell(Plotted(hp=3))
    move.tell_apart(Plotted(hp=4), to_players=Plotted(hp=5))
    assert (move.events[0], move.players_events) == (Plotted(hp=3, secret=True), [])


def test_someone_unmasked_out_of_sight_is_only_the_alias_until_they_are_revealed(table):
    table.add("Duke", alias="Hooded man")
    table.play(NextRound())
    table.play(Hide(figures=["duke"]))
    table.play(Unmask(figure="duke"))
    known = table["duke"].lasting
    assert (known.last_seen, known.aliases_seen) == (None, ["Hooded man"])
    table.play(Reveal(figures=["duke"]))
    known = table["duke"].lasting
    assert (known.last_seen.name, known.aliases_seen) == ("Duke", [])
