import pytest
from django.urls import reverse

from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory
from tests.npcs.factories import NPCFactory
from tests.npcs.generating.page import Page
from tests.stat_blocks import block_of


def page_for(client, npc):
    return Page(client, reverse("npcs:roll_sheet", args=[npc.campaign.key, npc.key]))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_bare_name_gets_the_sheet_that_was_shown(gm, gm_client, system):
    npc = NPCFactory(campaign=CampaignFactory(gms=[gm], system=system))
    page = page_for(gm_client, npc)
    shown = page.blocks
    page.post(save="sheet")
    npc.refresh_from_db()
    assert npc.sheet is not None
    assert [block_of(npc.rules, npc.profile)] == shown


def test_the_name_suggests_the_role(gm_client, campaign):
    npc = NPCFactory(campaign=campaign, name="Gate Guard", level=2)
    assert "Level 2 Fighter" in page_for(gm_client, npc).html.text


def test_a_chosen_level_is_saved_and_nothing_else_is_touched(gm_client, campaign):
    npc = NPCFactory(campaign=campaign)
    page = page_for(gm_client, npc).post(rank="5", role="mage")
    campaign.npcs.update(private_notes="Written meanwhile", lasting={"met": True})
    page.post(save="sheet")
    npc.refresh_from_db()
    assert (npc.tier, npc.level, npc.sheet["calling"]) == ("notable", 5, "Mage")
    assert (npc.private_notes, npc.lasting) == ("Written meanwhile", {"met": True})


def test_a_sheet_written_meanwhile_is_never_replaced(gm_client, campaign):
    page = page_for(gm_client, NPCFactory(campaign=campaign))
    campaign.npcs.update(sheet={"hp": 7})
    assert "has a sheet already" in page.post(save="sheet").html.text
    assert campaign.npcs.get().sheet == {"hp": 7}


def test_the_roster_offers_it_only_where_there_is_no_sheet(gm_client, campaign):
    bare, whole = NPCFactory(campaign=campaign), NPCFactory(campaign=campaign, sheet={})
    assert "Roll a sheet" in gm_client.get(bare.get_absolute_url()).text
    assert "Roll a sheet" not in gm_client.get(whole.get_absolute_url()).text
