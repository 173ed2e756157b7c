import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from retinue import environment
from retinue.sqlite import spares


@pytest.fixture
def file(tmp_path):
    return tmp_path / "retinue.sqlite3"


@pytest.fixture
def database(file, monkeypatch, django_db_blocker):
    monkeypatch.delenv("RETINUE_DATABASE_URL", raising=False)
    database = ConnectionHandler({"default": environment.database(file.parent)})["default"]
    with django_db_blocker.unblock(), closing(database):
        database.cursor().execute("CREATE TABLE clocks AS VALUES (1), (2), (3)")
        reopened(database)
        yield database


def reopened(database):
    """Whether the next request gets a new connection."""
    before = database.connection
    database.close()
    database.connect()
    return database.connection is not before


def test_a_connection_is_reused_only_while_serving(database, file):
    with spares.kept(file):
        assert not reopened(database)
    assert reopened(database)


def test_one_that_has_failed_is_not(database, file):
    with spares.kept(file):
        with pytest.raises(OperationalError):
            database.cursor().execute("SELECT * FROM nowhere")
        database.errors_occurred = False  # As Django sets it, when a request ends.
        assert reopened(database)


def test_nor_one_whose_file_has_gone(database, file):
    with spares.kept(file):
        file.unlink()
        assert reopened(database)


def test_nor_one_that_was_opened_while_the_file_was_read_only(database, file, monkeypatch):
    with spares.kept(file):
        with monkeypatch.context() as meanwhile:
            meanwhile.setattr("os.access", lambda *_: False)
            assert reopened(database)
        assert reopened(database)


def test_a_cursor_left_half_read_does_not_hide_later_writes(database, file):
    with spares.kept(file), closing(sqlite3.connect(file, autocommit=True)) as other:
        abandoned = database.cursor().execute("SELECT * FROM clocks")
        abandoned.fetchone()
        assert not reopened(database)
        other.execute("DELETE FROM clocks")
        assert database.cursor().execute("SELECT count(*) FROM clocks").fetchone() == (0,)


def test_the_file_is_whole_once_serving_ends(database, file):
    with spares.kept(file):
        database.close()
    assert not file.with_name("retinue.sqlite3-wal").exists()
