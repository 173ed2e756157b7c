"""The club's load again, on a scratch PostgreSQL, with two processes."""

import subprocess
import sys

from bench.report import Report


def run(report: Report) -> None:
    club = [sys.executable, "-m", "bench", "club"]
    status = subprocess.call([sys.executable, "-m", "tests.postgresql", *club])  # noqa: S603
    report.count("runs on PostgreSQL that failed", int(status != 0), 0)
