import pytest
from django.urls import reverse

from campaign.urls import one_campaign
from tests.factories import PortraitFactory


@pytest.mark.parametrize("who", ["stranger_client", "player_client", "other_gm_client"])
def test_every_page_of_a_campaign_is_closed_to_outsiders(
    request, who, gm, campaign, character, player_client
):
    client = request.getfixturevalue(who)
    known = {
        "account_id": gm.pk,
        "character_key": character.key,
        "seat_key": player_client.seat.key,
        "portrait_key": PortraitFactory(campaign=campaign).key,
    }
    for route in one_campaign:
        arguments = {name: known[name] for name in route.pattern.converters}
        path = reverse(f"campaign:{route.name}", kwargs={"key": campaign.key, **arguments})
        assert client.post(path).status_code == 404, path
        assert client.get(path).status_code in (404, 405), path
