import pytest
from django.urls import reverse

from npcs.adding import add_to_roster
from rulebook.bx import library
from rulebook.bx.rivals import roll_band
from rulebook.bx.sheet import Attack
from tests.factories import CampaignFactory
from tests.forms import submitted


@pytest.fixture
def edit(gm, gm_client):
    """Puts a profile on a roster, and posts its form with some changes."""

    def edit(profile, changes, to=None):
        campaign = CampaignFactory(gms=[gm], system="bx")
        [npc] = add_to_roster(campaign, [profile])
        address = reverse("npcs:edit", args=[campaign.key, npc.key])
        answer = gm_client.post(to or address, submitted(gm_client.get(address).text) | changes)
        npc.refresh_from_db()
        return npc.profile.sheet, answer

    return edit


def fighter(**numbers):
    """Level 1: THAC0 19, saves D12 W13 P14 B15 S16, and 10 XP."""
    profile = roll_band("basic", 5, 3).members[2]
    return profile.model_copy(update={"sheet": profile.sheet.model_copy(update=numbers)})


def test_thac0_saves_and_xp_rise_with_a_level(edit):
    sheet, _ = edit(fighter(), {"level": "7"})
    assert (sheet.thac0, str(sheet.saves), sheet.xp) == (14, "D8 W9 P10 B10 S12", 450)


def test_the_preview_shows_the_numbers_that_will_be_saved(edit):
    _, preview = edit(fighter(), {"level": "7"}, reverse("npcs:preview", args=["bx"]))
    assert "THAC0 14 [+5]" in preview.text


def test_a_monsters_thac0_and_xp_rise_with_its_hit_dice(edit):
    sheet, _ = edit(library.bestiary()["orc"], {"level": "4", "sheet-hit_dice": "4"})
    assert (sheet.thac0, sheet.xp) == (16, 75)


def test_a_number_that_the_gm_chose_stays_and_is_pointed_out(edit):
    assert edit(fighter(thac0=18), {"level": "7"})[0].thac0 == 18
    _, preview = edit(fighter(thac0=18), {"level": "7"}, reverse("npcs:preview", args=["bx"]))
    assert "18, where its level or Hit Dice give 14" in preview.text


@pytest.mark.parametrize(
    ("typed", "finding"),
    [
        ({"sheet-save_as": "a hero"}, "“a hero” is no class and level"),
        ({"sheet-treasure_type": "lots"}, "“lots” has no letter from A to V"),
        ({"level": "5"}, "For level 5, change the Hit Dice too"),
    ],
)
def test_the_preview_says_what_will_have_no_effect(edit, typed, finding):
    _, preview = edit(library.bestiary()["orc"], typed, reverse("npcs:preview", args=["bx"]))
    assert finding in preview.text


@pytest.mark.parametrize("damage", ["two dice", "2 dice"])
def test_damage_that_is_no_roll_is_refused_and_kept_in_the_form(edit, damage):
    sheet, answer = edit(library.bestiary()["orc"], {"sheet-attacks-0-damage": damage})
    assert f"“{damage}” is not a damage roll" in answer.text
    assert submitted(answer.text)["sheet-attacks-0-damage"] == damage
    assert sheet.attacks[0].damage == "1d6"


def test_damage_that_was_imported_in_words_does_not_block_other_edits(edit):
    imported = fighter(attacks=[Attack(name="weapon", damage="by weapon")])
    assert edit(imported, {"sheet-hp": "9"})[0].hp == 9
