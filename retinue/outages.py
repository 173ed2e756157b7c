"""Puts into words the failures that are the machine's, and that a person can mend."""

import errno
import sqlite3

from django.db import InterfaceError, OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

from archives.data_folder import whereabouts
from archives.releases import NO_DATA

DISK_FULL = "The server's disk is full, so that was not saved. Free some space, then try again."
READ_ONLY = (
    "Retinue cannot write to its data folder, so that was not saved. "
    "Make the folder writable, then try again."
)
DISK_FAILED = (
    "The server's disk is full or failing, so that was not saved. Check it, then try again."
)
DAMAGED = (
    "Retinue's database is damaged. Restore a backup with “retinue restore FILE --data FOLDER”."
)
BUSY = "The database is busy, so that was not saved. Try again in a moment."
UNREACHABLE = "Retinue cannot reach its database. Try again in a moment."

SYSTEM = {errno.ENOSPC: DISK_FULL, errno.EDQUOT: DISK_FULL, errno.EROFS: READ_ONLY}
SQLITE = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_IOERR: DISK_FAILED,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
POSTGRESQL = {"53100": DISK_FULL, "40P01": BUSY}


def explain(error: BaseException | None) -> str | None:
    """What to tell whoever met this error, or None if it is no outage but a bug."""
    match error:
        case OSError(errno=int(number)):
            return SYSTEM.get(number)
        case sqlite3.Error(sqlite_errorcode=code):
            return SQLITE.get(code & 0xFF)  # The low byte is the primary result code.
        case Exception(__cause__=sqlite3.Error() as cause):
            return explain(cause)
        case OperationalError() | InterfaceError():
            return POSTGRESQL.get(getattr(error.__cause__, "sqlstate", ""), UNREACHABLE)
    return None


def explain_to_operator(error: Exception) -> str:
    """The same for the command line, with the database's own words. A bug is raised again."""
    if advice := explain(error):
        return f"{advice}\n({whereabouts()}: {str(error).strip()})"
    if not MigrationRecorder(connection).has_table():
        return NO_DATA
    raise error
