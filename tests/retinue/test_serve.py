import gzip
import json
import shutil
import signal

import pytest

from tests.serving import Server


@pytest.fixture(scope="module")
def running(prepared_data, tmp_path_factory):
    """One server for the tests that change nothing."""
    data = shutil.copytree(prepared_data, tmp_path_factory.mktemp("running") / "data")
    server = Server(data).start()
    yield server
    server.kill()


def refusal(server, *arguments):
    result = server.run(*arguments, check=False)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def test_it_answers_the_health_check(running):
    response = running.request("GET", "/healthz")
    assert (response.status, response.body) == (200, b"ok")


def test_it_prints_a_one_time_link_that_opens(running):
    assert running.request("GET", running.setup_link.removeprefix(running.url)).status == 200


def test_a_secret_link_is_not_logged_when_a_request_to_it_is(running):
    path = running.setup_link.removeprefix(running.url)
    assert running.request("POST", path).status == 403
    assert "/setup/[secret]/" in running.output
    assert running.output.count(path) == 1


def test_static_files_are_compressed_and_cached_for_good(running):
    manifest = json.loads((running.data / "retinue-static/staticfiles.json").read_text())
    path = "/static/" + manifest["paths"]["django_htmx/htmx-4.min.js"]
    response = running.request("GET", path, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response.headers["Cache-Control"]
    assert b"htmx" in gzip.decompress(response.body)


def test_a_second_start_does_not_collect_static_files_again(running, prepared_data):
    manifest = "retinue-static/staticfiles.json"
    assert (running.data / manifest).stat().st_mtime == (prepared_data / manifest).stat().st_mtime


def test_the_database_is_private_to_its_owner(prepared_data):
    assert (prepared_data / "retinue.sqlite3").stat().st_mode & 0o777 == 0o600


def test_an_oversized_body_is_refused(running):
    assert running.request("POST", "/", bytes(3_000_000)).status == 413


def test_a_second_server_on_one_sqlite_folder_is_refused(running):
    assert "already running on" in refusal(running, "serve", "--port", 0)


def test_a_port_in_use_is_named(running, make_server):
    said = refusal(make_server(), "serve", "--port", running.port)
    assert f"Port {running.port} is in use. Choose another with --port." in said


def test_a_bad_setting_stops_the_start_and_names_the_fix(make_server):
    said = refusal(make_server(RETINUE_URL="table.test"), "serve", "--port", 0)
    assert said.startswith("RETINUE_URL is “table.test”. Give a scheme")


def test_a_damaged_database_is_named_and_left_alone(make_server):
    server = make_server()
    (server.data / "retinue.sqlite3").write_text("Not a database at all.")
    assert "database is damaged" in refusal(server, "serve", "--port", 0)
    assert (server.data / "retinue.sqlite3").read_text() == "Not a database at all."


def test_a_command_in_a_folder_never_served_says_what_to_do(tmp_path):
    assert "no data here yet" in refusal(Server(tmp_path / "data"), "changepassword", "ilse")


def test_the_deployment_checks_are_clean_with_an_https_url(make_server):
    server = make_server(RETINUE_URL="https://table.test")
    assert "no issues" in server.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_it_starts_again_after_being_killed_and_stops_leaving_one_database_file(server):
    server.kill()
    assert server.start().request("GET", "/healthz").status == 200
    assert server.stop(signal.SIGTERM) == 0
    assert [file.name for file in server.data.glob("*.sqlite3*")] == ["retinue.sqlite3"]
