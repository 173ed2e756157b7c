import gzip
import sqlite3
from contextlib import closing

import pytest
from django.core.management import call_command
from django.db import connection


@pytest.fixture
def open_backup(transactional_db, tmp_path, settings):
    """Restores and migrates a fixture's database, and puts the tests' own back afterwards."""
    if connection.vendor != "sqlite":
        pytest.skip("Backups are SQLite's.")
    settings.DATA_DIR = tmp_path

    def restore(file):
        (tmp_path / "old.sqlite3").write_bytes(gzip.decompress(file.read_bytes()))
        call_command("restore", tmp_path / "old.sqlite3")
        call_command("migrate", verbosity=0)

    connection.ensure_connection()
    with closing(sqlite3.connect(":memory:")) as original:
        connection.connection.backup(original)
        yield restore
        connection.ensure_connection()
        original.backup(connection.connection)
