"""Making SQLite give back the space that it no longer needs."""

import logging

from django.db import OperationalError, connection

from archives.backups.copying import on_sqlite

logger = logging.getLogger(__name__)


def give_space_back() -> None:
    """Rewrite the file once, so that from then on it shrinks at each commit that frees pages."""
    if not on_sqlite():
        return
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA auto_vacuum").fetchone() != (0,):
            return
        try:
            cursor.execute("PRAGMA auto_vacuum=FULL")
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except OperationalError as error:
            logger.warning("The database was not compacted. The next start tries again. %s", error)
