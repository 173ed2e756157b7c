import pytest

from rulebook.core.commands.health import SetFate
from rulebook.core.commands.initiative import SetInitiative
from rulebook.core.commands.rounds import MarkActed, NextRound, Rest
from rulebook.core.commands.scenes import End
from rulebook.core.commands.tags import UseTag, Veto
from rulebook.core.engine.move import GM, PLAYERS, WATCHER
from rulebook.core.view.menus import menu, strip
from rulebook.osrplus.companions import Aid, UseStance
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.sheet import Profile
from rulebook.osrplus.system import OSRPLUS
from tests.rulebook.monkey import command
from tests.rulebook.osrplus.cast import FRIEND, HEART, companion, engage, foes

TAG, STANCE, AID = UseTag(figure="korg", tag=HEART), UseStance(figure="korg"), Aid(figure="korg")
USES = (TAG, UseTag(figure="korg", tag=FRIEND), AID, STANCE)


def objections(table):
    return [table.objection(use, "corvin") for use in USES]


def test_case_1_one_tag_spends_all_four_uses_until_next_round(table):
    assert table.play(TAG, "ilse") == ["Ilse calls on Korg’s Heart of a Golden Retriever: +2"]
    assert objections(table) == ["Ilse has already called on Korg this round."] * 4
    table.play(NextRound())
    assert objections(table) == [""] * 4
    assert table.log[-1].detail == "Korg is ready again"


def test_case_2_a_stance_stays_spent_next_round_and_next_scene_until_a_rest(table):
    table.play(STANCE, "ilse")
    table.play(NextRound())
    assert objections(table) == ["", "", "", "Korg’s stance is spent until a rest."]
    table.play(End())
    table.next_scene()
    assert table.objection(STANCE, "ilse") == "Korg’s stance is spent until a rest."
    table.play(Rest())
    assert table.objection(STANCE, "ilse") == ""


def test_case_4_an_engaged_companion_has_no_tags_aid_or_stance(table):
    engage(table, "korg", *foes(table, 3))
    assert objections(table) == ["Korg is engaged with Foe A."] * 4


def test_aid_is_an_errand_and_spends_the_round(table):
    errand = Aid(figure="korg", errand="bar the door")
    assert table.play(errand, "ilse") == ["Ilse has Korg’s aid: bar the door"]
    assert table.objection(MoveClock(figure="korg", target=foes(table, 1)[0]), "corvin") == (
        "Ilse has already called on Korg this round."
    )


def test_the_limit_is_per_npc_not_per_player(table):
    companion(table, "Pip", 1, tags=["Quick"])
    table.play(TAG, "ilse")
    assert table.play(UseTag(figure="pip", tag="Quick"), "ilse") == [
        "Ilse calls on Pip’s Quick: +2"
    ]


@pytest.mark.parametrize("use", USES)
def test_a_veto_gives_the_use_back(table, use):
    table.play(use, "ilse")
    assert table.play(Veto(figure="korg")) == ["The GM gives back this round’s use of Korg"]
    assert objections(table) == [""] * 4


def test_vetoing_a_tag_does_not_give_back_an_earlier_stance(table):
    for step in (STANCE, NextRound(), TAG, Veto(figure="korg")):
        table.play(step)
    assert table["korg"].lasting.stance_spent


def test_the_gm_can_call_on_a_companion_for_a_character_and_a_player_cannot(table):
    for_corvin = UseStance(figure="korg", by="corvin")
    assert table.refusal(for_corvin, "ilse") == "You can only do that for your own character."
    assert table.play(for_corvin) == ["Corvin calls on Korg’s stance, Barber Surgery"]


def test_a_companion_has_no_turn_and_no_initiative(table):
    assert table.refusal(MarkActed(figure="korg")) == "Korg is in the party, and has no turn."
    assert table.refusal(SetInitiative(figure="korg", initiative=3)) == (
        "A companion has no turn, and so no initiative."
    )


def test_only_a_companions_own_tags_and_stance_can_be_used(table):
    companion(table, "Pip", 1)
    assert table.refusal(UseTag(figure="pip", tag=HEART)) == "Pip has no such tag."
    assert table.refusal(UseStance(figure="pip")) == "Pip has no stance."
    assert table.refusal(Aid(figure=foes(table, 1)[0])) == "Foe A is not in the party."


def test_when_every_character_is_defeated_so_is_every_companion(table):
    assert table.play(SetFate(figures=["ilse"], fate="out")) == ["Ilse is out of action"]
    assert table.play(SetFate(figures=["corvin"], fate="dying")) == [
        "Corvin falls",
        "Korg is out of action, defeated with the party",
    ]


def test_a_character_who_fled_is_not_defeated(table):
    table.play(SetFate(figures=["ilse"], fate="fled"))
    table.play(SetFate(figures=["corvin"], fate="dead"))
    assert table["korg"].in_action


@pytest.mark.parametrize(
    ("level", "kit", "allowed"),
    [
        (0, "", False),
        (0, "Daredevil", False),
        (1, "", False),
        (1, "Daredevil", True),
        (2, "", True),
    ],
)
def test_a_stance_needs_level_two_or_a_level_one_daredevil(level, kit, allowed):
    profile = Profile(name="Korg", level=level, sheet={"kit": kit, "stance": "Barber Surgery"})
    why = {"stance": "A stance needs level 2 or more, or a level 1 Daredevil."}
    assert OSRPLUS.faults(profile) == ({} if allowed else why)


@pytest.mark.parametrize(
    ("level", "boss", "tier"),
    [(2, 0, "minor"), (3, 0, "notable"), (6, 0, "notable"), (7, 0, "major"), (1, 1, "major")],
)
def test_level_suggests_a_tier_and_a_boss_is_major(level, boss, tier):
    profile = Profile(name="Korg", level=level, sheet={"boss": boss})
    assert OSRPLUS.suggested_tier(profile) == tier


def roll_the_strips_die(table, by):
    return table.play(command(table.ruleset, strip(table.sight(by)).roll.value), by, dice=[3])[0]


@pytest.mark.parametrize("give_back", [NextRound(), Rest(), Veto(figure="korg")])
def test_a_tag_goes_into_its_callers_next_check_and_no_other(table, give_back):
    for _ in range(2):
        table.play(TAG, "ilse")
        rolled = [roll_the_strips_die(table, by) for by in ("corvin", "ilse", "ilse")]
        assert rolled == ["Corvin rolls 3", f"Ilse rolls 5 with Korg’s “{HEART}”", "Ilse rolls 3"]
        table.play(give_back)


def test_every_skill_has_a_button_however_many_there_are(table):
    skills = [{"name": name, "bonus": 4} for name in ("Boats", "Knots", "Tides", "Stars")]
    key = companion(table, "Hesper", 2, skills=skills)
    assert "Stars +4" in [it.spoken for it in menu(table.sight(), key).stat_block.buttons]


def test_a_stance_glows_for_its_round_and_then_looks_spent_until_a_rest(table):
    def looks():
        cards = (table.card("korg", by) for by in (GM, PLAYERS, WATCHER))
        return {it.style for card in cards for it in card.actions if "Stance" in it.label}

    seen = []
    for step in (STANCE, NextRound(), TAG, Rest()):
        table.play(step)
        seen.append(looks())
    assert seen == [{"lit"}, {"spent"}, {"spent"}, {"pill"}]
