import pytest

from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.secrecy import Hide
from rulebook.core.commands.sides import SetSide
from rulebook.core.commands.tags import UseTag
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Disengage, Engage
from tests.rulebook.osrplus.cast import HEART, WIN, companion, engage, foes, npc, opponents


@pytest.mark.parametrize("levels", [(3,), (1, 1, 1), (2, 1), (3, 0)])
def test_case_3_korg_engages_up_to_three_levels(table, levels):
    targets = foes(table, *levels)
    table.play(Engage(figure="korg", targets=targets), "ilse")
    assert opponents(table, "korg") == targets


@pytest.mark.parametrize(("levels", "names"), [((4,), "Foe A"), ((2, 2), "Foe A and B")])
def test_case_3_korg_cannot_engage_four_levels(table, levels, names):
    assert table.refusal(Engage(figure="korg", targets=foes(table, *levels)), "ilse") == (
        f"Korg cannot engage {names}: level 3 against 4. They can still try the clock."
    )


def test_case_3_three_level_ones_engage_korg_and_two_do_not(table):
    a, b, c, barmaid = foes(table, 1, 1, 1, 0)
    too_few = Engage(figure=a, helpers=[b, barmaid], targets=["korg"])
    assert "level 2 against 3" in table.refusal(too_few)
    assert table.play(Engage(figure=a, helpers=[b, c], targets=["korg"])) == [
        "Foe A, B and C engage Korg"
    ]


def test_naming_an_engager_twice_does_not_count_their_level_twice(table):
    twice = Engage(figure="korg", helpers=["korg"], targets=foes(table, 6))
    assert "level 3 against 6" in table.refusal(twice, "ilse")


@pytest.mark.parametrize("kind", [Engage, MoveClock])
def test_case_10_a_boss_is_not_offered_as_a_target(table, kind):
    npc(table, "Lich", 1, boss=True)
    foes(table, 1)
    prompt = kind(figure="korg").prompt(table.sight("ilse"))
    assert prompt.inputs[0].choices == (("foe-a", "Foe A (level 1)"),)


@pytest.mark.parametrize(
    "forged", [Engage(figure="korg", targets=["lich"]), MoveClock(figure="korg", target="lich")]
)
def test_case_10_a_forged_request_against_a_boss_is_refused(table, forged):
    npc(table, "Lich", 1, boss=True)
    why = "Lich is a boss: no clock, and no engaging them."
    assert table.refusal(forged, "ilse") == table.refusal(forged, overrule=True) == why
    assert table.card("lich").ring is None
    assert table.objection(UseTag(figure="korg", tag=HEART), "ilse") == ""


def test_a_fresh_companion_engages_and_moves_the_clock_in_one_tap(table):
    one_tap = Engage(figure="korg", targets=foes(table, 3), and_move=True)
    assert table.play(one_tap, "ilse", dice=WIN) == [
        "Korg engages Foe A",
        "Korg beats Foe A",
        "Foe A’s clock: 3 → 2",
    ]


def test_a_companion_already_called_on_can_engage_but_not_move_the_clock(table):
    table.play(UseTag(figure="korg", tag=HEART), "ilse")
    assert table.refusal(Engage(figure="korg", targets=foes(table, 3), and_move=True)) == (
        "Ilse has already called on Korg this round."
    )
    assert engage(table, "korg", "foe-a") == ["Korg engages Foe A"]


def test_an_npc_engages_once_a_round_joining_included(table):
    a, b, c = foes(table, 1, 1, 1)
    engage(table, companion(table, "Pip", 1), c)
    engage(table, "korg", a)
    table.play(SetFate(figures=[a], fate="fled"))
    for target in (b, c):
        assert table.refusal(Engage(figure="korg", targets=[target])) == (
            "Korg has already engaged this round."
        )
    table.play(NextRound())
    assert engage(table, "korg", b) == ["Korg engages Foe B"]


def test_a_friend_of_any_level_joins_against_the_single_npc(table):
    engage(table, "korg", *foes(table, 3))
    engage(table, companion(table, "Wenna", 0), "foe-a")
    assert opponents(table, "foe-a") == ["korg", "wenna"]


def test_one_side_is_always_a_single_npc(table):
    targets, pip = foes(table, 1, 1), companion(table, "Pip", 2)
    assert table.refusal(Engage(figure="korg", helpers=[pip], targets=targets)) == (
        "One side of an engagement is always a single NPC."
    )
    engage(table, "korg", *targets)
    assert table.refusal(Engage(figure=pip, targets=["foe-a"])) == (
        "Foe A is engaged with Korg, and one side of an engagement is always a single NPC."
    )


def test_levels_are_checked_only_at_the_start(table):
    a, b, c = foes(table, 1, 1, 1)
    table.play(Engage(figure=a, helpers=[b, c], targets=["korg"]))
    table.play(SetFate(figures=[a, b], fate="out"))
    assert opponents(table, "korg") == [c]


@pytest.mark.parametrize(
    "ending",
    [
        SetFate(figures=["foe-a"], fate="fled"),
        Remove(figures=["foe-a"]),
        Hide(figures=["foe-a"]),
        SetSide(figures=["foe-a"], side="ally"),
        Disengage(figure="foe-a"),
    ],
)
def test_an_engagement_ends_when_one_side_is_gone_or_the_gm_ends_it(table, ending):
    engage(table, "korg", *foes(table, 3))
    assert table.play(ending)[-1] == "Korg is no longer engaged"
    assert table.scene.engagements == []


def test_a_veto_frees_those_who_needed_the_vetoed_levels_and_gives_the_round_back(table):
    together = Engage(figure="korg", helpers=[companion(table, "Pip", 2)], targets=foes(table, 5))
    table.play(together, "ilse")
    assert (
        table.play(Disengage(figure="korg", veto=True))[0] == "Korg and Pip are no longer engaged"
    )
    assert table.objection(together, "ilse") == ""


def test_vetoing_a_friend_who_joined_leaves_the_engagement(table):
    engage(table, "korg", *foes(table, 3))
    engage(table, companion(table, "Pip", 2), "foe-a")
    table.play(Disengage(figure="pip", veto=True))
    assert opponents(table, "foe-a") == ["korg"]


def test_only_the_gm_engages_from_the_other_side_or_overrules_the_levels(table):
    foes(table, 4)
    assert table.refusal(Engage(figure="foe-a", targets=["korg"]), "ilse") == (
        "You can only send a companion."
    )
    assert table.play(Engage(figure="korg", targets=["foe-a"]), overrule=True) == [
        "The GM overrules",
        "Korg engages Foe A",
    ]


def test_characters_friends_and_the_hidden_cannot_be_engaged(table):
    targets = "ilse", companion(table, "Pip", 1), npc(table, "Assassin", 1, hidden=True)
    assert [table.refusal(Engage(figure="korg", targets=[key]), "ilse") for key in targets] == [
        "Characters fight with their own rolls, not with clocks.",
        "Korg and Pip are on the same side.",
        "They are not in this scene.",
    ]
