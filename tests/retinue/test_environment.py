import stat

import pytest
from django.core.exceptions import ImproperlyConfigured

from retinue import environment


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("", ""),
        (" HTTPS://Retinue.Example.org/ ", "https://retinue.example.org"),
        ("https://retinue.example.org:443", "https://retinue.example.org"),
        ("https://retinue.example.org:8443/", "https://retinue.example.org:8443"),
        ("http://10.0.0.5:8080", "http://10.0.0.5:8080"),
        ("http://[fd00::5]:80", "http://[fd00::5]"),
    ],
)
def test_the_public_url_is_read_as_a_browser_would_write_it(monkeypatch, typed, origin):
    monkeypatch.setenv("RETINUE_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "typed",
    ["example.org", "ftp://example.org", "https://example.org/retinue", "https://", "https://a:b"],
)
def test_a_public_url_that_is_no_origin_is_refused(monkeypatch, typed):
    monkeypatch.setenv("RETINUE_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="Give a scheme and a host with no path"):
        environment.public_url()


def test_hosts_are_separated_by_commas_or_spaces(monkeypatch):
    monkeypatch.setenv("RETINUE_HOSTS", "Den.home, 10.0.0.5 attic")
    assert environment.hosts("RETINUE_HOSTS") == ["den.home", "10.0.0.5", "attic"]


@pytest.mark.parametrize("typed", ["*", ".example.org", "http://den", "den:8000"])
def test_a_host_must_be_one_bare_name(monkeypatch, typed):
    monkeypatch.setenv("RETINUE_HOSTS", typed)
    with pytest.raises(ImproperlyConfigured, match="List bare host names"):
        environment.hosts("RETINUE_HOSTS")


def test_a_switch_is_never_guessed(monkeypatch):
    monkeypatch.setenv("RETINUE_DEBUG", "maybe")
    with pytest.raises(ImproperlyConfigured, match="RETINUE_DEBUG is “maybe”. Set it to 1 or 0."):
        environment.switch("RETINUE_DEBUG")


def test_the_data_folder_is_made_private(monkeypatch, tmp_path):
    monkeypatch.setenv("RETINUE_DATA", str(tmp_path / "new/data"))
    assert stat.S_IMODE(environment.data_folder().stat().st_mode) == 0o700


def test_a_file_cannot_be_the_data_folder(monkeypatch, tmp_path):
    (tmp_path / "notes").touch()
    monkeypatch.setenv("RETINUE_DATA", str(tmp_path / "notes"))
    with pytest.raises(ImproperlyConfigured, match="It is a file"):
        environment.data_folder()


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = environment.secret_key(tmp_path)
    assert len(key) >= 50
    assert environment.secret_key(tmp_path) == key
    [file] = tmp_path.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_each_data_folder_has_its_own_key(tmp_path_factory):
    one, other = tmp_path_factory.mktemp("one"), tmp_path_factory.mktemp("other")
    assert environment.secret_key(one) != environment.secret_key(other)


def test_a_short_secret_key_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("RETINUE_SECRET_KEY", "swordfish")
    with pytest.raises(ImproperlyConfigured, match="too short"):
        environment.secret_key(tmp_path)


def test_a_postgresql_url_gives_pooled_connections(monkeypatch, tmp_path):
    monkeypatch.setenv(
        "RETINUE_DATABASE_URL", "postgres://gm:p%40ss@127.0.0.1/club?sslmode=require"
    )
    database = environment.database(tmp_path)
    assert (database["NAME"], database["PASSWORD"]) == ("club", "p@ss")
    assert database["OPTIONS"]["sslmode"] == "require"
    assert database["OPTIONS"]["pool"]["max_size"] == 10


@pytest.mark.parametrize(
    "url",
    ["mysql://gm:hunter2@db/club", "postgres://gm:hunter2@db", "postgres://gm:hunter2@db:x/club"],
)
def test_a_bad_database_url_is_refused_without_repeating_its_password(monkeypatch, tmp_path, url):
    monkeypatch.setenv("RETINUE_DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="must look like") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("left", [b"", b"\n", bytes(67)])
def test_a_key_file_with_no_key_in_it_is_made_again(tmp_path, left):
    (tmp_path / "secret-key").write_bytes(left)
    key = environment.secret_key(tmp_path)
    assert len(set(key)) > 20
    assert environment.secret_key(tmp_path) == key


@pytest.mark.parametrize("left", [b"swordfish", b"\xff\xfe"])
def test_a_key_file_that_is_cut_short_stops_the_start(tmp_path, left):
    (tmp_path / "secret-key").write_bytes(left)
    with pytest.raises(ImproperlyConfigured, match="secret-key is too short. Delete that file"):
        environment.secret_key(tmp_path)
