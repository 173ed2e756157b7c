"""`retinue backup` and `retinue restore`."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from archives.backups import copying
from retinue import locks
from tests.archives.backups.looking import campaign_in, dump, rename_campaign, sql


@pytest.fixture
def backup(database, tmp_path):
    call_command("backup", tmp_path / "backup.sqlite3")
    return tmp_path / "backup.sqlite3"


def replaced(database):
    return sorted(database.parent.glob("backups/replaced-*.sqlite3"))


def test_a_backup_waits_for_no_move_and_holds_no_half_of_one(database, tmp_path):
    with closing(sqlite3.connect(database)) as playing:
        playing.execute("UPDATE campaign_campaign SET name = 'Committed'")
        playing.commit()
        playing.execute("UPDATE campaign_campaign SET name = 'Half done'")
        call_command("backup", tmp_path / "backup")
    assert campaign_in(tmp_path / "backup") == "Committed"
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600


def test_a_backup_never_takes_the_place_of_the_database(database):
    with pytest.raises(CommandError, match="one of Retinue’s own files"):
        call_command("backup", database, force=True)


def test_a_backup_that_fails_spares_the_last_one(database, backup):
    database.write_text("Not a database at all.")
    with pytest.raises(CommandError, match="No backup was made: file is not a database"):
        call_command("backup", backup, force=True)
    assert campaign_in(backup) == "The Salt Road"


def test_a_folder_never_served_has_nothing_to_back_up(database, tmp_path):
    database.unlink()
    with pytest.raises(CommandError, match="no data here yet"):
        call_command("backup", tmp_path / "backup")
    assert not database.exists()


def test_each_restore_keeps_what_it_replaces(database, backup):
    before = dump(database)
    for name in ("First", "Second"):
        rename_campaign(database, name)
        call_command("restore", backup)
    assert dump(database) == before
    assert [campaign_in(it) for it in replaced(database)] == ["First", "Second"]


def test_a_damaged_database_is_replaced_and_kept(database, backup):
    database.write_text("Not a database at all.")
    call_command("restore", backup)
    assert campaign_in(database) == "The Salt Road"
    assert replaced(database)[0].read_text() == "Not a database at all."


@pytest.fixture
def log(database, backup):
    """A crash has left a move in the write-ahead log."""
    log = database.with_name("retinue.sqlite3-wal")
    with closing(sqlite3.connect(database, autocommit=True)) as crashing:
        crashing.execute("UPDATE campaign_campaign SET name = 'Last words'")
        wreck = {file: file.read_bytes() for file in (database, log)}
    for file, data in wreck.items():
        file.write_bytes(data)
    return log


def test_moves_that_a_crash_left_in_the_log_are_in_the_one_file_that_is_kept(database, backup, log):
    call_command("restore", backup)
    assert campaign_in(database) == "The Salt Road"
    call_command("restore", replaced(database)[0].rename(backup.with_name("moved")))
    assert campaign_in(database) == "Last words"


def test_a_crashed_servers_database_is_restored_with_its_log(database, log, tmp_path):
    for file in (database, log):
        file.rename(tmp_path / file.name)
    call_command("restore", tmp_path / database.name)
    assert campaign_in(database) == "Last words"


def test_another_files_log_beside_a_backup_is_not_mixed_into_it(database, backup, log):
    before = dump(backup)
    shutil.copyfile(log, f"{backup}-wal")
    call_command("restore", backup)
    assert dump(database) == before


def another_programs(file):
    file.unlink()
    sql(file, "CREATE TABLE recipes (name)")


SPOILERS = {
    "is empty": lambda it: it.write_bytes(b""),
    "is not a Retinue backup": another_programs,
    "use import_campaign": lambda it: it.write_bytes(b"PK\3\4"),
    "is damaged or cut short": lambda it: it.write_bytes(it.read_bytes()[:-9000]),
    "cut short": lambda it: it.write_bytes(it.read_bytes()[:-1]),
    "refers to a missing row": lambda it: sql(it, "DELETE FROM campaign_user"),
    "no table npcs_tie": lambda it: sql(it, "DROP TABLE npcs_tie"),
    "saved by a newer Retinue": lambda it: sql(
        it, "INSERT INTO django_migrations VALUES (999, 'npcs', '9999_later', '2099-01-01')"
    ),
}


@pytest.mark.parametrize("cause", SPOILERS)
def test_a_bad_backup_is_refused_and_neither_file_is_touched(database, backup, cause):
    SPOILERS[cause](backup)
    before = database.read_bytes(), backup.read_bytes()
    with pytest.raises(CommandError, match=f"{cause}.*Nothing has changed"):
        call_command("restore", backup)
    assert (database.read_bytes(), backup.read_bytes()) == before
    assert {it.name for it in database.parent.iterdir()} == {"retinue.sqlite3", "server.lock"}


def test_a_restore_is_refused_while_a_server_runs(database, backup):
    with locks.sole_server(), pytest.raises(CommandError, match="Stop it, then restore"):
        call_command("restore", backup)


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_on_postgresql_they_say_what_to_use_instead(db, monkeypatch, tmp_path, command):
    monkeypatch.setattr(copying, "on_sqlite", lambda: False)
    with pytest.raises(CommandError, match="pg_dump.*an empty database.*pg_restore"):
        call_command(command, tmp_path / "backup")


def test_backup_wipe_and_restore_gives_an_equal_server(make_server, tmp_path):
    server = make_server()
    database, backup = server.data / "retinue.sqlite3", tmp_path / "backup.sqlite3"
    make = "import tests.archives.played as it, tests.factories as f, rulebook.registry as r;"
    make += "it.played(f.UserFactory(is_owner=True), r.SYSTEMS['osrplus'], moves=1)"
    server.run("shell", "--command", make)
    server.start().run("backup", backup)
    server.stop()
    before = dump(database)
    assert len(list(server.data.glob("backups/daily-*.sqlite3"))) == 1

    shutil.rmtree(server.data)
    server.run("restore", backup)
    assert dump(database) == before
    assert campaign_in(database) == "The Salt Road"
