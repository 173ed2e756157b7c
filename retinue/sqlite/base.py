"""Has this process's writers take turns.

SQLite keeps no queue: a writer that finds the database locked sleeps and tries again, for longer
each time, so under load newcomers overtake it until it times out.
"""

import os
import threading
from collections.abc import Callable
from typing import Any

from django.db.backends.sqlite3 import base

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
PATIENCE_SECONDS = 20

_turns: dict[str, threading.Lock] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    """SQLite's own lock is still what keeps the data safe, so a turn only has to be fair."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._turn: threading.Lock | None = None
        self.execute_wrappers.append(self._in_turn)

    def connect(self) -> None:
        """SQLite opens a file that it may not write for reading alone, and never looks again."""
        super().connect()
        if not os.access(self.settings_dict["NAME"], os.W_OK):
            self.close_at = 0

    def is_usable(self) -> bool:
        """Django asks after an error, when a new connection is the safer choice."""
        return False

    def _in_turn(self, execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        if not self.connection.in_transaction and sql.startswith(WRITES):
            self._wait_for_turn()
        try:
            return execute(sql, *more)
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

    def commit(self) -> None:
        super().commit()
        self._end_turn()

    def rollback(self) -> None:
        super().rollback()
        self._end_turn()

    def close(self) -> None:
        super().close()
        self._end_turn()
