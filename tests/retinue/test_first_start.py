"""What `retinue serve` hands to the browser. The rest of starting is in test_serve.py."""

from io import StringIO
from unittest.mock import MagicMock

import pytest
from django.core.management import call_command

from campaign.setup import setup_token
from retinue.management.commands import serve


@pytest.fixture
def shown(db, monkeypatch):
    for name in ("automatic", "connection", "desktop", "listening", "locks", "preparing", "server"):
        monkeypatch.setattr(serve, name, MagicMock())
    serve.listening.claim_port().__enter__().getsockname.return_value = ("127.0.0.1", 8123)

    def start(*options):
        call_command("serve", *options, stdout=StringIO())
        return [call.args[0] for call in serve.desktop.show.mock_calls]

    return start


def test_the_first_start_shows_the_one_time_link(shown):
    assert shown() == [f"http://127.0.0.1:8123/setup/{setup_token()}/"]


def test_a_server_that_has_an_owner_shows_nothing(shown, gm):
    assert shown() == []


def test_the_operator_can_ask_for_no_browser(shown):
    assert shown("--no-browser") == []
