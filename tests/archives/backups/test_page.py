"""The owner's page of backups."""

from django.core.management import call_command

from archives.backups import views
from tests.archives.backups.looking import campaign_in

PAGE = "/account/backups/"


def test_the_owner_downloads_a_fresh_backup_that_restores(database, gm_client, tmp_path):
    assert PAGE in gm_client.get("/account/").text
    (tmp_path / "download").write_bytes(gm_client.post(f"{PAGE}new/").getvalue())
    assert list(database.parent.glob("backups/*")) == []
    database.unlink()
    call_command("restore", tmp_path / "download")
    assert campaign_in(database) == "The Salt Road"


def test_the_owner_downloads_one_that_is_kept_and_no_other_file(database, gm_client):
    assert "None yet" in gm_client.get(PAGE).text
    (database.parent / "backups/daily-2030-01-01.sqlite3").write_bytes(b"kept")
    assert f"{PAGE}kept/daily-2030-01-01/" in gm_client.get(PAGE).text
    assert gm_client.get(f"{PAGE}kept/daily-2030-01-01/").getvalue() == b"kept"
    assert gm_client.get(f"{PAGE}kept/..%2Fretinue/").status_code == 404


def test_the_page_gives_a_command_that_names_this_servers_folder(database, gm_client):
    assert f"/retinue restore FILE --data {database.parent}<" in gm_client.get(PAGE).text


def test_backups_are_the_owners_alone(other_gm_client, player_client):
    for client in (other_gm_client, player_client):
        assert client.get(PAGE).status_code == 404
        assert client.post(f"{PAGE}new/").status_code == 404
        assert client.get(f"{PAGE}kept/daily-2030-01-01/").status_code == 404


def test_on_postgresql_the_page_says_what_to_use_instead(gm_client, monkeypatch):
    monkeypatch.setattr(views, "on_sqlite", lambda: False)
    assert "pg_dump" in gm_client.get(PAGE).text
