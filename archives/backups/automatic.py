"""The backups that the server makes by itself."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from archives import releases
from archives.backups.copying import back_up, backups_folder, copy, on_sqlite, open_database
from archives.files import clear_abandoned_drafts
from rulebook.core.refusals import Refusal

DAYS_KEPT = 7
UPGRADES_KEPT = 3
SECONDS_BETWEEN_LOOKS = 30

logger = logging.getLogger(__name__)


def before_migrating() -> None:
    """An upgrade that keeps failing must not push out the copy from before its first try."""
    applied = releases.applied()
    if not (on_sqlite() and applied):
        return
    now = timezone.now()
    target = backups_folder() / f"before-upgrade-{len(applied):04}-{now:%Y-%m-%d-%H%M%S}.sqlite3"
    back_up(target)
    _keep_last(1, f"before-upgrade-{len(applied):04}-*.sqlite3", target)
    _keep_last(UPGRADES_KEPT, "before-upgrade-*.sqlite3", target)


class Daily:
    """One backup a day, if the server has started or anything has changed since the last.

    So an evening's play is backed up the next day, and an idle server pushes out none.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self.backed_up: int | None = None

    def look(self) -> None:
        (version,) = self.database.execute("PRAGMA data_version").fetchone()
        target = backups_folder() / f"daily-{timezone.localdate()}.sqlite3"
        if version != self.backed_up and not target.exists() and self._has_an_account():
            copy(self.database, target)
            self.backed_up = version
            _keep_last(DAYS_KEPT, "daily-*.sqlite3", target)

    def _has_an_account(self) -> bool:
        return bool(self.database.execute("SELECT 1 FROM campaign_user LIMIT 1").fetchall())


@contextmanager
def daily() -> Iterator[None]:
    """Keep watch in a thread of its own, for as long as the block lasts."""
    if not on_sqlite():
        yield
        return
    stopping = threading.Event()
    with closing(open_database()) as database:
        watch = threading.Thread(target=_watch, args=(Daily(database), stopping), name="backups")
        watch.start()
        try:
            yield
        finally:
            stopping.set()
            watch.join(timeout=1)
            database.interrupt()
            watch.join()


def _watch(backups: Daily, stopping: threading.Event) -> None:
    complaint = ""
    while True:
        try:
            clear_abandoned_drafts(settings.DATA_DIR)
            clear_abandoned_drafts(backups_folder())
            backups.look()
            complaint = ""
        except (Refusal, OSError, sqlite3.Error) as error:
            if str(error) != complaint:
                logger.warning("Today’s backup failed, and will be tried again. %s", error)
            complaint = str(error)
        if stopping.wait(SECONDS_BETWEEN_LOOKS):
            return


def _keep_last(count: int, pattern: str, newest: Path) -> None:
    """The one just made is spared whatever its name, in case the clock was once wrong."""
    others = sorted(set(backups_folder().glob(pattern)) - {newest}, reverse=True)
    for old in others[count - 1 :]:
        old.unlink()
