import asyncio
import errno
import io
import os
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from retinue import cli, preparing, server


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(os, "umask", lambda mask: mask)
    monkeypatch.setattr("signal.signal", lambda *handling: None)


@pytest.fixture
def retinue(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["retinue", *arguments])
        monkeypatch.setattr("django.setup", lambda: None)
        cli.main()
        return capsys.readouterr().out

    return run


def test_version_is_retinues_own(retinue):
    assert retinue("--version") == "retinue 2.0.0.dev0\n"


@pytest.mark.parametrize("arguments", [[], ["--help"], ["help"]])
def test_help_lists_our_commands_first(retinue, arguments):
    said = retinue(*arguments)
    assert said.split("[options]")[1].split()[0] == "serve"
    assert "makemigrations" not in said


def test_djangos_commands_can_be_listed(retinue):
    assert "changepassword" in retinue("help", "--commands").split()


@pytest.mark.parametrize(
    "arguments", [["--data", "den", "check", "--deploy"], ["check", "--data=den", "--deploy"]]
)
def test_any_command_takes_a_data_folder(arguments):
    assert cli.export_settings(arguments) == ["check", "--deploy"]
    assert os.environ["RETINUE_DATA"] == "den"


def test_runserver_points_to_serve(retinue):
    with pytest.raises(SystemExit, match="Use “retinue serve”"):
        retinue("runserver", "--noreload")


def test_an_empty_data_option_does_not_fall_back_to_the_default_folder(capsys):
    with pytest.raises(SystemExit):
        cli.export_settings(["serve", "--data", ""])
    assert "--data needs a folder" in capsys.readouterr().err


def test_only_the_lan_option_opens_the_server():
    cli.export_settings(["serve"])
    assert "RETINUE_LAN" not in os.environ
    cli.export_settings(["serve", "--lan"])
    assert os.environ["RETINUE_LAN"] == "1"


@pytest.mark.parametrize("port", ["65536", "-1", "eighty"])
def test_a_bad_port_is_refused(port):
    with pytest.raises(CommandError, match="is not a port"):
        call_command("serve", f"--port={port}")


def test_a_read_only_folder_stops_the_start(monkeypatch):
    def refuse(**where):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    with pytest.raises(ImproperlyConfigured, match="data folder. Read-only file system. Mend"):
        call_command("serve", "--port=0")


def test_a_read_only_database_stops_the_start(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "retinue.sqlite3").touch()
    monkeypatch.setattr("os.access", lambda *question: False)  # Root may write to anything.
    with pytest.raises(CommandError, match="cannot write to .*retinue.sqlite3"):
        call_command("serve", "--port=0")


def test_data_from_a_newer_retinue_is_left_alone(db):
    MigrationRecorder(connection).record_applied("campaign", "9999_later")
    with pytest.raises(CommandError, match="saved by a newer Retinue"):
        preparing.migrate()


def test_output_is_utf_8_whatever_the_code_page(retinue, monkeypatch, tmp_path):
    (tmp_path / "a.txt").write_text("Łoś: AC 6, HD 1, ML 8", encoding="utf-8")
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    retinue("import_npcs", str(tmp_path / "a.txt"), "--dry-run")
    sys.stdout.flush()
    assert written.getvalue().decode().startswith("Łoś")


def test_a_childs_complaint_is_read_whatever_the_code_page(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "Łoś"
    settings.DATA_DIR.touch()
    settings.STATIC_ROOT = tmp_path
    windows = {"PYTHONIOENCODING": "cp1252"}
    monkeypatch.setattr("subprocess.run", partial(subprocess.run, env=windows))
    with pytest.raises(CommandError, match="Łoś as its data folder"):
        preparing.collect_static()


def test_on_windows_the_server_keeps_off_the_loop_that_stops_listening(monkeypatch):
    monkeypatch.setattr("uvicorn.Config.load", lambda config: None)
    monkeypatch.setattr(server, "sys", SimpleNamespace(platform="win32"))
    assert server.configure().config.get_loop_factory() is asyncio.SelectorEventLoop
