import pytest

from encounters.loading import LoadedScene
from encounters.models import Entry, Table
from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory


def start(client, campaign, **typed):
    return client.post(f"/c/{campaign.key}/scenes/first/", {"name": "The ford", **typed})


def scene_of(campaign):
    return LoadedScene.of(Table.objects.live(campaign)).scene


def met(campaign):
    return [it for it in scene_of(campaign).figures if not it.is_character]


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_nothing_typed_a_fight_has_two_foes_in_sight(gm, gm_client, system):
    campaign = CampaignFactory(gms=[gm], system=system)
    assert start(gm_client, campaign, fight="on").url == f"/c/{campaign.key}/"
    assert scene_of(campaign).is_fight
    assert [(it.side, it.hidden) for it in met(campaign)] == [("foe", False)] * 2


def test_talk_has_the_party_and_whoever_was_named(gm_client, campaign, character):
    start(gm_client, campaign, first="Mother Sedge", second="Old Tam")
    scene = scene_of(campaign)
    assert [it.profile.name for it in scene.figures] == ["Ilse", "Mother Sedge", "Old Tam"]
    assert not scene.is_fight
    assert campaign.encounters.get(state="running").name == "The ford"


def test_a_refusal_starts_nothing_and_keeps_what_was_typed(gm_client, campaign):
    page = start(gm_client, campaign, first="Mother Sedge", second="0 bandits").text
    assert "Add at least one." in page
    assert 'value="Mother Sedge"' in page
    assert (campaign.encounters.count(), Entry.objects.count(), met(campaign)) == (0, 0, [])


def test_a_page_left_open_does_not_interrupt_a_scene(gm_client, campaign):
    start(gm_client, campaign)
    assert "has a scene already" in start(gm_client, campaign, first="Old Tam").text
    assert (campaign.encounters.count(), len(met(campaign))) == (1, 2)
    assert gm_client.get(f"/c/{campaign.key}/scenes/first/").url == f"/c/{campaign.key}/"


@pytest.mark.parametrize("page", ["characters", "tonight"])
def test_a_new_campaign_leads_there_until_it_has_a_scene(gm_client, campaign, page):
    assert "/scenes/first/" in gm_client.get(f"/c/{campaign.key}/{page}/").text
    campaign.encounters.create(name="The ford")
    assert "/scenes/first/" not in gm_client.get(f"/c/{campaign.key}/{page}/").text


def test_tonight_says_nothing_of_factions_until_there_is_something_to_show(gm_client, campaign):
    assert "Factions" not in gm_client.get(f"/c/{campaign.key}/tonight/").text
    campaign.groups.create(name="The Eel Guild")
    assert "The Eel Guild" in gm_client.get(f"/c/{campaign.key}/tonight/").text
