"""A disk that fills up, and a data folder that turns read-only."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection

from bench.processes import serving
from bench.report import Report
from bench.tallies import Tally
from bench.visitor import Visitor, owner

TAPS = 40
ALONE = ["unshare", "--user", "--map-root-user", "--mount"]
# A small disk that only the server sees. The second `unshare` gives up root's right to any file.
ON_A_SMALL_DISK = """
mount -t tmpfs -o size=24m tmpfs "$0" && cp -r "$RETINUE_DATA/." "$0" &&
RETINUE_DATA="$0" exec unshare --user "$@" 2>/dev/null
"""


def run(report: Report) -> None:
    if not _can_mount() or connection.vendor != "sqlite":
        report.note("  Not run: it needs SQLite, and Linux with user namespaces.")
        return
    tally, acknowledged = Tally.at_a_new_table(), set[str]()
    with serving() as server:
        gm, player = Visitor(server, owner()), Visitor(server, tally.character)
    connection.close()

    def taps() -> list[bytes]:
        """The answers to those that were not taken."""
        requests = [tally.wound() if at % 2 else tally.tick() for at in range(TAPS)]
        answers = {request.key: gm.give(tally.campaign, request) for request in requests}
        acknowledged.update(key for key, answer in answers.items() if answer.status == 200)
        return [answer.body for answer in answers.values() if answer.status != 200]

    # Each has a new server, whose write-ahead log must grow and whose connections are not open yet.
    for name, fault, words in FAULTS:
        with _serving_from_a_small_disk() as (port, disk):
            gm.port = player.port = port
            with fault(disk):
                refusals = taps()
                shown = player.send("GET", player.table(tally.campaign)).status == 200
            report.count(f"{name}: taps taken, of {TAPS}", TAPS - len(refusals), 0)
            report.count("  refused without the reason", sum(words not in it for it in refusals), 0)
            report.count("  tracker pages that would not load", int(not shown), 0)
            report.count("  taps refused once it is mended", len(taps()), 0)
    tally.audit(report, acknowledged)


@contextmanager
def _serving_from_a_small_disk() -> Iterator[tuple[int, Path]]:
    """Its port and its disk. The database comes back from there afterwards."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(within=[*ALONE, "sh", "-c", ON_A_SMALL_DISK, folder]) as server,
    ):
        disk = Path(f"/proc/{server.pid}/root{folder}")
        yield server.port, disk
        for file in ("retinue.sqlite3", "retinue.sqlite3-wal"):
            shutil.copy(disk / file, settings.DATA_DIR)
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()


def _can_mount() -> bool:
    return bool(shutil.which(ALONE[0])) and not subprocess.call([*ALONE, "true"])  # noqa: S603


@contextmanager
def _full(disk: Path) -> Iterator[None]:
    with suppress(OSError):
        (disk / "ballast").write_bytes(bytes(24 * 2**20))
    yield
    (disk / "ballast").unlink()


@contextmanager
def _read_only(disk: Path) -> Iterator[None]:
    modes = {path: path.stat().st_mode for path in [disk, *disk.glob("retinue.sqlite3*")]}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    yield
    for path, mode in modes.items():
        path.chmod(mode)


FAULTS = (
    ("full disk", _full, b"disk is full"),
    ("read-only folder", _read_only, b"cannot write to its data folder"),
)
