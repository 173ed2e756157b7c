from copy import deepcopy
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaign.models import Seat
from tests.factories import CampaignFactory, CharacterFactory, PortraitFactory


def join(client, character):
    return client.post(character.campaign.join_path, {"character": character.key})


def seated():
    return [str(seat) for seat in Seat.objects.all()]


def test_opening_the_link_shows_the_party_and_seats_nobody(client, campaign, character):
    CharacterFactory(campaign=campaign, name="Gone").bin()
    page = client.get(campaign.join_path).text
    assert "Ilse" in page
    assert "Gone" not in page
    assert seated() == []


def test_a_tap_takes_a_seat_for_a_year(client, campaign, character):
    response = join(client, character)
    cookie = response.cookies[f"seat_{campaign.key}"]
    assert response.url == f"/play/{campaign.key}/"
    assert (cookie["max-age"], cookie["httponly"], cookie["secure"]) == (31_536_000, True, "")
    assert cookie.value not in str(Seat.objects.values().get())


def test_the_cookie_is_secure_on_a_public_server(client, campaign, character, settings):
    settings.SESSION_COOKIE_SECURE = True
    assert join(client, character).cookies[f"seat_{campaign.key}"]["secure"]


def test_the_gm_hears_of_a_new_seat(client, character, publishes):
    assert publishes(lambda: join(client, character))


def test_a_second_device_may_take_the_same_character(client, player_client, character):
    join(client, character)
    assert seated() == ["Ilse", "Ilse"]


def test_a_seated_browser_carries_on_or_switches(player_client, campaign):
    assert "Carry on as Ilse" in player_client.get(campaign.join_path).text
    player_client.post(campaign.join_path, {"character": "tv"})
    assert seated() == ["TV"]


@pytest.fixture
def icon(player_client):
    """On iOS a Home Screen icon starts with a copy of the browser's cookies."""
    icon = Client()
    icon.cookies = deepcopy(player_client.cookies)
    return icon


def test_choosing_the_same_character_again_renews_the_same_seat(player_client, icon, character):
    Seat.objects.update(created_at=timezone.now() - timedelta(days=300))
    join(player_client, character)
    assert icon.get(character.campaign.tracker_path).status_code == 200
    seat = Seat.objects.get()
    assert (seat.key, (timezone.now() - seat.created_at).days) == (player_client.seat.key, 0)


@pytest.mark.parametrize("fate", [lambda it: None, lambda it: it.bin()], ids=["kept", "binned"])
def test_an_icon_follows_its_browser_to_another_character(player_client, icon, character, fate):
    fate(character)
    join(player_client, CharacterFactory(campaign=character.campaign, name="Korg"))
    assert "Play Korg" in icon.get("/").text
    assert Seat.objects.get().key != player_client.seat.key


def test_a_watcher_may_take_a_character(client, campaign, character):
    client.post(campaign.join_path, {"character": "tv"})
    join(client, character)
    assert seated() == ["Ilse"]


def test_a_removed_seats_cookie_never_works_again(player_client, icon, character):
    player_client.seat.remove()
    join(player_client, character)
    assert icon.get(character.campaign.tracker_path).status_code == 404


def test_an_icon_with_no_seat_gets_back_in_by_a_pasted_link(client, campaign):
    assert 'href="/join/"' in client.get(campaign.tracker_path).text
    pasted = f"Tonight: http://table.test:8000{campaign.join_path}"
    assert client.post("/join/", {"link": pasted}).url == campaign.join_path


def test_a_pasted_link_that_opens_nothing_is_kept_and_explained(client, campaign):
    page = client.post("/join/", {"link": "http://table.test/join/stale/"}).text
    assert "opens no campaign here" in page
    assert "http://table.test/join/stale/" in page


def test_one_browser_holds_a_seat_at_each_campaign(player_client):
    join(player_client, CharacterFactory(name="Korg", campaign=CampaignFactory(name="Mire")))
    page = player_client.get("/").text
    assert "Play Ilse" in page
    assert "Play Korg" in page


def test_a_character_from_elsewhere_cannot_be_taken(player_client, campaign):
    page = player_client.post(campaign.join_path, {"character": CharacterFactory().key})
    assert "Choose another" in page.text
    assert seated() == ["Ilse"]


def test_a_binned_campaigns_link_is_dead(client, campaign):
    campaign.bin()
    assert client.get(campaign.join_path).status_code == 404


def test_the_link_opens_characters_portraits_and_no_others(client, campaign):
    ilses, villains = PortraitFactory.create_batch(2, campaign=campaign)
    CharacterFactory(campaign=campaign, portrait=ilses)
    assert client.get(f"{campaign.join_path}{ilses.key}/").content == ilses.data
    assert client.get(f"{campaign.join_path}{villains.key}/").status_code == 404
