"""Connections kept between requests.

Each request has a thread, and so a connection, of its own. A new one must read the schema and
prepare every statement afresh.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MOST = 4

_spares: dict[Path, list[sqlite3.Connection]] = {}


@contextmanager
def kept(file: Path) -> Iterator[None]:
    """They are closed at the end, so that SQLite folds its write-ahead log into the file."""
    _spares[file] = []
    try:
        yield
    finally:
        for spare in _spares.pop(file):
            spare.close()


def take(file: Path) -> sqlite3.Connection | None:
    with suppress(KeyError, IndexError):
        return _spares[file].pop()
    return None


def give_back(file: Path, connection: sqlite3.Connection) -> None:
    spares = _spares.get(file)
    if spares is None or len(spares) >= MOST or connection.in_transaction:
        connection.close()
    else:
        spares.append(connection)
