"""Putting a backup in the database's place. The caller makes sure that no server is running."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from archives import releases
from archives.backups.copying import backups_folder, database_file, require_sound
from archives.files import drafting
from rulebook.core.refusals import Refusal

SQLITE_FILE, ZIP_FILE = b"SQLite format 3\0", b"PK\3\4"
WAL_MODE = b"\2\2"
FIRST_MIGRATION = ("campaign", "0001_initial")
NOT_A_BACKUP = "is not a Retinue backup"


def restore(backup: Path) -> Path | None:
    """Returns where the database that it replaces is kept, if there was one."""
    database = database_file()
    connection.close()
    try:
        _require_sqlite_file(backup)
        with drafting(database) as draft:
            copy = _copy_with_log if _keeps_a_log(backup) else shutil.copyfile
            copy(backup, draft)
            _check(draft)
            kept = _keep(database)
            for suffix in ("-wal", "-shm", "-journal"):
                _beside(database, suffix).unlink(missing_ok=True)
    except Refusal as fault:
        raise Refusal(f"{backup} {fault}. Nothing has changed.") from fault
    return kept


def _require_sqlite_file(backup: Path) -> None:
    with backup.open("rb") as file:
        opening = file.read(len(SQLITE_FILE))
    if opening.startswith(ZIP_FILE):
        raise Refusal("is a ZIP, not a backup. For a campaign archive, use import_campaign")
    if opening != SQLITE_FILE:
        raise Refusal(NOT_A_BACKUP if opening else "is empty")


def _keeps_a_log(backup: Path) -> bool:
    """A backup keeps none, so one beside it is another file's. SQLite would apply it anyway."""
    with backup.open("rb") as file:
        return file.read(20).endswith(WAL_MODE)


def _check(draft: Path) -> None:
    """On our own copy, since opening a database writes to it: this folds its log in."""
    try:
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            require_sound(database)
            _require_ours(database)
            (size,) = database.execute(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            ).fetchone()
            if draft.stat().st_size < size:
                raise sqlite3.DatabaseError("its last page is not whole")
            if orphan := database.execute("PRAGMA foreign_key_check").fetchone():
                raise sqlite3.DatabaseError(f"{orphan[0]} refers to a missing row")
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Refusal(f"is damaged or cut short ({error})") from error


def _require_ours(database: sqlite3.Connection) -> None:
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    if "django_migrations" not in tables:
        raise Refusal(NOT_A_BACKUP)
    applied = set(database.execute("SELECT app, name FROM django_migrations"))
    if FIRST_MIGRATION not in applied:
        raise Refusal(NOT_A_BACKUP)
    if releases.is_newer(applied):
        raise Refusal("was saved by a newer Retinue. Upgrade, then restore it")
    if missing := _tables_after(applied) - tables:
        raise sqlite3.DatabaseError(f"it has no table {min(missing)}")


def _tables_after(applied: set[releases.Migration]) -> set[str]:
    loader = MigrationLoader(None)
    state = loader.project_state(sorted(applied & loader.graph.nodes.keys()))
    return {model._meta.db_table for model in state.apps.get_models(include_auto_created=True)}


def _keep(database: Path) -> Path | None:
    """As one file that can be moved or downloaded or, if it is damaged, byte for byte."""
    if not database.exists():
        return None
    today = timezone.localdate()
    names = (backups_folder() / f"replaced-{today}-{number}.sqlite3" for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        with drafting(kept) as draft:
            _copy_with_log(database, draft)
            _check(draft)
    except Refusal:
        _copy_with_log(database, kept)
    return kept


def _copy_with_log(database: Path, target: Path) -> None:
    """After a crash, the latest moves are in the write-ahead log beside the database."""
    for suffix in ("", "-wal"):
        if _beside(database, suffix).exists():
            with drafting(_beside(target, suffix)) as draft:
                shutil.copyfile(_beside(database, suffix), draft)


def _beside(database: Path, suffix: str) -> Path:
    return database.with_name(database.name + suffix)
