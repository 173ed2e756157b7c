"""Every table's odds, exactly, by going through all the dice."""

from collections import Counter
from fractions import Fraction

import pytest

from rulebook.core.commands.mode import SetFight
from rulebook.core.dice import Thrown
from rulebook.core.engine.library import Library
from rulebook.core.engine.move import Move
from rulebook.core.play import play
from rulebook.core.refusals import Refusal
from rulebook.demiurge.commands.questions import AskOracle, JudgeOutcome, TryChance
from rulebook.demiurge.commands.reactions import RollAttitude
from rulebook.demiurge.procedure import ByHand, act, shift
from rulebook.demiurge.rolls import Roller
from rulebook.demiurge.state import Aspect, Entity, Pace, Token, World
from tests.rulebook.demiurge.world import WorldTable

LOW, EVEN, HIGH = [11, 9, 7, 5, 3, 1], [6] * 6, [1, 3, 5, 7, 9, 11]
STOCKED = World(tokens=[Token(key=it, kind=it, name=it) for it in ("boon", "bane")])


class Rerolled(Exception):
    pass


class FirstThrows(Roller):
    """A reroll starts afresh, so the odds are those of the throws that need none."""

    def _throw(self, purpose, lean):
        if self.notes and self.notes[-1].endswith("rerolled"):
            raise Rerolled
        return super()._throw(purpose, lean)


def odds(outcome):
    found, waiting = Counter(), [()]
    while waiting:
        faces = waiting.pop()
        try:
            found[outcome(Thrown(faces))] += Fraction(1, 6 ** len(faces))
        except Refusal:
            waiting += [(*faces, face) for face in range(1, 7)]
        except Rerolled:
            pass
    return {result: chance / found.total() for result, chance in found.items()}


def by_face(weights):
    return {at: Fraction(it, sum(weights)) for at, it in enumerate(weights, 1) if it}


def deed(dice, hand, world=STOCKED, **entity):
    return act(world, Entity(key="e", name="E", **entity), FirstThrows(dice), hand)


def change(dice, hand, world=STOCKED, **aspect):
    return shift(world, Aspect(key="a", name="A", **aspect), FirstThrows(dice), hand, Library())


def played(command, dice):
    sight = WorldTable("gm").sight()
    move = Move(sight.ruleset, sight.scene, sight.actor, dice)
    command.apply(move)
    return move


def action_odds(world=STOCKED, **entity):
    return odds(lambda dice: deed(dice, ByHand(detail=1, works=True), world, **entity).face)


@pytest.mark.parametrize(
    ("stance", "interest", "weights"),
    [
        ("friend", "engaged", LOW),
        ("friend", "neither", EVEN),
        ("friend", "disinterested", HIGH),
        ("foe", "engaged", HIGH),
        ("foe", "neither", EVEN),
        ("foe", "disinterested", LOW),
    ],
)
def test_an_entitys_action(stance, interest, weights):
    assert action_odds(stance=stance, interest=interest) == by_face(weights)


def test_an_engaged_foe_rolls_a_6_in_11_of_36_and_a_1_in_1():
    found = action_odds(interest="engaged")
    assert (found[6], found[1]) == (Fraction(11, 36), Fraction(1, 36))


@pytest.mark.parametrize("stance", ["friend", "foe"])
def test_with_nothing_to_lift_or_wreck_that_action_is_rerolled(stance):
    assert action_odds(World(), stance=stance) == by_face([1, 1, 1, 1, 0, 1])


def test_a_plan_is_rolled_with_interest_and_another_4_is_rerolled():
    found = odds(lambda dice: deed(dice, ByHand(face=4), interest="engaged").detail)
    assert found == by_face([1, 3, 5, 0, 9, 11])


@pytest.mark.parametrize(("stance", "face"), [("friend", 1), ("foe", 6)])
def test_the_way_of_helping_or_attacking_is_one_plain_d6(stance, face):
    entity = {"stance": stance, "interest": "engaged", "distance": "close"}
    assert odds(lambda dice: deed(dice, ByHand(face), **entity).detail) == by_face(EVEN)


@pytest.mark.parametrize(
    ("competence", "in_36"),
    [
        ("ordinary", [0, 6, 12, 18, 24, 30, 36]),
        ("competent", [0, 11, 20, 27, 32, 35, 36]),
        ("incompetent", [0, 1, 4, 9, 16, 25, 36]),
    ],
)
def test_an_attempt_at_each_chance(competence, in_36):
    for chance, expected in enumerate(in_36):
        asked = TryChance(chance=chance, competence=competence)
        found = odds(lambda dice, asked=asked: played(asked, dice).events[0].worked)
        assert found.get(True, 0) == Fraction(expected, 36)


@pytest.mark.parametrize(
    ("competence", "prepared", "expected"),
    [
        ("ordinary", 0, "1/3"),
        ("competent", 0, "5/9"),
        ("incompetent", 0, "1/9"),
        ("ordinary", 3, "5/9"),
        ("competent", 3, "5/9"),
        ("incompetent", 3, "1/3"),
    ],
)
def test_preparing_improves_an_entitys_2_in_6_by_one_step(competence, prepared, expected):
    entity = {"competence": competence, "prepared": prepared, "chance": 2}
    assert odds(lambda dice: deed(dice, ByHand(3), **entity).worked)[True] == Fraction(expected)


@pytest.mark.parametrize(("temper", "weights"), [("fair", LOW), ("neutral", EVEN), ("foul", HIGH)])
def test_an_aspects_roll(temper, weights):
    assert odds(lambda dice: change(dice, ByHand(detail=3), temper=temper).face) == by_face(weights)


@pytest.mark.parametrize("face", [2, 5], ids=["catch", "twist"])
def test_a_catch_or_twist_is_one_plain_d6(face):
    assert odds(lambda dice: change(dice, ByHand(face), temper="foul").detail) == by_face(EVEN)


def test_a_catch_that_needs_a_boon_is_rerolled_when_there_is_none():
    found = odds(lambda dice: change(dice, ByHand(2), World()).detail)
    assert found == by_face([1, 0, 1, 1, 1, 0])


def test_each_of_36_reactions_is_as_likely_and_half_suggest_a_friend():
    found = odds(lambda dice: str(played(RollAttitude(), dice).events[0].line()))
    assert list(found.values()) == [Fraction(1, 36)] * 36
    assert sum(line.endswith("likely a Friend.") for line in found) == 18


@pytest.mark.parametrize(
    ("stakes", "weights"),
    [("low", [11, 9, 7, 5, 4]), ("middling", [6, 6, 6, 6, 12]), ("high", [1, 3, 5, 7, 20])],
)
def test_how_well_by_the_stakes(stakes, weights):
    found = odds(lambda dice: played(JudgeOutcome(stakes=stakes), dice).events[0].degree)
    assert found == by_face(weights)


@pytest.mark.parametrize(
    ("chance", "in_36"),
    [
        (1, [1, 4, 1, 5, 20, 5]),
        (2, [2, 8, 2, 4, 16, 4]),
        (3, [3, 12, 3, 3, 12, 3]),
        (4, [4, 16, 4, 2, 8, 2]),
        (5, [5, 20, 5, 1, 4, 1]),
    ],
)
def test_the_oracle(chance, in_36):
    asked = AskOracle(chance=chance, question="Safe?")
    found = odds(lambda dice: str(played(asked, dice).events[0].line()))
    answers = ["Yes, and…", "Yes.", "Yes, but…", "No, but…", "No.", "No, and…"]
    assert [found[f"Safe? {it}"] * 36 for it in answers] == in_36


def test_the_rounds_before_a_pause():
    def pause(dice):
        return Pace.of(play(WorldTable("gm").sight(), SetFight(), dice).scene).pause_after

    assert odds(pause) == by_face(EVEN)
