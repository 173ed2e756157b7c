import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import escape

from campaign.models import Campaign, Character, Portrait, Seat
from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory, CharacterFactory, PortraitFactory
from tests.forms import submitted


def save_settings(client, campaign, **changes):
    path = f"/c/{campaign.key}/settings/"
    response = client.post(path, submitted(client.get(path).text) | changes)
    campaign.refresh_from_db()
    return response


def test_the_list_shows_a_gm_only_their_own(gm_client, character, other_gm):
    page = gm_client.get("/").text
    assert "The Salt Road" in page
    assert "Ilse" in page
    assert "Another Table" not in page


def test_names_on_the_list_stay_text(gm_client, campaign):
    CharacterFactory(campaign=campaign, name="<b>Tam</b>")
    CampaignFactory(name='"><i>', gms=campaign.gms.all()).bin()
    page = gm_client.get("/").text
    assert "&lt;b&gt;Tam" in page
    assert "<i>" not in page


def test_the_list_takes_no_more_queries_as_it_grows(gm, gm_client, character):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            gm_client.get("/")
        return len(captured)

    few = queries()
    CharacterFactory.create_batch(10, campaign__gms=[gm])
    assert queries() == few


def test_a_player_who_types_the_bare_address_finds_their_table(player_client, campaign):
    assert f'href="/play/{campaign.key}/"' in player_client.get("/").text


def test_a_new_campaign_leads_to_its_characters(gm, gm_client):
    response = gm_client.post("/campaigns/new/", {"name": "Mire", "system": "osrplus"})
    assert response.url == f"/c/{gm.campaigns.get(name='Mire').key}/characters/"


def test_an_unknown_system_is_refused_and_the_name_kept(gm_client):
    page = gm_client.post("/campaigns/new/", {"name": "Mire", "system": "chess"}).text
    assert "chess is not one of the available choices" in page
    assert 'value="Mire"' in page


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_systems_house_rules_survive_the_settings_page(gm, gm_client, system):
    campaign = CampaignFactory(system=system, gms=[gm])
    assert save_settings(gm_client, campaign).status_code == 302
    assert campaign.house_rules == SYSTEMS[system].house_rules().model_dump(mode="json")


def test_settings_reach_the_table_and_never_change_the_system(gm_client, campaign, publishes):
    changes = {"name": "Mire", "watch_only": "on", "system": "bx"}
    assert publishes(lambda: save_settings(gm_client, campaign, **changes))
    assert (campaign.name, campaign.watch_only, campaign.system) == ("Mire", True, "osrplus")


def test_wrong_settings_save_nothing(gm_client, campaign):
    page = save_settings(gm_client, campaign, name="x" * 201, watch_only="on").text
    assert "at most 200 characters" in page
    assert not campaign.watch_only


def test_an_archived_campaign_says_why_it_will_not_change(gm_client, campaign):
    Campaign.objects.update(archived_at=timezone.now())
    response = save_settings(gm_client, campaign, name="Mire")
    assert response.status_code == 403
    assert "The Salt Road is archived" in response.text


def test_a_binned_campaign_comes_back_with_its_seats(gm_client, player_client, campaign, publishes):
    assert publishes(lambda: gm_client.post(f"/c/{campaign.key}/settings/bin/"))
    assert player_client.get("/").url == "/sign-in/"
    gm_client.post(f"/c/{campaign.key}/settings/restore/")
    assert "Play Ilse" in player_client.get("/").text


def test_emptying_the_bin_takes_everything_in_the_campaign(gm_client, player_client, campaign):
    CharacterFactory(campaign=campaign, portrait=PortraitFactory(campaign=campaign))
    campaign.bin()
    gm_client.post("/campaigns/empty-bin/", submitted(gm_client.get("/").text))
    assert [model.objects.count() for model in (Campaign, Character, Seat, Portrait)] == [0] * 4


def test_emptying_spares_what_is_kept_unlisted_or_someone_elses(gm, gm_client, campaign, other_gm):
    unlisted, theirs = CampaignFactory(gms=[gm]), other_gm.campaigns.get()
    theirs.bin()
    unlisted.bin()
    form = submitted(gm_client.get("/").text)
    unlisted.restore()
    unlisted.bin()
    gm_client.post("/campaigns/empty-bin/", form)
    assert Campaign.objects.count() == 3


def test_about_credits_every_system_to_anyone(stranger_client):
    page = stranger_client.get("/about/").text
    assert "Retinue is unofficial" in page
    assert all(escape(system.name) in page for system in SYSTEMS.values() if system.credit)
