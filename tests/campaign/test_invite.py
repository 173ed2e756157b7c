import pytest
from django.test import Client

from campaign.models import Seat
from tests.factories import CampaignFactory, seat_client

HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize(
    ("configured", "host", "origin", "advice"),
    [
        ({}, "localhost:8000", "http://localhost:8000", "Only this computer can open the link"),
        ({"LAN": True}, "localhost:8000", "http://localhost:8000", "on no network"),
        (
            {"LAN": True, "LAN_ADDRESSES": ["192.168.1.5", "10.0.0.5"]},
            "127.0.0.1:8123",
            "http://192.168.1.5:8123",
            "Try http://10.0.0.5:8123",
        ),
        (
            {"LAN": True, "LAN_ADDRESSES": ["172.17.0.2"]},
            "testserver:81",
            "http://testserver:81",
            "open to your local network",
        ),
        ({"PUBLIC_URL": "https://club.test"}, "localhost", "https://club.test", "works wherever"),
    ],
)
def test_the_link_is_one_a_phone_can_reach_or_says_why_not(
    gm_client, campaign, settings, configured, host, origin, advice
):
    for name, value in configured.items():
        setattr(settings, name, value)
    page = gm_client.get(f"/c/{campaign.key}/invite/", headers={"Host": host}).text
    assert f'id="players-link" value="{origin}/join/{campaign.link}/"' in page
    assert advice in page


def test_htmx_gets_only_the_fragment(gm_client, player_client, tv_client, campaign):
    fragment = gm_client.get(f"/c/{campaign.key}/invite/", headers=HTMX).text
    assert fragment.lstrip().startswith('<div id="invite"')
    assert 'class="qr"' in fragment
    assert "<strong>Ilse</strong>" in fragment
    assert "<strong>TV</strong>" in fragment


def test_removing_a_seat_ends_its_streams_and_may_be_repeated(
    gm_client, player_client, campaign, publishes
):
    remove = f"/c/{campaign.key}/seats/{player_client.seat.key}/remove/"
    assert publishes(lambda: gm_client.post(remove))
    assert "Nobody yet" in gm_client.post(remove, headers=HTMX).text


def test_another_campaigns_seat_is_out_of_reach(gm_client, campaign):
    theirs = seat_client(Client(), CampaignFactory()).seat
    gm_client.post(f"/c/{campaign.key}/seats/{theirs.key}/remove/")
    assert Seat.objects.get() == theirs


def test_replacing_the_link_unseats_nobody(gm_client, player_client, campaign, client):
    old = campaign.join_path
    gm_client.post(f"/c/{campaign.key}/invite/replace/")
    campaign.refresh_from_db()
    assert client.get(old).status_code == 404
    assert "Carry on as Ilse" in player_client.get(campaign.join_path).text
