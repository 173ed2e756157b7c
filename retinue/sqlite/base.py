"""Has this process's writers take turns, and its requests reuse connections.

SQLite keeps no queue: a writer that finds the database locked sleeps and tries again, for longer
each time, so under load newcomers overtake it until it times out.
"""

import os
import sqlite3
import threading
from collections.abc import Callable
from typing import Any
from weakref import WeakSet

from django.db import DatabaseError
from django.db.backends.sqlite3 import base

from retinue.sqlite import spares

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
PATIENCE_SECONDS = 20

_turns: dict[str, threading.Lock] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    """SQLite's own lock is still what keeps the data safe, so a turn only has to be fair."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._turn: threading.Lock | None = None
        self._reusable = False
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()
        self.execute_wrappers.append(self._in_turn)

    def get_new_connection(self, conn_params: Any) -> Any:
        """A spare would write on to a deleted file. One opened on a read-only file stays so."""
        file = self.settings_dict["NAME"]
        self._reusable = os.access(file, os.W_OK)
        return (self._reusable and spares.take(file)) or super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        self._cursors.add(cursor := super().create_cursor(name))
        return cursor

    def _close(self) -> None:
        """A cursor left half read would hold the next request to this one's view of the data."""
        with self.wrap_database_errors:
            while self._cursors:
                self._cursors.pop().close()
            if self._reusable and not self.in_atomic_block:
                spares.give_back(self.settings_dict["NAME"], self.connection)
            else:
                self.connection.close()

    def _in_turn(self, execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        if not self.connection.in_transaction and sql.startswith(WRITES):
            self._wait_for_turn()
        try:
            return execute(sql, *more)
        except DatabaseError:
            self._reusable = False
            raise
        finally:
            if not self.connection.in_transaction:
                self._end_turn()

    def _wait_for_turn(self) -> None:
        turn = _turns.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
        if self._turn is None and turn.acquire(timeout=PATIENCE_SECONDS):
            self._turn = turn

    def _end_turn(self) -> None:
        if self._turn:
            self._turn.release()
            self._turn = None

    def _set_autocommit(self, autocommit: bool) -> None:
        """Django calls this once a transaction has ended, whichever way."""
        if autocommit:
            self._end_turn()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def close(self) -> None:
        super().close()
        self._end_turn()
