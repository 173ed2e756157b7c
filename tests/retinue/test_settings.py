import re
import runpy

import pytest
from django.core.management import call_command
from django.db.utils import ConnectionHandler

from tests.serving import CHECKOUT


@pytest.fixture
def settings_from(monkeypatch, tmp_path):
    def load(**variables):
        defaults = {"RETINUE_DATA": str(tmp_path), "RETINUE_DATABASE_URL": ""}
        for name, text in (defaults | variables).items():
            monkeypatch.setenv(name, text)
        return runpy.run_path(CHECKOUT / "retinue/settings.py")

    return load


def test_the_system_checks_pass(db, capsys):
    call_command("check", fail_level="WARNING")
    assert "no issues" in capsys.readouterr().out


def test_with_nothing_configured_only_this_machine_is_answered(settings_from):
    settings = settings_from()
    assert settings["ALLOWED_HOSTS"] == ["localhost", "127.0.0.1", "[::1]"]
    assert (settings["DEBUG"], settings["LAN"], settings["LAN_ADDRESSES"]) == (False, False, [])


def test_on_a_lan_this_machines_addresses_are_answered_too(settings_from, monkeypatch):
    monkeypatch.setattr("retinue.network.lan_addresses", lambda: ["192.168.1.20"])
    settings = settings_from(RETINUE_LAN="1")
    assert "192.168.1.20" in settings["ALLOWED_HOSTS"]
    assert "SESSION_COOKIE_SECURE" not in settings


def test_an_https_url_is_the_one_setting_for_a_public_server(settings_from):
    settings = settings_from(RETINUE_URL="https://table.test:8443")
    assert settings["ALLOWED_HOSTS"][-1] == "table.test"
    assert settings["CSRF_TRUSTED_ORIGINS"] == ["https://table.test:8443"]
    assert settings["SESSION_COOKIE_SECURE"] is settings["CSRF_COOKIE_SECURE"] is True


def test_sqlite_syncs_every_commit_and_takes_its_lock_up_front(settings_from, django_db_blocker):
    database = ConnectionHandler(settings_from()["DATABASES"])["default"]
    with django_db_blocker.unblock(), database.temporary_connection() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert database.transaction_mode == "IMMEDIATE"


def test_another_django_app_on_this_host_cannot_spoil_a_form(client, campaign):
    client.handler.enforce_csrf_checks = True
    page = client.get(campaign.join_path).text
    form = {"csrfmiddlewaretoken": re.search(r'token" value="(\w+)"', page)[1], "character": "tv"}
    client.cookies["csrftoken"] = "x" * 32
    assert client.post(campaign.join_path, form).status_code == 302
