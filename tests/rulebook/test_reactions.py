"""A reaction roll proposes an attitude, and one tap accepts it."""

import pytest

from rulebook.bx.reaction import Reaction
from rulebook.core.commands.attitudes import AnswerReaction, SetAttitude
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.rounds import NextRound
from rulebook.core.engine.move import GM
from rulebook.demiurge.commands.reactions import RollAttitude
from tests.rulebook.bx.dungeon import Dungeon
from tests.rulebook.demiurge.world import WorldTable
from tests.rulebook.monkey import pages


@pytest.fixture
def table():
    """Two goblins and a hermit, in talk."""
    table = Dungeon()
    table.play(SetFight(on=False))
    for key in "ab":
        table.monster("goblin", key=key)
    table.add("Hermit", side="neutral")
    table.scene.number_copies()
    return table


def attitudes(table):
    return [table[key].profile.attitude for key in ("a", "b", "hermit")]


@pytest.mark.parametrize(
    ("faces", "attitude"),
    [([1, 1], "hostile"), ([2, 3], "hostile"), ([3, 4], "wary"), ([6, 6], "friendly")],
)
def test_a_reaction_proposes_an_attitude_and_one_tap_gives_it_to_all_who_reacted(
    table, faces, attitude
):
    before = pages(table.sight("ilse"))
    table.play(Reaction(), dice=faces)
    banner = table.card("a", GM).banner
    assert (banner.subject, attitudes(table)) == (attitude.title(), ["neutral"] * 3)
    assert pages(table.sight("ilse")) == before
    table.press(banner, "Accept")
    assert (attitudes(table), table.players_got) == ([attitude, attitude, "neutral"], [])
    assert table.card("a", GM).banner is None


def test_each_kind_has_a_reaction_at_hand_until_it_has_an_attitude(table):
    def offered():
        return [key for key in ("a", "b", "hermit") if len(table.card(key, GM).corner) > 1]

    assert offered() == ["a", "hermit"]
    table.play(Reaction(figure="hermit"), dice=[6, 6])
    table.play(AnswerReaction(attitude="friendly"))
    assert (offered(), attitudes(table)) == (["a"], ["neutral", "neutral", "friendly"])


@pytest.mark.parametrize(
    "step",
    [
        AnswerReaction(attitude="hostile", accept=False),
        NextRound(),
        SetAttitude(figure="hermit", attitude="wary"),
        Reaction(figure="hermit", dice="6 6"),
    ],
)
def test_a_proposal_lapses(table, step):
    table.play(Reaction(figure="hermit"), dice=[1, 1])
    table.play(step)
    assert "answered, or rolled again" in table.refusal(AnswerReaction(attitude="hostile"))


@pytest.mark.parametrize(
    ("intent", "proposed"),
    [(1, "Friendly"), (2, "Friendly"), (3, None), (4, "Wary"), (5, "Hostile"), (6, "Hostile")],
)
def test_the_demiurges_reaction_proposes_by_intent(intent, proposed):
    table = WorldTable("gm")
    table.play(RollAttitude(who=table.add("Oda")), dice=[1, intent])
    banner = table.card("oda", GM).banner
    assert (banner and banner.subject) == proposed


def test_a_reaction_to_another_npc_proposes_nothing():
    table = WorldTable("gm")
    table.play(RollAttitude(who=table.add("Oda"), towards=table.add("Reeve")), dice=[1, 6])
    assert table.card("oda", GM).banner is None


def test_a_proposal_passes_over_whoever_has_fallen(table):
    table.play(Reaction(), dice=[1, 1])
    table["a"].lasting.fate = "dead"
    assert [bool(table.card(it, GM).banner) for it in "ab"] == [False, True]
