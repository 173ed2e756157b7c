from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.models import Invitation, User
from tests.factories import PASSWORD

ANNA = {"username": "anna", "password1": PASSWORD, "password2": PASSWORD}


def link_from(client, campaign=None):
    path = f"/c/{campaign.key}/settings/gms/invite/" if campaign else "/account/everyone/invite/"
    page = client.post(path, follow=True)
    link = Invitation.objects.last().get_absolute_url()
    assert link in page.text
    return link


def names(gms):
    return sorted(gms.values_list("username", flat=True))


def test_an_invitation_makes_one_account(gm_client, client, stranger_client):
    link = link_from(gm_client)
    assert "Welcome, anna" in client.post(link, ANNA, follow=True).text
    assert not User.objects.get(username="anna").is_owner
    again = stranger_client.post(link, ANNA | {"username": "bert"})
    assert again.status_code == 404
    assert "works once" in again.text


def test_a_taken_name_does_not_use_up_the_link(gm_client, client):
    link = link_from(gm_client)
    assert "already exists" in client.post(link, ANNA | {"username": "GM"}).text
    assert client.post(link, ANNA).status_code == 302


def test_an_invitation_lasts_seven_days(gm_client, client):
    link = link_from(gm_client)
    Invitation.objects.update(created_at=timezone.now() - timedelta(days=7, minutes=1))
    assert client.get(link).status_code == 404


def test_only_its_own_gms_withdraw_an_invitation(gm_client, other_gm_client, client, campaign):
    link = link_from(gm_client, campaign)
    withdraw = f"/invitations/{Invitation.objects.get().key}/withdraw/"
    assert other_gm_client.post(withdraw).status_code == 404
    gm_client.post(withdraw)
    assert client.get(link).status_code == 404


def test_a_gm_becomes_a_co_gm_by_accepting(gm_client, other_gm_client, campaign):
    link = link_from(gm_client, campaign)
    assert "Accept as other" in other_gm_client.get(link).text
    assert names(campaign.gms) == ["gm"]
    assert other_gm_client.post(link).url == f"/c/{campaign.key}/"
    assert names(campaign.gms) == ["gm", "other"]


def test_the_owners_link_makes_the_co_gms_account_too(gm_client, client, campaign):
    client.post(link_from(gm_client, campaign), ANNA)
    assert names(campaign.gms) == ["anna", "gm"]


def test_another_gms_link_makes_no_account(other_gm, other_gm_client, client):
    page = client.post(link_from(other_gm_client, other_gm.campaigns.get()), ANNA)
    assert "You need an account on this server first" in page.text
    assert names(User.objects) == ["other"]


def test_trying_your_own_link_leaves_it_whole(gm_client, campaign):
    assert "no need of this link" in gm_client.post(link_from(gm_client, campaign)).text
    assert Invitation.objects.pending().count() == 1


@pytest.mark.parametrize(
    "change", [lambda campaign: campaign.bin(), lambda _: User.objects.update(is_active=False)]
)
def test_a_link_dies_with_its_campaign_or_its_sender(change, gm_client, client, campaign):
    link = link_from(gm_client, campaign)
    change(campaign)
    assert client.get(link).status_code == 404


def test_a_removed_co_gm_cannot_come_back_by_a_link_they_saw(
    gm_client, other_gm, other_gm_client, campaign, publishes
):
    campaign.gms.add(other_gm)
    link = link_from(gm_client, campaign)
    assert publishes(
        lambda: gm_client.post(f"/c/{campaign.key}/settings/gms/{other_gm.pk}/remove/")
    )
    assert other_gm_client.post(link).status_code == 404
    assert names(campaign.gms) == ["gm"]


@pytest.mark.parametrize(
    "shut_out", ["/c/{key}/settings/gms/{gm}/remove/", "/account/everyone/{gm}/deactivate/"]
)
def test_a_gm_who_is_shut_out_holds_no_link_and_the_players_stay_seated(
    gm_client, other_gm, client, player_client, campaign, shut_out
):
    campaign.gms.add(other_gm)
    links = [campaign.join_path, link_from(gm_client, campaign)]
    page = gm_client.post(shut_out.format(key=campaign.key, gm=other_gm.pk), follow=True).text
    assert [client.get(link).status_code for link in links] == [404, 404]
    assert player_client.get(campaign.tracker_path).status_code == 200
    assert "players’ link" in page


def test_a_gm_may_leave_unless_they_are_the_last(gm, gm_client, other_gm, campaign):
    leave = f"/c/{campaign.key}/settings/gms/{gm.pk}/remove/"
    assert "A campaign needs a GM" in gm_client.post(leave, follow=True).text
    campaign.gms.add(other_gm)
    assert gm_client.post(leave).url == "/"
    assert names(campaign.gms) == ["other"]
