"""Who may open the server to the local network. The sockets are in retinue/test_listening.py."""

from unittest.mock import Mock

import pytest

from campaign import lan
from rulebook.core.refusals import Refusal

HERE = {"SERVER_NAME": "127.0.0.1", "SERVER_PORT": "8000", "HTTP_HOST": "127.0.0.1:8000"}


@pytest.fixture(autouse=True)
def switch(monkeypatch, settings):
    settings.ALLOWED_HOSTS = ["127.0.0.1", "127.0.0.2", "localhost", "table.test"]
    monkeypatch.setattr(lan, "switch", Mock(spec=lan.Switch))
    return lan.switch


def attempt(client, campaign, **changes):
    """Whether Invite offers it, and what opening and closing answer."""
    invite, meta = f"/c/{campaign.key}/invite/", HERE | changes
    is_offered = "Open to the local network" in client.get(invite, **meta).text
    answers = [client.post(f"{invite}network/{it}/", **meta) for it in ("open", "close")]
    return is_offered, *(it.status_code for it in answers)


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:8000"])
def test_the_owner_at_this_machine_opens_and_closes_it(gm_client, campaign, switch, host):
    assert attempt(gm_client, campaign, HTTP_HOST=host) == (True, 302, 302)
    assert [name for name, *_ in switch.mock_calls] == ["open", "close"]


def test_the_warning_comes_before_the_button_and_stays_while_it_is_open(
    gm_client, campaign, settings
):
    closed = gm_client.get(f"/c/{campaign.key}/invite/", **HERE).text
    assert closed.index("a network that you trust") < closed.index("Open to the local network")
    assert 'class="qr"' not in closed
    settings.LAN, settings.LAN_ADDRESSES = True, ["127.0.0.2"]
    opened = gm_client.get(f"/c/{campaign.key}/invite/", **HERE).text
    assert "a network that you trust" in opened
    assert "Close to the local network" in opened


@pytest.mark.parametrize("who", ["other_gm_client", "player_client", "stranger_client"])
def test_nobody_else_can_even_at_this_machine(request, campaign, other_gm, switch, who):
    campaign.gms.add(other_gm)
    assert attempt(request.getfixturevalue(who), campaign) == (False, 404, 404)
    assert switch.mock_calls == []


@pytest.mark.parametrize(
    "way",
    [
        {"REMOTE_ADDR": "127.0.0.3"},
        {"SERVER_NAME": "127.0.0.2"},
        {"HTTP_HOST": "table.test:8000"},
        {"HTTP_HOST": "localhost:8080"},
        {"HTTP_HOST": "localhost"},
        {"HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"HTTP_X_FORWARDED_PROTO": "http"},
        {"HTTP_X_REAL_IP": "127.0.0.1"},
        {"HTTP_FORWARDED": "for=127.0.0.1"},
        {"HTTP_VIA": "1.1 proxy"},
    ],
    ids=str,
)
def test_the_owner_cannot_from_another_device_or_through_a_proxy(gm_client, campaign, switch, way):
    assert attempt(gm_client, campaign, **way) == (False, 404, 404)
    assert switch.mock_calls == []


def test_a_server_with_a_public_address_has_no_switch(gm_client, campaign, settings):
    settings.PUBLIC_URL = "https://table.test"
    assert attempt(gm_client, campaign) == (False, 404, 404)


def test_following_a_link_opens_nothing(gm_client, campaign, switch):
    assert gm_client.get(f"/c/{campaign.key}/invite/network/open/", **HERE).status_code == 405
    assert switch.mock_calls == []


def test_the_owner_is_told_why_it_did_not_open(gm_client, campaign, switch):
    switch.open.side_effect = Refusal("Join the Wi-Fi.")
    answer = gm_client.post(
        f"/c/{campaign.key}/invite/network/open/", HTTP_HX_REQUEST="true", **HERE
    )
    assert (answer.status_code, answer.text) == (409, "Join the Wi-Fi.")
