import pytest

from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.secrecy import ShowNumbers
from rulebook.core.commands.tags import UseTag, Veto
from rulebook.core.engine.move import GM
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.scene import HouseRules
from tests.rulebook.osrplus.cast import (
    HEART,
    LOSE,
    WIN,
    companion,
    contest,
    engage,
    foes,
    npc,
    opponents,
    table_with_korg,
)


def clocks(table, *keys):
    return [table[key].clock for key in keys]


def test_a_clock_has_a_segment_for_each_level_and_level_zero_has_one(table):
    assert clocks(table, *foes(table, 0, 1, 6)) == [1, 1, 6]


def test_case_5_three_wins_put_a_level_three_knight_out_and_free_korg(table):
    engage(table, "korg", npc(table, "Knight", 3))
    assert contest(table, "korg", "knight", WIN) == ["Korg beats Knight", "Knight’s clock: 3 → 2"]
    for _ in range(2):
        table.play(NextRound())
        told = contest(table, "korg", "knight", WIN)
    assert told[1:] == ["Knight’s clock: 1 → 0", "Knight falls", "Korg is no longer engaged"]
    assert (table["knight"].lasting.fate, opponents(table, "korg")) == ("dying", [])


def test_case_6_korg_moves_one_and_a_level_six_moves_two_even_in_defence(table):
    contest(table, "korg", npc(table, "Knight", 6), WIN)
    table.play(NextRound())
    assert contest(table, "korg", "knight", LOSE)[0] == "Knight turns the tables on Korg"
    assert clocks(table, "knight", "korg") == [5, 1]


@pytest.fixture
def champion(table):
    engage(table, companion(table, "Champion", 6), *foes(table, 3, 3))
    return table


@pytest.mark.parametrize(
    ("split", "left"),
    [({"foe-a": 1, "foe-b": 1}, [2, 2]), ({"foe-a": 2, "foe-b": 0}, [1, 3]), ({}, [1, 3])],
)
def test_case_7_a_level_six_splits_its_two_segments(champion, split, left):
    contest(champion, "champion", "foe-a", WIN, split=split)
    assert clocks(champion, "foe-a", "foe-b") == left


def test_case_7_two_and_one_is_refused(champion):
    greedy = MoveClock(figure="champion", target="foe-a", split={"foe-a": 2, "foe-b": 1})
    assert champion.refusal(greedy) == "Champion moves 2 segments, and that split adds up to 3."


def test_segments_are_split_only_within_the_engagement(champion):
    stray = MoveClock(figure="champion", target="foe-a", split={"foe-a": 1, "korg": 1})
    assert (
        champion.refusal(stray) == "Segments can be split only among those they are engaged with."
    )


def test_a_winning_defenders_segments_all_go_to_the_one_who_rolled(table):
    companion(table, "Pip", 3)
    engage(table, npc(table, "Ogre", 6), "korg", "pip")
    contest(table, "pip", "ogre", LOSE)
    assert clocks(table, "korg", "pip") == [3, 1]


def test_case_9_a_level_one_tries_a_level_sixs_clock_and_both_stay_free(table):
    contest(table, companion(table, "Pip", 1, tags=["Quick"]), npc(table, "Knight", 6), WIN)
    table.play(NextRound())
    assert (table["knight"].clock, table.scene.engagements) == (5, [])
    assert table.objection(UseTag(figure="pip", tag="Quick"), "ilse") == ""


def test_trying_a_clock_risks_ones_own_and_at_zero_the_tags_are_out_of_play(table):
    contest(table, "korg", npc(table, "Giant", 9), LOSE)
    table.play(NextRound())
    assert table.refusal(UseTag(figure="korg", tag=HEART), "ilse") == (
        "Korg cannot act: on death’s door."
    )


@pytest.mark.parametrize(("ties", "left"), [("actor", [3, 2]), ("nobody", [3, 3])])
def test_a_tie_goes_to_the_actor_or_by_house_rule_to_nobody(ties, left):
    table = table_with_korg(ties=ties)
    contest(table, "korg", *foes(table, 3), (4, 4))
    assert clocks(table, "korg", "foe-a") == left


@pytest.mark.parametrize(
    ("rule", "moved"), [("move_one", [1, 1, 1, 1, 2, 4]), ("move_nothing", [0, 0, 1, 1, 2, 4])]
)
def test_a_winner_moves_a_third_of_its_level_and_by_default_at_least_one(rule, moved):
    rules = HouseRules(low_levels=rule)
    assert [rules.segments_moved_by(level) for level in (0, 2, 3, 5, 6, 12)] == moved


def test_the_house_rules_defaults():
    rules = HouseRules()
    assert (rules.ties, rules.low_levels, rules.contests) == ("actor", "move_one", "players")


def test_within_an_engagement_only_players_start_a_contest(table):
    engage(table, "korg", *foes(table, 3))
    assert table.refusal(MoveClock(figure="foe-a", target="korg")) == (
        "Within an engagement, only players start a contest."
    )


@pytest.mark.parametrize("engaged", [True, False])
def test_an_enemy_tries_a_clock_once_a_round_if_free_or_by_house_rule(engaged):
    table = table_with_korg(contests="both" if engaged else "players")
    attempt = MoveClock(figure=foes(table, 3)[0], target="korg")
    if engaged:
        engage(table, "korg", "foe-a")
    table.play(attempt, dice=WIN)
    assert table.refusal(attempt) == "Foe A has already tried a clock this round."
    table.play(NextRound())
    assert (table["korg"].clock, table.objection(attempt)) == (2, "")


def test_an_engaged_npc_moves_only_an_opponents_clock(table):
    engage(table, "korg", foes(table, 3, 1)[0])
    assert table.refusal(MoveClock(figure="korg", target="foe-b")) == "Korg is engaged with Foe A."


def test_a_boss_can_try_a_clock_and_has_none_to_lose(table):
    assert contest(table, npc(table, "Lich", 9, boss=True), "korg", LOSE) == [
        "Korg turns the tables on Lich"
    ]


def test_either_side_can_roll_with_something_else(table):
    npc(table, "Witch", 3, smart=1, skills=[{"name": "Hexes", "bonus": 8, "starred": True}])
    contest(table, "witch", "korg", (5, 2, 3), approach="skill Hexes", answer="smart")
    assert table.log[0].detail == "5 + 2 (exploded) + 8 = 15 against 3"


def test_a_player_types_their_own_dice_and_the_app_rolls_the_enemys(table):
    typed = MoveClock(figure="korg", target=foes(table, 3)[0], dice="6 2")
    assert table.refusal(typed.model_copy(update={"their_dice": "2"}), "ilse") == (
        "The enemy’s dice, and any modifier, are the GM’s."
    )
    table.play(typed, "ilse", dice=[3])
    assert table.log[0].detail == "6 + 2 (exploded) + 6 = 14 against 3 + 6 = 9"
    assert table.players_log[0].detail == "Korg rolls 6 + 2 (exploded) + 6 = 14"


def test_a_slip_in_the_gms_typed_dice_draws_none_of_the_apps(table):
    slip = MoveClock(figure="korg", target=foes(table, 3)[0], their_dice="9")
    assert table.refusal(slip).startswith("A d6 cannot show 9.")


def test_players_get_the_odds_only_once_the_enemys_numbers_are_open(table):
    asked = MoveClock(figure="korg", target=foes(table, 3)[0])
    stakes = "A win moves 1 segment; a loss costs 1"
    assert asked.prompt(table.sight(GM)).lines == ("57% to win", stakes)
    assert asked.prompt(table.sight("ilse")).lines == (stakes,)
    table.play(ShowNumbers(figure="foe-a"))
    assert asked.prompt(table.sight("ilse")).lines == ("57% to win", stakes)


def test_a_player_cannot_probe_for_an_enemys_skills(table):
    npc(table, "Witch", 3, skills=[{"name": "Hexes"}])
    probes = (
        MoveClock(figure="korg", target="witch", answer=f"skill {it}") for it in ("Hexes", "X")
    )
    assert {table.refusal(probe, "ilse") for probe in probes} == {
        "Choose what to roll with from the list."
    }


def test_a_veto_after_a_contest_gives_back_the_use_and_not_the_segments(table):
    contest(table, "korg", *foes(table, 3), WIN)
    table.play(Veto(figure="korg"))
    assert (table["korg"].call, table["foe-a"].clock) == (None, 2)
