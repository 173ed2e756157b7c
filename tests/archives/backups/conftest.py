"""A data folder of its own for each test, holding a small database with the real tables."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from archives.backups import copying, restoring


@pytest.fixture
def database(transactional_db, campaign, tmp_path, settings, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("Backups are SQLite's.")
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    file = settings.DATA_DIR / "retinue.sqlite3"
    with closing(sqlite3.connect(file)) as copy:
        connection.connection.backup(copy)
    for module in (copying, restoring):
        monkeypatch.setattr(module, "database_file", lambda: file)
    return file
