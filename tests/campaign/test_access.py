from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils import timezone

from campaign.access import gm_campaign, require_still_gm, seat_at
from campaign.models import Seat
from tests.factories import CampaignFactory


def request_of(client, method="get"):
    return getattr(client, method)("/nowhere/").wsgi_request


def test_a_gm_gets_their_campaign(gm_client, campaign):
    assert gm_campaign(request_of(gm_client), campaign.key) == campaign


@pytest.mark.parametrize("who", ["stranger_client", "player_client", "other_gm_client"])
def test_nobody_else_does(request, who, campaign):
    with pytest.raises(Http404):
        gm_campaign(request_of(request.getfixturevalue(who)), campaign.key)


def test_a_signed_out_visitor_is_offered_sign_in(stranger_client, campaign):
    response = stranger_client.get(f"/c/{campaign.key}/settings/")
    assert response.status_code == 404
    assert f"?next=/c/{campaign.key}/settings/" in response.text


@pytest.mark.parametrize(
    "loss",
    [
        lambda client, gm, campaign: client.logout(),
        lambda client, gm, campaign: (gm.set_password("another"), gm.save()),
        lambda client, gm, campaign: type(gm).objects.update(is_active=False),
        lambda client, gm, campaign: campaign.gms.remove(gm),
        lambda client, gm, campaign: campaign.bin(),
        lambda client, gm, campaign: Session.objects.update(expire_date=timezone.now()),
    ],
    ids=["sign-out", "new password", "deactivation", "removal", "bin", "expiry"],
)
def test_a_request_that_stays_open_loses_access_with_its_gm(loss, gm_client, gm, campaign):
    request = request_of(gm_client)
    require_still_gm(request, campaign)
    loss(gm_client, gm, campaign)
    with pytest.raises(Http404):
        require_still_gm(request, campaign)
    with pytest.raises(Http404):
        gm_campaign(request_of(gm_client), campaign.key)


def test_an_archived_campaign_is_read_but_not_changed(gm_client, player_client, campaign):
    campaign.archived_at = timezone.now()
    campaign.save()
    assert gm_campaign(request_of(gm_client), campaign.key) == campaign
    assert gm_campaign(request_of(gm_client, "post"), campaign.key, even_archived=True) == campaign
    assert seat_at(request_of(player_client), campaign.key).campaign == campaign
    with pytest.raises(PermissionDenied, match="The Salt Road is archived"):
        gm_campaign(request_of(gm_client, "post"), campaign.key)
    with pytest.raises(PermissionDenied, match="The Salt Road is archived"):
        seat_at(request_of(player_client, "post"), campaign.key)


def test_a_seat_comes_with_its_campaign_and_character(
    player_client, campaign, django_assert_num_queries
):
    request = request_of(player_client)
    with django_assert_num_queries(1):
        seat = seat_at(request, campaign.key)
        assert (seat.campaign.name, seat.character.name) == ("The Salt Road", "Ilse")


def test_the_tv_is_a_seat_with_no_character(tv_client, campaign):
    assert seat_at(request_of(tv_client), campaign.key).character is None


def test_a_seat_is_good_at_one_campaign_only(player_client):
    with pytest.raises(Http404):
        seat_at(request_of(player_client), CampaignFactory().key)


@pytest.mark.parametrize(
    "loss",
    [
        lambda seat: seat.remove(),
        lambda seat: seat.character.bin(),
        lambda seat: seat.campaign.bin(),
        lambda seat: Seat.objects.update(created_at=timezone.now() - timedelta(days=366)),
    ],
    ids=["removed", "character binned", "campaign binned", "a year old"],
)
def test_a_seat_can_be_lost(loss, player_client, campaign):
    loss(player_client.seat)
    with pytest.raises(Http404):
        seat_at(request_of(player_client), campaign.key)
