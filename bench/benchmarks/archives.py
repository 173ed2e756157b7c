"""Exporting and importing 1,000 NPCs, 500 encounters and 50,000 moves."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from django.conf import settings
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from archives.portable.views import PROGRESS
from bench.large import large_campaign
from bench.processes import Usage, cost_of, serving
from bench.report import Report, percentile
from bench.visitor import Visitor, owner
from campaign.models import Campaign

SECONDS, MEGABYTES, TIMES_A_TENTH = 30, 300, 12
TAP_MILLISECONDS = 500


def run(report: Report) -> None:
    tenth, whole = large_campaign(100, 50, 5_000), large_campaign()
    small, large = _there_and_back(tenth), _there_and_back(whole)
    for name, cost in large.items():
        base = small[name]
        report.figure(f"{name}, time", cost.seconds, "s", baseline=base.seconds, at_most=SECONDS)
        report.figure(
            f"{name}, peak memory", cost.megabytes, "MB", baseline=base.megabytes, at_most=MEGABYTES
        )
        report.figure(f"{name}, CPU time", cost.cpu_seconds, "s", baseline=base.cpu_seconds)
        times = cost.cpu_seconds / base.cpu_seconds
        report.figure(f"{name}, CPU time over baseline", times, "×", at_most=TIMES_A_TENTH)
    report.figure("the archive", _size(whole), "MB", baseline=_size(tenth))
    report.note("  The baseline is a campaign a tenth the size. Times include start-up.")
    _taps_meanwhile(report, tenth, whole)


def _file(campaign: Campaign) -> Path:
    return Path(settings.DATA_DIR) / f"{campaign.key}.zip"


def _size(campaign: Campaign) -> float:
    return _file(campaign).stat().st_size / 2**20


def _there_and_back(campaign: Campaign) -> dict[str, Usage]:
    return {
        "export": cost_of("export_campaign", campaign.key, _file(campaign)),
        "import": cost_of("import_campaign", _file(campaign)),
    }


def _taps_meanwhile(report: Report, table: Campaign, large: Campaign) -> None:
    with _file(large).open("rb") as archive:
        upload = encode_multipart(BOUNDARY, {"archive": archive, "confirmed": "yes"})
    with serving() as server:
        gm = Visitor(server, owner())

        def bring_in() -> None:
            if b'"go"' not in gm.post("/campaigns/import/", upload, MULTIPART_CONTENT, PROGRESS):
                raise RuntimeError("The import was refused.")

        chores: dict[str, Callable[[], object]] = {
            "an export": lambda: gm.get(f"/c/{large.key}/export/archive/"),
            "an import": bring_in,
            "a backup": lambda: gm.post("/account/backups/new/", b""),
        }
        _taps_during(lambda: time.sleep(5), gm, table)  # The day's backup is made at start-up.
        idle = percentile(_taps_during(lambda: time.sleep(5), gm, table), 95)
        for during, chore in chores.items():
            slow = percentile(_taps_during(chore, gm, table), 95)
            name = f"a tap during {during}, 95th percentile"
            report.figure(name, slow, "ms", baseline=idle, at_most=TAP_MILLISECONDS)
    report.note("  The baseline is the same server with nothing else to do.")


def _taps_during(chore: Callable[[], object], gm: Visitor, table: Campaign) -> list[float]:
    taps = []
    with ThreadPoolExecutor(1) as elsewhere:
        going = elsewhere.submit(chore)
        while not going.done():
            time.sleep(0.1)
            taps.append(gm.tap(table, "roll"))
        going.result()
    return taps
