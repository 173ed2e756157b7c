"""Locks between processes, which the operating system lets go of however their holder ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

PREPARING = 0x52455449  # An advisory lock's number only has to be the same in every process.
ANOTHER_FOLDER = "Stop that one first, or give this one its own folder with --data."


@contextmanager
def sole_server(advice: str = ANOTHER_FOLDER) -> Iterator[None]:
    """On SQLite, a second server's phones would never hear of the first one's moves."""
    if connection.vendor != "sqlite":
        yield
        return
    try:
        held = FileLock(settings.DATA_DIR / "server.lock").acquire(blocking=False)
    except Timeout as error:
        raise CommandError(
            f"Retinue is already running on {settings.DATA_DIR}. {advice}"
        ) from error
    with held:
        yield


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """On PostgreSQL, servers that start together take turns to prepare."""
    if connection.vendor != "postgresql":
        yield
        return
    # Not from the pool, which would hide why a connection failed behind its own timeout.
    with (
        connection.wrap_database_errors,
        connection.Database.connect(**connection.get_connection_params()) as holder,  # type: ignore[attr-defined]
    ):
        holder.execute("SELECT pg_advisory_lock(%s)", [PREPARING])
        yield
