import pytest
from django.urls import reverse
from django.utils import timezone

from tests.npcs.factories import GroupFactory, NPCFactory, tie
from tests.npcs.roster_pages import url


@pytest.fixture
def pages(campaign):
    npc, group = NPCFactory(campaign=campaign), GroupFactory(campaign=campaign)
    knows = tie(npc, "knows", group)
    return [
        *(url(name, campaign) for name in ("roster", "import", "export", "cards", "groups")),
        *(url(it, npc) for it in ("npc", "edit", "status", "save_as_template", "bin", "restore")),
        *(url(name, group) for name in ("group", "edit_group", "disband", "restore_group")),
        *(url(name, npc, knows.key) for name in ("edit_tie", "mark_tie", "remove_tie")),
        *(url("add_tie", npc), url("restore_tie", knows), url("mark_group", group)),
        url("mark_member", group, npc.key),
        url("remove_member", group, npc.key),
    ]


def test_the_roster_is_only_for_its_gms(pages, player_client, stranger_client, other_gm_client):
    for client in (player_client, stranger_client, other_gm_client):
        assert {client.post(page).status_code for page in pages} == {404}


def test_an_archived_roster_cannot_change(pages, campaign, gm_client):
    campaign.archived_at = timezone.now()
    campaign.save()
    assert {gm_client.post(page).status_code for page in pages} == {403}


def test_another_campaigns_npc_is_not_reached_through_ones_own(gm_client, campaign):
    address = reverse("npcs:npc", args=[campaign.key, NPCFactory().key])
    assert gm_client.get(address).status_code == 404
