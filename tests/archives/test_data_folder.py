"""Commands say which folder they act on, and do not guess at one that no server has used."""

import shlex

import pytest

from tests.serving import Server

UNUSED = "which no server has used"


@pytest.fixture
def backup(make_server, tmp_path):
    server = make_server()
    said = server.run("backup", tmp_path / "backup")
    assert said.stdout.startswith(f"Backed up {server.data} to ")
    assert UNUSED not in said.stderr
    return tmp_path / "backup"


@pytest.fixture
def shell(tmp_path):
    """An operator's shell, which lacks the service's RETINUE_DATA."""
    home = str(tmp_path / "new home")
    return Server(tmp_path / "data", RETINUE_DATA="", HOME=home, XDG_DATA_HOME=home)


def test_a_restore_into_an_unused_default_folder_waits_to_be_told(shell, backup, tmp_path):
    refused = shell.run("restore", backup, check=False)
    assert (refused.returncode, list(tmp_path.glob("new home/**/*.sqlite3"))) == (1, [])
    assert UNUSED in refused.stderr

    _, *as_printed = shlex.split(refused.stderr.splitlines()[-1])
    restored = shell.run(*as_printed)
    [database] = tmp_path.glob("new home/**/*.sqlite3")
    assert restored.stdout.startswith(f"Restored {backup} into {database.parent}.")
    assert UNUSED in restored.stderr

    assert UNUSED in shell.run("backup", tmp_path / "second", check=False).stderr
    assert not (tmp_path / "second").exists()


def test_the_default_folder_needs_no_naming_once_a_server_has_used_it(shell, backup):
    shell.start().stop()
    assert shell.run("restore", backup).stdout.startswith("Restored")


def test_any_command_that_reads_the_database_names_its_folder(make_server):
    server = make_server()
    assert server.run("axes_reset").stderr == f"Using {server.data}.\n"
