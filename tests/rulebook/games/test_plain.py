import pytest

from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.tags import UseTag
from rulebook.core.refusals import Refusal
from rulebook.games.harm import SetHitPoints
from rulebook.registry import SYSTEMS
from tests.rulebook.table import Table

PLAIN = SYSTEMS["plain"]
Profile, Sheet = PLAIN.profile_type, PLAIN.sheet_type


def test_an_npc_with_hit_points_is_out_at_none():
    table = Table("plain")
    table.add("Eel", sheet={"hp": 4})
    assert table.play(ChangeHp(figures=["eel"], amount=4)) == [
        "Eel is hit for 4",
        "Eel is out of action",
    ]


def test_hit_points_are_optional():
    table = Table("plain")
    table.add("Ghost", sheet={"text": "Cannot be hurt."})
    assert table.refusal(ChangeHp(figures=["ghost"])) == "Ghost has no hit points to track."


def test_improvised_extras_are_given_hit_points_at_the_table():
    table = Table("plain")
    table.add("Rat", kind="extra")
    table.add("Eel", kind="extra", sheet={"text": "Slippery.", "hp": 2}, lasting={"damage": 1})
    table.play(SetHitPoints(figures=["rat", "eel"], hp=5))
    assert (table["rat"].hp, table["eel"].hp, table["eel"].profile.sheet.text) == (
        5,
        5,
        "Slippery.",
    )
    assert [line.detail for line in table.players_log] == ["", ""]


def test_an_extra_who_fell_gets_up_with_new_hit_points():
    table = Table("plain")
    table.add("Eel", kind="extra", sheet={"hp": 2})
    table.play(ChangeHp(figures=["eel"], amount=2))
    table.play(SetHitPoints(figures=["eel"], hp=5))
    assert table["eel"].health == "Unhurt"


def test_a_roster_npcs_hit_points_belong_to_the_roster():
    table = Table("plain")
    table.add("Oda")
    assert table.refusal(SetHitPoints(figures=["oda"])) == "Change Oda’s sheet on the roster."


def test_a_tag_grants_what_the_campaign_says():
    table = Table("plain", tag_grant="one more die")
    table.add("Pip", in_party=True, tags=["Quick"])
    assert table.play(UseTag(figure="pip", tag="Quick"), "ilse") == [
        "Ilse calls on Pip’s Quick: one more die"
    ]


def test_a_stat_block_is_a_heading_and_the_gms_own_text():
    eel = Profile(name="Eel", level=2, sheet=Sheet(text="Bite 1d4\nSlippery", hp=4))
    assert PLAIN.stat_block(eel) == "Eel (level 2, 4 HP)\nBite 1d4\nSlippery"
    assert PLAIN.stat_block(Profile(name="Barmaid")) == "Barmaid (level 0)"


def test_printed_stat_blocks_read_back():
    system = PLAIN
    printed = "\n\n".join(map(system.stat_block, system.starters()))
    unprinted = {"tags": [], **dict.fromkeys(("public_notes", "calling", "manner", "want"), "")}
    assert system.read(printed) == [it.model_copy(update=unprinted) for it in system.starters()]


def test_text_with_no_heading_is_nobody():
    assert PLAIN.read("Eel\nAC 7, HD 1") == []


def test_a_stat_block_too_long_to_keep_is_refused():
    with pytest.raises(Refusal, match="50,000 characters at most"):
        PLAIN.read("Eel (level 1)\n" + "x" * 50_001)
