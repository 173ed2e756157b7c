"""Copying the database while people play."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection

from archives.files import drafting
from archives.releases import NO_DATA
from rulebook.core.refusals import Refusal

USE_PG_DUMP = (
    "This server keeps its data in PostgreSQL, which has its own tools. Back up with "
    "“pg_dump --format=custom --file=FILE DATABASE”. To restore, make an empty database, run "
    "“pg_restore --single-transaction --dbname=NEW FILE”, and start Retinue with its URL."
)


def on_sqlite() -> bool:
    return connection.vendor == "sqlite"


def database_file() -> Path:
    if not on_sqlite():
        raise Refusal(USE_PG_DUMP)
    return Path(connection.settings_dict["NAME"])


def backups_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def open_database() -> sqlite3.Connection:
    """Apart from Django's connection, whose transactions all take the write lock."""
    if not database_file().exists():
        raise Refusal(NO_DATA)
    return sqlite3.connect(database_file(), timeout=20, check_same_thread=False)


def back_up(target: Path) -> None:
    with closing(open_database()) as source:
        copy(source, target)


def copy(source: sqlite3.Connection, target: Path) -> None:
    """The database at one moment, as one compact file. It only reads, so no move waits for it."""
    try:
        if not source.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise Refusal(NO_DATA)
        with drafting(target) as draft:
            source.execute("VACUUM INTO ?", [str(draft)])
            with closing(sqlite3.connect(draft)) as made:
                require_sound(made)
    except sqlite3.Error as error:
        raise Refusal(f"No backup was made: {error}.") from error


def require_sound(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
